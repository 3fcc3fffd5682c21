import { isRefusal, refuse } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { characters, playerAt } from "./cast.ts";
import { announce, type Draft, including, inPlay, whisper } from "./draft.ts";
import type { Verdict } from "./reasons.ts";
import { type Character, type Player, type Round, roundOf, type State } from "./state.ts";

export function newPlayer(seat: SeatId): Player {
  return { seat, watching: false, guard: false, away: false, missedAt: null };
}

/** On guard or away: they react when targeted, and block a killing blow, without being asked. */
export function defendsUnasked(state: State, character: Character): boolean {
  const player = playerAt(state, character.seat);
  return player !== undefined && (player.guard || player.away);
}

export function setWatching(draft: Draft, seat: SeatId, on: boolean): Verdict {
  const watcher = playerAt(draft.state, seat) ?? draft.state.director;
  if (watcher.watching === on) whisper(draft, seat, "answer", { type: "already", what: "set" });
  else announce(draft, { type: "stance", seat, stance: "watching", on });
  watcher.watching = on;
  return undefined;
}

export function setGuard(draft: Draft, seat: SeatId, on: boolean): Verdict {
  const player = playerAt(draft.state, seat);
  if (!player) return refuse("director-has-no-character");
  if (player.guard === on) whisper(draft, seat, "answer", { type: "already", what: "set" });
  else announce(draft, { type: "stance", seat, stance: "guard", on });
  player.guard = on;
  return undefined;
}

export function declareDone(draft: Draft, seat: SeatId): Verdict {
  const play = inPlay(draft.state);
  if (isRefusal(play)) return play;
  if (play.done.includes(seat)) whisper(draft, seat, "answer", { type: "already", what: "done" });
  else announce(draft, { type: "done", seat });
  play.done = including(play.done, seat);
  return undefined;
}

function setAway(draft: Draft, seat: SeatId, on: boolean): void {
  const player = playerAt(draft.state, seat);
  if (!player || player.away === on) return;
  player.away = on;
  player.missedAt = null;
  announce(draft, { type: "stance", seat, stance: "away", on });
}

export function comeBack(draft: Draft, seat: SeatId): void {
  setAway(draft, seat, false);
}

export function noteMove(state: State, seat: SeatId): void {
  const player = playerAt(state, seat);
  if (player) player.missedAt = null;
  const round = roundOf(state);
  if (round) round.moved = including(round.moved, seat);
  if (round?.name === "playing") round.beat += 1;
}

/** Away after two windows run out, the second opened after the first closed. Moments tell which came first. */
export function missWindow(draft: Draft, seat: SeatId, openedAt: number): void {
  const player = playerAt(draft.state, seat);
  if (!player) return;
  if (player.missedAt === null) player.missedAt = draft.world.nextMoment();
  else if (openedAt > player.missedAt) setAway(draft, seat, true);
}

export function markIdlersAway(draft: Draft, round: Round): void {
  for (const { seat } of characters(draft.state)) {
    if (!round.moved.includes(seat)) setAway(draft, seat, true);
  }
}

export function isDeserted(state: State): boolean {
  const standing = characters(state);
  return roundOf(state) !== null && standing.length > 0 && standing.every(({ seat }) => playerAt(state, seat)?.away);
}
