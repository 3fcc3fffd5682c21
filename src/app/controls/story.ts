import { nameKey } from "../../engine/text.ts";
import type { GameListing } from "../../store/games.ts";
import type { Stamp } from "../../ui/control-id.ts";
import { TELLINGS } from "../../ui/game.ts";
import { LANGUAGES } from "../languages.ts";
import type { Reply } from "../request.ts";
import { startCommands } from "../screens/refusals.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { perform } from "./perform.ts";
import { takeOutLine, useLine } from "./saved-lines.ts";
import { bookOf } from "./stories.ts";

function gamesHere({ app, request, t }: Context): (GameListing & { title: string; label: string })[] {
  return app.store.games.listIn(request.channelId).map((game) => {
    const id = app.games.find(({ key }) => key === game.kind)?.screens.title;
    const title = id ? t.plainOf({ id }) : game.kind;
    return { ...game, title, label: `${game.number}: ${title}, ${t.date(game.startedAt)}` };
  });
}

function recap(context: Context, wanted: string | undefined, language?: string, telling?: string): Reply {
  const { app, t } = context;
  const games = gamesHere(context);
  if (games.length === 0) throw new RefusalError(t("refusal-no-recap", { commands: startCommands(t, app.games) }));
  // People write "game 2" and "#2" too.
  const key = nameKey(/^\s*\p{L}*\s*#?(\d+)\s*$/u.exec(wanted ?? "")?.[1] ?? wanted ?? "");
  const found = games.find(
    ({ number, title, label }) => !key || [String(number), title, label].map(nameKey).includes(key),
  );
  if (!found) throw new RefusalError(t("refusal-no-such-game", { count: games.length }));
  return bookOf(context, found.id, { language, telling });
}

/** A button has its own number for a game, which is not the one that people see once any server has been erased. */
function recapOfButton(context: Context, stamp: Stamp): Reply {
  const { app, request, t } = context;
  const game = app.store.games.listIn(request.channelId).find(({ buttonNumber }) => buttonNumber === stamp.game);
  if (!game) throw new RefusalError(t("refusal-story-gone"));
  return bookOf(context, game.id);
}

function setChat(context: Context, [to]: string[]): Reply {
  const on = to === "on";
  if (on && !context.request.botReadsChat) throw new RefusalError(context.t("help-chat-off"));
  return perform(context, { type: "set-chat", on });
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
        { name: "language", type: "text", choices: LANGUAGES },
        { name: "as", type: "text", choices: TELLINGS },
      ],
      run: (context, input) => recap(context, input.text("game"), input.text("language"), input.text("as")),
    },
  },
  presses: {
    "game.recap": (context, _args, stamp) => recapOfButton(context, stamp),
    "game.chat": setChat,
    "game.take-out": takeOutLine,
    "game.use-line": useLine,
  },
  anyGame: ["game.recap", "game.take-out"],
};
