import {
  isRefusal,
  type Move,
  type Outcome,
  refuse,
  refuseLate,
  type SecretFor,
  type UndoBarrier,
} from "../engine/outcome.ts";
import { inLobby, isOver } from "../engine/rules.ts";
import type { Authored } from "../engine/text.ts";
import type { Actor, GameState, Model, SeatId, World } from "../engine/world.ts";
import type { StepEvent, TableEvent } from "./events.ts";
import { UNDO_LIMIT } from "./meta.ts";
import type { HostAction, TableRefusal } from "./refusals.ts";
import { isComputer, peopleAt, playersAt, type Seat, type Table, userInSeat } from "./table.ts";

/** All that a table may know beyond itself. It tells its game the rest. */
export interface TableWorld extends Omit<World, "pace" | "nextMoment" | "isComputer" | "pause"> {
  /** The state before a step that can be undone, and who made that step. */
  snapshot(slot: number): { state: GameState; step: number; mover: SeatId | null };
  wantsReminders(seat: SeatId): boolean;
}

/** What a command has brought about, besides a new table. */
export interface Effects {
  events: StepEvent[];
  secrets: SecretFor<unknown>[];
  /** Seats to ping. */
  calls: SeatId[];
  /** What to do with the stored snapshots: keep the state from before in a slot, drop them all, or mark a step undone. */
  undo?: { keepIn: number } | "clear" | { undone: number };
  /** How to show a step that has no events. Without it, the channel hears nothing of one. */
  show?: "edit" | "board" | "overview";
  /** Nothing may record or reveal who asked. */
  anonymous?: true;
  savedCharacters?: Move<Model>["savedCharacters"];
}

/** A command being decided. `meta` and `seats` are Immer drafts, changed in place. */
export interface TableChange extends Table, Effects {
  seats: Seat[];
  readonly actor: Actor;
  readonly byComputer: boolean;
  readonly world: World & TableWorld;
  /** Starts every clock again, and calls everyone who is awaited. */
  afresh?: true;
  /** Only the state changes. */
  silent?: true;
}

export function announce(change: TableChange, event: TableEvent): void {
  change.events.push({ table: event });
}

export function unlessLive(table: Table): TableRefusal | undefined {
  return isOver(table.state) ? refuseLate({ why: "over" }) : undefined;
}

export function unlessPlayer(table: Table, seat: SeatId): TableRefusal | undefined {
  if (playersAt(table).includes(seat)) return undefined;
  return refuse({ why: isOver(table.state) ? "did-not-play" : "not-playing" });
}

/** For a seat that the actor has named. */
export function unlessPlaying(change: TableChange, seat: SeatId): TableRefusal | undefined {
  return playersAt(change).includes(seat) ? undefined : refuse({ why: "not-a-player", seat });
}

export function unlessHost(actor: Actor, action: HostAction): TableRefusal | undefined {
  return actor.host ? undefined : refuse({ why: "host-only", action });
}

export function unlessHostOrDirector(
  { rules, state, actor }: Pick<TableChange, "rules" | "state" | "actor">,
  action: HostAction,
): TableRefusal | undefined {
  return rules.director(state) === actor.seat ? undefined : unlessHost(actor, action);
}

export function forbidUndo(change: TableChange, barrier: UndoBarrier): void {
  Object.assign(change.meta.undo, { depth: 0, floor: barrier });
  change.undo = "clear";
}

function keepForUndo(change: TableChange): void {
  const { undo } = change.meta;
  if (undo.depth === UNDO_LIMIT) undo.floor = "limit";
  else undo.depth += 1;
  undo.slot = (undo.slot + 1) % UNDO_LIMIT;
  change.undo = { keepIn: undo.slot };
}

/** An invitation is its host's word, so it lapses with them, unless it is to their own seat. */
export function makeHost(change: TableChange, seat: SeatId): void {
  const { meta } = change;
  Object.assign(meta, { host: seat, claim: null });
  announce(change, { type: "host-changed", seat });
  const lapsed = meta.invitations.filter(({ by, from }) => by !== seat && by !== from);
  meta.invitations = meta.invitations.filter((invitation) => !lapsed.includes(invitation));
  for (const { to } of lapsed) announce(change, { type: "invitation-withdrawn", to });
}

/** Gives the table to the person who is next in line. */
export function passHost(change: TableChange): void {
  const { meta, rules, state } = change;
  const inLine = [meta.claim?.seat, rules.director(state), ...playersAt(change)];
  const next = inLine.find((seat) => seat && playersAt(change).includes(seat) && !isComputer(change, seat));
  if (next) makeHost(change, next);
}

