import type { Move } from "../../engine/outcome.ts";
import { isRefusal } from "../../engine/outcome.ts";
import { type Model, PACES, type Pace, type SeatId, type World } from "../../engine/world.ts";
import type { Game, Option } from "../../ui/game.ts";
import { listed, md } from "../../ui/markup.ts";
import { type Call, Refused } from "../call.ts";
import { firstMeta, USUAL_WINDOW, type WindowLength } from "../meta.ts";
import type { Answer } from "../request.ts";
import { isOver, peopleAt, playersAt, type Seat, seatFor, type Table, userInSeat } from "../table.ts";

export const PACE_OPTION: Option<unknown> = {
  name: "pace",
  description: "live: text chat (the default). voice: taps only, no clock. post: over days, with reminders",
  type: "text",
  choices: PACES,
};

const DAILY_GAMES = 100;
const DAY_MS = 24 * 3_600_000;

interface Lobby {
  game: Game;
  pace: Pace;
  window: WindowLength;
  seats: Seat[];
  firstMove(host: SeatId, world: World): Move<Model>;
}

function openLobby(call: Call, { game, pace, window, seats, firstMove }: Lobby): Answer {
  const { venue, request } = call;
  const { guildId, channelId, missingPermissions } = request;
  const previous = venue.store.games.latestIn(channelId);
  if (previous?.live) {
    throw new Refused(
      md`A game is already going here. See it with \`/game table\`, end it with \`/game end\`, or start yours in a thread or another channel.`,
    );
  }
  if (missingPermissions.length > 0) {
    throw new Refused(
      md`I can't run a game here without ${listed(missingPermissions.map((name) => md`**${name}**`))}. Ask a server admin to allow me that in this channel, or start in another.`,
    );
  }
  if (request.shutOut) {
    throw new Refused(
      md`This is a private thread, and I am not in it, so I couldn't post here when a clock runs out. @mention me in a message here to let me in, and then start again.`,
    );
  }
  if (venue.store.games.countStartedBy(request.person.id, venue.now() - DAY_MS) >= DAILY_GAMES) {
    throw new Refused(
      md`You have started ${DAILY_GAMES} games in a day, which is the limit. Let a friend start this one, or try tomorrow.`,
    );
  }
  const host = seatFor({ seats }, request.person);
  const meta = firstMeta(host, pace, window, venue.now(), venue.store.outages.latestId());
  const move = firstMove(host, venue.worldOf({ meta, guildId }));
  const number = (previous?.number ?? 0) + 1;
  const title = game.screens.title(game.rules.publicView(move.state));
  const id = venue.store.games.create({ guildId, channelId, number, kind: game.key, title, at: venue.now() });
  const table: Table = {
    id,
    guildId,
    channelId,
    number,
    game,
    meta,
    seats,
    state: move.state,
    stateJson: "",
    dueAt: null,
  };
  call.sitAt(table);
  return call.step({ move, events: [{ type: "opened" }], afresh: true });
}

export function start(call: Call, game: Game, setup: unknown, paceOption: string | undefined): Answer {
  const pace = PACES.find((one) => one === paceOption) ?? "live";
  const seats: Seat[] = [];
  return openLobby(call, {
    game,
    pace,
    window: USUAL_WINDOW[pace],
    seats,
    firstMove(host, world) {
      const outcome = game.rules.start(setup, host, world);
      if (isRefusal(outcome)) throw new Refused(game.screens.refusal(outcome.refused, peopleAt({ seats })));
      return outcome;
    },
  });
}

export function playAgain(call: Call): Answer {
  const finished = call.table;
  if (!isOver(finished)) throw new Refused(md`This game is still going. Finish it first.`, "prompt");
  call.requirePlayer();
  const { game, meta, state } = finished;
  const present = playersAt(finished).filter((seat) => userInSeat(finished, seat));
  return openLobby(call, {
    game,
    pace: meta.pace,
    window: meta.window,
    // With the same ids, since the new game carries over their characters and their order.
    seats: finished.seats
      .filter(({ seat }) => present.includes(seat))
      .map((seat) => ({ ...seat, played: 0, unsaved: true })),
    firstMove: (host, world) => game.rules.again(state, host, present, world),
  });
}
