import { NARRATION_LIMIT } from "../../engine/text.ts";
import type { Input } from "../../ui/game.ts";
import type { Reply } from "../request.ts";
import type { Context } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { dryRun, perform } from "./perform.ts";
import { sheetOf } from "./sheet.ts";
import { titleField } from "./titles.ts";

function adjourn(context: Context, input: Input): Reply {
  const [summary, title] = [input.text("summary"), input.text("title")];
  if (summary || title) context.requireMayWrite();
  return perform(context, { type: "adjourn", summary, title });
}

function sitOut(context: Context, seat: string | undefined): Reply {
  const redraw = () => (context.isPlayer ? sheetOf(context) : undefined);
  return perform(context, { type: "sit-out", seat: seat ?? context.seat }, { redraw });
}

export const chapters: Handlers = {
  subcommands: {
    adjourn: {
      options: [
        { name: "summary", type: "text" },
        { name: "title", type: "text" },
      ],
      run: adjourn,
    },
    away: {
      options: [{ name: "player", type: "person" }],
      run: (context, input) => sitOut(context, input.seat("player")),
    },
  },
  presses: { "game.away": (context, [seat]) => sitOut(context, seat) },
  forms: {
    "game.adjourn": {
      open(context) {
        dryRun(context, { type: "adjourn" });
        const { t, table } = context;
        const [label, hint] = [t.plain("adjourn-form.label"), t.plain("adjourn-form.hint")];
        return {
          title: t.plain("adjourn-form", { chapter: table.meta.chapter }),
          args: [],
          fields: [
            titleField(context, table.meta.chapter),
            { id: "summary", kind: "paragraph", label, hint, required: false, maxLength: NARRATION_LIMIT },
          ],
        };
      },
      submit: adjourn,
    },
  },
};
