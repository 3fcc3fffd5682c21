import type { Game } from "../../ui/game.ts";
import { lines, md } from "../../ui/markup.ts";
import { button, buttons, control, divider, privately, text, textWithButton } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import type { Reply } from "../request.ts";
import type { Context } from "./context.ts";
import type { Handlers, RunCommands } from "./handlers.ts";
import { myTables } from "./my-tables.ts";
import { needsThread } from "./start.ts";

const START = "home.start";
const TRY_ALONE = "home.alone";

export function backHome(t: Words) {
  return button(t.plain("button-home"), control("home"));
}

export function gameInALine(t: Words, { screens }: Game) {
  return lines(md`**${t.of({ id: screens.title })}**`, t.of({ id: screens.summary }));
}

export function home(context: Context): Reply {
  const { app, request, t } = context;
  const inServer = request.guildId !== "";
  const start = ({ key, screens }: Game) =>
    button(t.plain("button-start", { game: { id: screens.title } }), control(START, key), "primary");
  const startOtherwise = ({ key, otherStart: other }: Game) =>
    other
      ? [textWithButton(t.of({ id: other.about }), button(t.plainOf({ id: other.label }), control(START, key, 1)))]
      : [];
  return context.show(
    privately(
      text(t("home-heading")),
      app.games.flatMap((game) =>
        inServer
          ? [textWithButton(gameInALine(t, game), start(game)), ...startOtherwise(game)]
          : text(gameInALine(t, game)),
      ),
      divider,
      inServer
        ? textWithButton(t("home-alone"), button(t.plain("button-alone"), control(TRY_ALONE), "success"))
        : text(t("home-in-dm")),
      buttons(
        button(t.plain("button-my-tables"), control("home.tables")),
        inServer && button(t.plain("button-stories"), control("home.stories")),
        button(t.plain("button-my-settings"), control("game.notify")),
        request.managesServer && button(t.plain("button-server"), control("home.server")),
        button(t.plain("button-help"), control("game.help", "byways")),
      ),
    ),
  );
}

function startGame({ app }: Context, [key, isOther]: string[]): RunCommands {
  const other = isOther ? app.games.find((game) => game.key === key)?.otherStart : undefined;
  return { commands: [[`${key} start`, other?.options ?? {}]] };
}

/** The first game that one person can play, in a thread if this channel is taken. */
function tryAlone(context: Context): RunCommands {
  const { app, t } = context;
  const [[first, options] = ["", {}], ...rest] = app.games.find((game) => game.practiceAlone)?.practiceAlone?.(t) ?? [];

  return {
    commands: [[first, { ...options, pace: "live", ...(needsThread(context) && { thread: "on" }) }], ...rest],
    trial: true,
  };
}

export const homeScreen: Handlers = {
  presses: {
    home,
    [START]: startGame,
    [TRY_ALONE]: tryAlone,
    "home.tables": (context) =>
      context.show(privately(myTables(context) ?? text(context.t("home-no-tables")), buttons(backHome(context.t)))),
  },
  anyGame: ["home", "home.tables", START, TRY_ALONE],
  opensLobby: [START, TRY_ALONE],
};
