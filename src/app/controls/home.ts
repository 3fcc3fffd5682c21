import type { Game } from "../../ui/game.ts";
import { lines, md } from "../../ui/markup.ts";
import { type Block, button, buttons, control, divider, privately, text, textWithButton } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import { adventureGame } from "../adventures/built-in.ts";
import type { Reply } from "../request.ts";
import { adventureMenu } from "./adventures.ts";
import type { Context } from "./context.ts";
import type { Handlers, RunCommands } from "./handlers.ts";
import { myTables } from "./my-tables.ts";
import { languageToStart, needsThread } from "./start.ts";

const START = "home.start";
const TRY_ALONE = "home.alone";
const ADVENTURE = "home.adventure";

export function backHome(t: Words) {
  return button(t.plain("button-home"), control("home"));
}

export function gameInALine(t: Words, { screens }: Game) {
  return lines(md`**${t.of({ id: screens.title })}**`, t.of({ id: screens.summary }));
}

export function templateButton(t: Words) {
  return button(t.plain("button-template"), control("home.template"));
}

function waysToPlay(context: Context): Block[] {
  const { app, t } = context;
  const alone = ({ key, screens, practiceAlone }: Game) =>
    practiceAlone &&
    button(t.plain("button-alone", { game: { id: screens.title } }), control(TRY_ALONE, key), "success");
  return [
    text(t("home-adventures")),
    adventureMenu(context, languageToStart(context), control(ADVENTURE, "computer")),
    buttons(
      button(t.plain("button-direct"), control("home.direct")),
      button(t.plain("button-games"), control("home.games"), "primary"),
    ),
    text(t("home-alone")),
    buttons(...app.games.map(alone)),
  ];
}

export function home(context: Context): Reply {
  const { app, request, t } = context;
  const inServer = request.guildId !== "";
  return context.show(
    privately(
      text(t("home-heading")),
      inServer ? waysToPlay(context) : [...app.games.map((game) => text(gameInALine(t, game))), text(t("home-in-dm"))],
      divider,
      buttons(
        button(t.plain("button-my-tables"), control("home.tables")),
        inServer ? button(t.plain("button-stories"), control("home.stories")) : templateButton(t),
        button(t.plain("button-my-settings"), control("game.notify")),
        request.managesServer && button(t.plain("button-server"), control("home.server")),
        button(t.plain("button-help"), control("game.help", "byways")),
      ),
    ),
  );
}

function allGames(context: Context): Reply {
  const { app, t } = context;
  const start = ({ key, screens }: Game) =>
    button(t.plain("button-start", { game: { id: screens.title } }), control(START, key), "primary");
  const startOtherwise = ({ key, otherStart: other }: Game) =>
    other
      ? [textWithButton(t.of({ id: other.about }), button(t.plainOf({ id: other.label }), control(START, key, 1)))]
      : [];
  return context.show(
    privately(
      app.games.flatMap((game) => [textWithButton(gameInALine(t, game), start(game)), ...startOtherwise(game)]),
      buttons(backHome(t)),
    ),
  );
}

function directOne(context: Context): Reply {
  const { t } = context;
  return context.show(
    privately(
      text(t("home-direct")),
      adventureMenu(context, languageToStart(context), control(ADVENTURE, "me")),
      text(t("home-write")),
      buttons(backHome(t), templateButton(t)),
    ),
  );
}

function startAdventure({ app }: Context, [director = "", adventure = ""]: string[]): RunCommands {
  return { commands: [[`${adventureGame(app).key} start`, { adventure, director }]] };
}

function startGame({ app }: Context, [key, isOther]: string[]): RunCommands {
  const other = isOther ? app.games.find((game) => game.key === key)?.otherStart : undefined;
  return { commands: [[`${key} start`, other?.options ?? {}]] };
}

/** In a thread, if this channel is taken. */
function tryAlone(context: Context, [key]: string[]): RunCommands {
  const { app, t } = context;
  const [[first, options] = ["", {}], ...rest] = app.games.find((game) => game.key === key)?.practiceAlone?.(t) ?? [];

  return {
    commands: [[first, { ...options, pace: "live", ...(needsThread(context) && { thread: "on" }) }], ...rest],
    trial: true,
  };
}

export const homeScreen: Handlers = {
  presses: {
    home,
    "home.games": allGames,
    "home.direct": directOne,
    [ADVENTURE]: startAdventure,
    [START]: startGame,
    [TRY_ALONE]: tryAlone,
    "home.tables": (context) =>
      context.show(privately(myTables(context) ?? text(context.t("home-no-tables")), buttons(backHome(context.t)))),
  },
  anyGame: ["home", "home.tables", "home.games", "home.direct", ADVENTURE, START, TRY_ALONE],
  opensLobby: [ADVENTURE, START, TRY_ALONE],
};
