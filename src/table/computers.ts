import { isRefusal, refuse } from "../engine/outcome.ts";
import { inLobby } from "../engine/rules.ts";
import type { SeatId } from "../engine/world.ts";
import {
  announce,
  applyOutcome,
  forbidUndo,
  gameRefusal,
  passHost,
  type TableChange,
  unlessHost,
  unlessLive,
  unlessPlaying,
} from "./change.ts";
import type { CommandOf } from "./commands.ts";
import { includesEvent } from "./events.ts";
import type { TableRefusal } from "./refusals.ts";
import { isComputer, nextSeat, peopleAt, playersAt, type Table, waitsForLonePerson } from "./table.ts";

const COMPUTER_NAMES = 16;
// Time to see a move before its answer, and time to do something else after an undo.
const PAUSE_MS = 2000;
export const PAUSE_AFTER_UNDO_MS = 20_000;

/** Adds a seat with no person, under a name that no other computer here has. */
export function seatComputer({ seats, world }: TableChange): SeatId {
  const first = world.randomInt(COMPUTER_NAMES);
  const names = Array.from({ length: COMPUTER_NAMES }, (_, at) => (first + at) % COMPUTER_NAMES);
  const computer = names.find((name) => !seats.some((one) => one.computer === name)) ?? first;
  const seat = nextSeat(seats);
  seats.push({ seat, userId: null, name: null, username: null, language: null, played: false, computer });
  return seat;
}

export function addComputer(change: TableChange, { join }: CommandOf<"add-computer">): TableRefusal | undefined {
  const refusal = unlessLive(change) ?? unlessHost(change.actor, "computer");
  if (refusal || !inLobby(change.state)) return refusal ?? refuse({ why: "lobby-closed" });
  const seat = seatComputer(change);
  return applyOutcome(change, change.rules.move(change.state, { seat, host: false }, join, change.world));
}

/** Someone whom the computer has been standing in for plays again. */
export function takeSeatBack(change: TableChange, seat: SeatId): void {
  const own = change.seats.find((one) => one.seat === seat);
  if (!own?.userId || own.computer === null) return;
  own.computer = null;
  announce(change, { type: "computer-left-seat", seat });
  // They may be the first person back at an empty table.
  if (!inLobby(change.state) && !peopleAt(change).includes(change.meta.host)) passHost(change);
}

/** The computer plays a person's own seat, so they come back to the secrets that they had. An empty seat is handed over. */
export function toggleComputer(change: TableChange, { seat }: CommandOf<"toggle-computer">): TableRefusal | undefined {
  const { rules, state, actor, world } = change;
  const own = change.seats.find((one) => one.seat === seat);
  const givesBack = isComputer(change, seat) && own?.userId;
  const vacant = rules.vacancies(state).includes(seat);
  const refusal =
    unlessLive(change) ??
    (actor.seat === seat && !vacant ? undefined : unlessHost(actor, "computer")) ??
    (vacant ? undefined : unlessPlaying(change, seat));
  if (refusal) return refusal;
  if (!vacant && givesBack) return void takeSeatBack(change, seat);
  if (!vacant && isComputer(change, seat)) return refuse({ why: "is-computer", seat });
  if (!own || !rules.computerMayPlay(state, seat)) return refuse({ why: "not-for-computer", seat });
  if (vacant) return applyOutcome(change, rules.handOver(state, actor, seat, seatComputer(change), world));
  if (peopleAt(change).length === 1) return refuse({ why: "last-person", seat });
  // Tried and thrown away: whoever may not replace this player may not do this either.
  const trial = actor.seat === seat ? null : rules.handOver(state, actor, seat, nextSeat(change.seats), world);
  if (isRefusal(trial)) return gameRefusal(trial);

  own.computer = 0;
  forbidUndo(change, "seat");
  announce(change, { type: "computer-took-seat", seat });
  if (change.meta.claim?.seat === seat) change.meta.claim = null;
  if (change.meta.host === seat) passHost(change);
}

/** Anything that happens gives the computer players something to look at. */
export function syncComputers(change: TableChange): void {
  const { meta, events, world } = change;
  // After the end too, since a victor may still say how it happened.
  const playing = !meta.pause && playersAt(change).some((seat) => isComputer(change, seat));
  if (playing && events.length === 0) return;
  // What people do meanwhile neither puts off an answer nor cuts short the wait after an undo.
  const planned = change.byComputer || meta.computersHolding ? null : meta.computersAt;
  meta.computersHolding = false;
  if (!playing) meta.computersAt = null;
  else if (includesEvent(events, "undone")) meta.computersAt = world.now + PAUSE_AFTER_UNDO_MS;
  else meta.computersAt = planned ?? world.now + PAUSE_MS;
}

export function idleComputers({ meta }: TableChange, { until }: CommandOf<"computers-idle">): undefined {
  meta.computersAt = until ?? null;
  meta.computersHolding = until !== undefined;
}

function isPressed(table: Table): boolean {
  return waitsForLonePerson(table).some(({ background }) => !background);
}

/** A lone person and the computers take turns to start things. Neither an answer nor a computer's Done uses a turn. */
export function syncTurn(change: TableChange, before: Table, starts: boolean): void {
  const { meta, rules, state, actor } = change;
  if (!change.byComputer) meta.personsTurn &&= isPressed(before);
  else if (starts) meta.personsTurn ||= rules.awaited(state).some(({ seats }) => seats.includes(actor.seat));
}

/** The computers start nothing until the table's only person has moved. */
export function isLonePersonsMove(table: Table): boolean {
  return isPressed(table) || (table.meta.personsTurn && waitsForLonePerson(table).length > 0);
}
