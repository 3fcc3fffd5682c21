import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import type { SeatId, World } from "../../../../engine/world.ts";
import { characters, figureWith, playerAt, seatOf } from "../model/cast.ts";
import { type Change, including, inPlay } from "../model/change.ts";
import type { Verdict } from "../model/refusals.ts";
import type { Rulings } from "../model/rulings.ts";
import { type Character, type Play, type Player, roundOf, type State } from "../model/state.ts";

export function newPlayer(seat: SeatId): Player {
  return { seat, watching: false, guard: false, away: false, missedAt: null };
}

/** P15: on guard or away: they react when targeted, and block a killing blow, without being asked. */
export function defendsUnasked(state: State, character: Character): boolean {
  const player = playerAt(state, character.seat);
  return player !== undefined && (player.guard || player.away);
}

export function setWatching(change: Change, seat: SeatId, on: boolean): Verdict {
  const watcher = playerAt(change.state, seat) ?? change.state.director;
  if (watcher.watching === on) change.confide(seat, "reply", { type: "already", what: "set" });
  else change.announce({ type: "stance", seat, stance: "watching", on });
  watcher.watching = on;
  return undefined;
}

export function setGuard(change: Change, seat: SeatId, on: boolean): Verdict {
  const player = playerAt(change.state, seat);
  if (!player) return refuse({ why: "director-has-no-character" });
  if (player.guard === on) change.confide(seat, "reply", { type: "already", what: "set" });
  else change.announce({ type: "stance", seat, stance: "guard", on });
  player.guard = on;
  return undefined;
}

/** P10: the round ends when all are done. */
export function declareDone(change: Change, seat: SeatId): Verdict {
  const play = inPlay(change.state);
  if (isRefusal(play)) return play;
  if (play.done.includes(seat)) change.confide(seat, "reply", { type: "already", what: "done" });
  else change.announce({ type: "done", seat });
  play.done = including(play.done, seat);
  // P19: being done gives up any follow-up.
  for (const actor of play.successes.flatMap((success) => figureWith(change.state, success.actor) ?? []))
    if (seatOf(change.state, actor) === seat) change.announce({ type: "declined", actor: actor.name });
  return undefined;
}

export function setAway(change: Change, seat: SeatId, on: boolean): void {
  const player = playerAt(change.state, seat);
  if (!player || player.away === on) return;
  player.away = on;
  player.missedAt = null;
  delete player.sittingOut;
  change.announce({ type: "stance", seat, stance: "away", on });
}

export function comeBack(change: Change, seat: SeatId): void {
  setAway(change, seat, false);
}

export function noteMove(state: State, seat: SeatId): void {
  const player = playerAt(state, seat);
  if (player) player.missedAt = null;
  if (seat === state.director.seat) delete state.director.silent;
  const round = roundOf(state);
  if (round) round.moved = including(round.moved, seat);
  if (round?.name === "playing") round.moveCount += 1;
}

/** P15: away after two windows run out, the second opened after the first closed. Moments tell which came first. */
export function missWindow(change: Change, seat: SeatId, openedAt: number): void {
  const player = playerAt(change.state, seat);
  if (!player || player.away) return;
  if (player.missedAt === null) player.missedAt = change.world.nextMoment();
  else if (openedAt > player.missedAt) setAway(change, seat, true);
}

/** P15: by post, a round with no move makes a player away. One that the Director cut short is only a missed window. */
export function markIdlersAway(change: Change, play: Play): void {
  for (const { seat } of characters(change.state).filter((one) => !play.moved.includes(one.seat))) {
    if (play.done.includes(seat)) setAway(change, seat, true);
    else missWindow(change, seat, play.moment);
  }
}

/** P15: with every player away, the game pauses. Computer players go on only while a person is there to see it. */
export function isDeserted(state: State, { isComputer }: World, { isContest }: Rulings): boolean {
  const standing = characters(state).map(({ seat }) => seat);
  if (!roundOf(state) || standing.length === 0) return false;
  if (!standing.some((seat) => isComputer(seat))) return standing.every((seat) => playerAt(state, seat)?.away);
  const { director } = state;
  if (director.present && !director.silent && !isComputer(director.seat)) return false;
  const playing = [...standing, ...state.arriving.map(({ seat }) => seat)];
  // The fallen watch a contest to its end, and are back in an adventure's next scene.
  const fallenWatch = isContest || state.adventure !== undefined;
  return !state.players.some(({ seat, away }) => !away && !isComputer(seat) && (fallenWatch || playing.includes(seat)));
}