/** Whoever left the starting seat to a computer is host of the lobby, though they have not joined. */
function hostHasYetToJoin({ rules, state, meta, seats }: TableChange, before: GameState): boolean {
  return inLobby(state) && !rules.players(before).includes(meta.host) && userInSeat({ seats }, meta.host) !== null;
}

export function endWithNobody(change: TableChange): undefined {
  announce(change, { type: "ended", seat: null });
  applyMove(change, change.rules.end(change.state, change.world));
}

/** Stops every clock, and ends the chapter. */
export function closeChapter(change: TableChange, summary: Authored | null): void {
  const { meta, actor, world } = change;
  // An X-card stands until the host has dealt with it.
  if (meta.pause?.why !== "xcard") meta.pause = { why: "adjourned", moment: world.nextMoment() };
  Object.assign(meta, { adjourned: true, claim: null });
  announce(change, { type: "adjourned", seat: actor.seat, chapter: meta.chapter });
  applyMove(change, change.rules.adjourn(change.state, meta.chapter, summary, world));
  forbidUndo(change, "chapter");
}

/** No person is playing. A story that one of them could come back to waits for that, and any other game ends. */
export function closeEmptyTable(change: TableChange): undefined {
  const { meta, rules, state, seats } = change;
  const known = seats.filter(({ played, userId }) => played && userId).map(({ seat }) => seat);
  const mayReturn = rules.isCampaign(state) ? known : known.filter((seat) => playersAt(change).includes(seat));
  const [first] = mayReturn;
  if (!first || inLobby(state) || meta.trial) return endWithNobody(change);
  if (!mayReturn.includes(meta.host)) makeHost(change, first);
  if (!meta.adjourned) closeChapter(change, null);
}

/** The computer stands in only for someone who is playing. */
function dismissStandIns(change: TableChange): void {
  const playing = isOver(change.state) ? [] : playersAt(change);
  for (const seat of change.seats) if (seat.userId && !playing.includes(seat.seat)) seat.computer = null;
}

/** Sees to it that the table still has a host, and that nothing waits on someone who has gone. */
function followSeats(change: TableChange, before: GameState): void {
  const { meta, rules, state } = change;
  const players = playersAt(change);
  const held = [...players, ...rules.vacancies(state)];
  meta.invitations = meta.invitations.filter(({ from }) => held.includes(from));
  if (meta.claim && !players.includes(meta.claim.seat)) meta.claim = null;
  if (!peopleAt(change).includes(meta.host) && !hostHasYetToJoin(change, before)) passHost(change);
}

/** Takes a move that the game's rules have made, and does what follows from it at the table. */
export function applyMove(change: TableChange, move: Move<Model>, { timedOut = false } = {}): void {
  const { meta, rules, state: before } = change;
  const opening = meta.step === 1;
  if (move.barrier) forbidUndo(change, move.barrier);
  else if (!opening && !isOver(before)) keepForUndo(change);
  change.state = move.state;
  meta.undo.lastChange = meta.step;
  change.events.push(...move.events.map((event, at) => ({ game: event, exchange: move.exchanges?.[at] })));
  change.secrets.push(...move.secrets);
  change.savedCharacters = [...(change.savedCharacters ?? []), ...(move.savedCharacters ?? [])];

  const players = playersAt(change);
  for (const seat of change.seats) seat.played ||= players.includes(seat.seat);
  const lastPersonLeft = !opening && peopleAt(change).length === 0 && peopleAt({ ...change, state: before }).length > 0;
  dismissStandIns(change);
  if (isOver(change.state)) {
    forbidUndo(change, "ending");
    Object.assign(meta, { pause: null, adjourned: false, claim: null, invitations: [] });
  } else if (lastPersonLeft && !hostHasYetToJoin(change, before)) {
    closeEmptyTable(change);
  } else if (!opening) {
    followSeats(change, before);
    // Only the host can fill a seat that has just fallen empty.
    if (rules.vacancies(change.state).length > rules.vacancies(before).length) change.calls.push(meta.host);
    // A new round or a change of seat, which are barriers, can also leave nobody answering.
    const mayBeDeserted = timedOut || (move.barrier && !rules.isDeserted(before, change.world));
    if (mayBeDeserted && !meta.pause && rules.isDeserted(change.state, change.world)) {
      meta.pause = { why: "deserted", moment: change.world.nextMoment() };
      announce(change, { type: "deserted" });
    }
  }
}

export function gameRefusal({ refused, late }: Extract<Outcome<Model>, { refused: unknown }>): TableRefusal {
  return { refused: { why: "game", reason: refused }, late };
}

export function applyOutcome(change: TableChange, outcome: Outcome<Model>): TableRefusal | undefined {
  if (isRefusal(outcome)) return gameRefusal(outcome);
  applyMove(change, outcome);
}
