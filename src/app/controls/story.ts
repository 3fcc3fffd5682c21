import { nameKey } from "../../engine/text.ts";
import type { GameListing } from "../../store/games.ts";
import { seatOfUser } from "../../table/table.ts";
import { dateAndTime } from "../../ui/markup.ts";
import { type Context, RefusalError } from "../context.ts";
import { type StoredTable, tableById } from "../load.ts";
import { perform, rehearse } from "../perform.ts";
import type { AskOf, Reply } from "../request.ts";
import { recapOf } from "../screens/recap.ts";
import { startCommands } from "../screens/refusals.ts";
import type { Handlers } from "./handlers.ts";

// Discord's clock and ours may differ.
const CLOCK_TOLERANCE_MS = 60_000;

function gamesHere({ app, request, t }: Context): (GameListing & { title: string; label: string })[] {
  return app.store.games.listIn(request.channelId).map((game) => {
    const id = app.games.find(({ key }) => key === game.kind)?.screens.title;
    const title = id ? t.plainOf({ id }) : game.kind;
    return { ...game, title, label: `${game.number}: ${title}, ${t.date(game.startedAt)}` };
  });
}

function recap(context: Context, wanted: string | undefined): Reply {
  const { app, request, t } = context;
  const games = gamesHere(context);
  if (games.length === 0) throw new RefusalError(t("refusal-no-recap", { commands: startCommands(t, app.games) }));
  if (app.store.erasures.next(app.now(), request.channelId)) throw new RefusalError(t("refusal-erasing"));
  // People write "game 2" and "#2" too.
  const key = nameKey(/^\s*\p{L}*\s*#?(\d+)\s*$/u.exec(wanted ?? "")?.[1] ?? wanted ?? "");
  const found = games.find(
    ({ number, title, label }) => !key || [String(number), title, label].map(nameKey).includes(key),
  );
  if (!found) throw new RefusalError(t("refusal-no-such-game", { count: games.length }));
  const { number, title, kind } = found;
  return {
    kind: "file",
    name: `${kind}-${number}`,
    paragraphs: recapOf(app, tableById(app, found.id)),
    note: (part, parts) => t("recap-note", { number, title, date: dateAndTime(found.startedAt), part, parts }),
  };
}

export function saveLine(context: Context, { author, text, messageId, saidAt }: AskOf<"save-line">): Reply {
  const { steps } = context.app.store;
  const openedAt = ({ row }: StoredTable) => steps.get(row.id, 1)?.at ?? 0;
  if (saidAt < openedAt(context.table)) context.table = context.gameBeforeLobby ?? context.table;
  const { table, t } = context;
  const command = { type: "save-line", author: seatOfUser(table, author.id), text, messageId, saidAt } as const;
  rehearse(context, command);
  if (saidAt < openedAt(table) - CLOCK_TOLERANCE_MS) throw new RefusalError(t("refusal-line-too-early"));
  if (steps.containing(table.row.id, `"messageId":"${messageId}"`).length > 0)
    return context.say(t("line-already-saved"));
  return perform(context, command);
}

export const story: Handlers = {
  subcommands: {
    recap: {
      options: [
        {
          name: "game",
          type: "name",
          suggest: (context) => gamesHere(context).map(({ label, number }) => ({ label, value: String(number) })),
        },
      ],
      run: (context, input) => recap(context, input.text("game")),
    },
  },
  presses: { "game.recap": (context, _args, stamp) => recap(context, String(stamp.game)) },
  anyGame: ["game.recap"],
};
