import { unlessHostOrDirector } from "../../table/change.ts";
import { givenTitle, TITLE_LIMIT, WHOLE_STORY } from "../../table/titles.ts";
import { plainText } from "../../ui/escaping.ts";
import { md } from "../../ui/markup.ts";
import { button, buttons, control, type Field, menu, type PrivateScreen, privately, text } from "../../ui/screen.ts";
import { storyTitle } from "../books/titles.ts";
import type { Reply } from "../request.ts";
import { loadTable } from "../tables/load.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { perform } from "./perform.ts";

/** Only in a game's own channel does Discord say whether this person may write there, or moderates it. */
export function mayGiveTitles(context: Context): boolean {
  const { table, request } = context;
  return (
    table.row.channelId === request.channelId && !unlessHostOrDirector({ ...table, actor: context.actor }, "title")
  );
}

/** It may be any of this channel's games. */
function turnTo(context: Context, gameId: string | undefined): void {
  const { app, request, t } = context;
  const row = app.store.games.byId(Number(gameId));
  if (row?.channelId !== request.channelId) throw new RefusalError(t("refusal-story-gone"));
  context.table = loadTable(app, row);
  context.require(unlessHostOrDirector({ ...context.table, actor: context.actor }, "title"));
}

export function titleField({ t, table }: Context, chapter: number): Field {
  return {
    id: "title",
    kind: "line",
    label: t.plain("title-form.label", { chapter }),
    hint: t.plain("title-form.hint"),
    required: false,
    maxLength: TITLE_LIMIT,
    value: givenTitle(table.meta, chapter)?.text,
  };
}

function titlesScreen({ t, table }: Context): PrivateScreen {
  const { meta, row } = table;
  const title = storyTitle(table);
  const hasChapters = meta.chapter > 1 || meta.adjourned || givenTitle(meta, 1) !== undefined;
  const chapters = Array.from({ length: meta.chapter }, (_, at) => {
    const given = givenTitle(meta, at + 1);
    const label = t.plain("recap-chapter", { chapter: at + 1, titled: given !== undefined, title: given ?? "" });
    return { label: plainText(label), value: String(at + 1) };
  });
  return privately(
    text(title ? md`### ${t.of(title)}` : t("titles-none")),
    hasChapters && menu(t.plain("titles-chapter-menu"), control("game.title", row.id), chapters),
    buttons(
      button(t.plain("button-title-story"), control("game.title", row.id, WHOLE_STORY), "primary"),
      button(t.plain("button-book"), control("home.book", row.id)),
    ),
  );
}

function showTitles(context: Context, [gameId]: string[]): Reply {
  turnTo(context, gameId);
  // The message that was pressed holds a file, which must stay.
  return { ...context.show(titlesScreen(context)), replaces: false };
}

export const titles: Handlers = {
  presses: { "game.titles": showTitles },
  forms: {
    "game.title": {
      open(context, [gameId = "", chapter = ""]) {
        turnTo(context, gameId);
        context.requireMayWrite();
        // With the step, Discord does not show an earlier filling of this form.
        const args = [gameId, chapter, context.table.meta.step];
        return { title: context.t.plain("title-form"), args, fields: [titleField(context, Number(chapter))] };
      },
      submit(context, input, [gameId, chapter]) {
        turnTo(context, gameId);
        const command = { type: "set-title", chapter: Number(chapter), text: input.text("title") ?? "" } as const;
        return perform(context, command, { redraw: () => titlesScreen(context) });
      },
    },
  },
  anyGame: ["game.titles", "game.title"],
};
