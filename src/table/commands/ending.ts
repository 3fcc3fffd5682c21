import { cleanProse, lengthOf, NARRATION_LIMIT } from "../../engine/text.ts";
import { md } from "../../ui/markup.ts";
import { confirmation, control } from "../../ui/screen.ts";
import { type Call, Refused } from "../call.ts";
import type { Answer } from "../request.ts";
import { isOver } from "../table.ts";
import type { Feature } from "./feature.ts";
import { playAgain } from "./start.ts";

const IDLE_DAYS = 7;
const EPILOGUE_LIMIT = 60;
export const EPILOGUE_FORM = "game.epilogue";

export function mayEnd(call: Call): boolean {
  const { meta } = call.table;
  const idle = call.venue.now() - meta.activeAt >= IDLE_DAYS * 24 * 3_600_000;
  return idle || call.actor.host || call.isDirector;
}

function requireMayEnd(call: Call): void {
  const { meta } = call.liveTable;
  if (mayEnd(call)) return;
  throw new Refused(
    md`Only the host, ${call.name(meta.host)}, or a moderator can end this game, until it has been idle for ${IDLE_DAYS} days. To step out yourself, use \`/game leave\`.`,
  );
}

/** The id of a live game here that cannot be read, if a moderator is asking. Nobody else can be known to be its host. */
function damagedGameToShelve(call: Call): number | undefined {
  if (!call.request.moderator || call.readableTable) return undefined;
  const row = call.venue.store.games.latestIn(call.request.channelId);
  return row?.live ? row.id : undefined;
}

function askToEnd(call: Call): Answer {
  const damaged = damagedGameToShelve(call);
  if (damaged === undefined) requireMayEnd(call);
  const confirm = damaged === undefined ? control("game.end-now") : control("game.shelve", damaged);
  return call.show(confirmation(md`End this game for everyone? It can't be resumed afterwards.`, "End game", confirm));
}

function end(call: Call): Answer {
  requireMayEnd(call);
  const { table } = call;
  const move = table.game.rules.end(table.state, call.venue.worldOf(table));
  return call.step({ events: [{ type: "ended", seat: call.seat }], move });
}

function shelve(call: Call, gameId: string | undefined): Answer {
  const damaged = damagedGameToShelve(call);
  if (damaged === undefined || String(damaged) !== gameId)
    throw new Refused(md`That game has already been dealt with.`);
  call.venue.store.games.finish(damaged);
  return call.say(md`The damaged game is set aside, with its record kept as it was. A new one can start here.`);
}

export function checkedProse(typed: string | undefined): string {
  const prose = cleanProse(typed ?? "");
  if (!prose) throw new Refused(md`There is no text there. Write a line, and try again.`);
  if (lengthOf(prose) > NARRATION_LIMIT) {
    throw new Refused(md`That is ${lengthOf(prose)} characters, and the limit is 1,500. Trim it, or split it in two.`);
  }
  return prose;
}

function requireRoomForEpilogue(call: Call): void {
  call.sitAt(call.gameBeforeLobby ?? call.table);
  call.requireMayWrite();
  if (!isOver(call.table)) {
    throw new Refused(md`The epilogue comes after the ending, and this game is still going. Hold that thought.`);
  }
  call.requireHasPlayed();
  if (call.table.meta.epilogueLines >= EPILOGUE_LIMIT) {
    throw new Refused(md`The epilogue has reached its limit of ${EPILOGUE_LIMIT} lines. Read it with \`/game recap\`.`);
  }
}

function addEpilogue(call: Call, typed: string | undefined): Answer {
  requireRoomForEpilogue(call);
  const line = { by: call.seat, text: checkedProse(typed) };
  call.table.meta.epilogueLines += 1;
  return call.step({ events: [{ type: "epilogue", line }] });
}

export const ending: Feature = {
  subcommands: {
    end: { description: "Host: end the game", run: askToEnd },
    epilogue: {
      description: "Add a line to the ending of a finished game",
      options: [{ name: "text", description: "What became of everyone?", type: "text", required: true }],
      run: (call, input) => addEpilogue(call, input.text("text")),
    },
  },
  presses: {
    "game.end": askToEnd,
    "game.end-now": end,
    "game.shelve": (call, [gameId]) => shelve(call, gameId),
    "game.again": playAgain,
  },
  timeless: ["game.shelve"],
  forms: {
    [EPILOGUE_FORM]: {
      open(call) {
        requireRoomForEpilogue(call);
        const label = "What became of everyone?";
        return {
          title: "Epilogue",
          args: [],
          fields: [{ id: "text", kind: "paragraph", label, required: true, maxLength: NARRATION_LIMIT }],
        };
      },
      submit: (call, input) => addEpilogue(call, input.text("text")),
    },
  },
};
