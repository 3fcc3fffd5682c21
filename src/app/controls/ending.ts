import { NARRATION_LIMIT } from "../../engine/text.ts";
import { unlessRoomForEpilogue } from "../../table/story.ts";
import type { Input } from "../../ui/game.ts";
import { confirmation, control } from "../../ui/screen.ts";
import type { Reply } from "../request.ts";
import { runAsBot } from "../tables/commit.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { dryRun, perform } from "./perform.ts";
import { playAgain } from "./play-again.ts";

export const EPILOGUE_FORM = "game.epilogue";

/** The id of a live game here that cannot be read, if a moderator is asking. Nobody else can be known to be its host. */
function damagedGame(context: Context): number | undefined {
  if (!context.request.moderator || context.readableTable) return undefined;
  const row = context.app.store.games.latestIn(context.request.channelId);
  return row?.live ? row.id : undefined;
}

function askToEnd(context: Context): Reply {
  const damaged = damagedGame(context);
  if (damaged === undefined) dryRun(context, { type: "end" });
  const { t } = context;
  const does = damaged === undefined ? control("game.end-now") : control("game.shelve", damaged);
  return context.show(confirmation(t, t("ask-end"), t.plain("button-end-now"), does));
}

function setAside(context: Context, [gameId]: string[]): Reply {
  const damaged = damagedGame(context);
  if (damaged === undefined || String(damaged) !== gameId) throw new RefusalError(context.t("refusal-dealt-with"));
  context.app.store.games.setAside(damaged);
  return context.say(context.t("damaged-game-set-aside"));
}

function turnToEpilogue(context: Context): void {
  context.table = context.gameBeforeLobby ?? context.table;
  context.requireMayWrite();
}

function addEpilogue(context: Context, input: Input): Reply {
  const latest = context.table;
  turnToEpilogue(context);
  const reply = perform(context, { type: "epilogue", text: input.text("text") ?? "" });
  // The lobby's board has to stay at the foot of the channel.
  if (context.table.row.id !== latest.row.id) runAsBot(context.app, latest, { type: "show", as: "board" });
  return reply;
}

export const ending: Handlers = {
  subcommands: {
    end: { run: askToEnd },
    epilogue: { options: [{ name: "text", type: "text", required: true }], run: addEpilogue },
  },
  presses: {
    "game.end": askToEnd,
    "game.end-now": (context) => perform(context, { type: "end" }),
    "game.shelve": setAside,
    "game.again": playAgain,
  },
  anyGame: ["game.shelve"],
  opensLobby: ["game.again"],
  forms: {
    [EPILOGUE_FORM]: {
      open(context) {
        turnToEpilogue(context);
        const { seat, table, t } = context;
        context.require(unlessRoomForEpilogue(table, seat));
        const label = t.plain("epilogue-form.label");
        return {
          title: t.plain("epilogue-form"),
          args: [],
          fields: [{ id: "text", kind: "paragraph", label, required: true, maxLength: NARRATION_LIMIT }],
        };
      },
      submit: addEpilogue,
    },
  },
};
