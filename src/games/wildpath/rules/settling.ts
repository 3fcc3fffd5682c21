import { isRefusal } from "../../../engine/outcome.ts";
import { freeAbilities } from "./model/cast.ts";
import type { Change } from "./model/change.ts";
import { including } from "./model/change.ts";
import { type Play, type Round, roundOf } from "./model/state.ts";
import { dropOrphanedGrowth } from "./people/saved-characters.ts";
import { creditPlayers } from "./people/seats.ts";
import { fail } from "./round/actions.ts";
import { dropUnbackedRequests } from "./round/assets.ts";
import { awaitedBy, defenderOf, isAway, waitsForBlow, waitsForOlder, yetToRoll } from "./round/awaiting.ts";
import { decideBlow, victimOf } from "./round/complications.ts";
import { succeed } from "./round/follow-ups.ts";
import { withNothingLeft } from "./round/nothing-left.ts";
import { pay } from "./round/paying.ts";
import { defendsUnasked } from "./round/presence.ts";
import { endRound, hasSomethingOpen, isEveryoneDone, openPlay, rollFor } from "./round/rounds.ts";
import { dropLapsedSuccesses } from "./round/successes.ts";

// Each step does at most one thing, and says whether it did.

function rollForAbsent(change: Change, round: Round): boolean {
  const { state } = change;
  // Once play is open, only a character whom the Director has just brought back can be without dice.
  const isRestored = round.name === "playing";
  const owners = yetToRoll(state).filter((character) => isRestored || isAway(state, character));
  if (owners.length > 0) rollFor(change, round, owners, isRestored ? "director" : "away");
  return owners.length > 0;
}

/** P5: by post nobody waits for a roll. */
function rollByPost(change: Change, round: Round): boolean {
  const owners = change.world.pace === "post" ? yetToRoll(change.state) : [];
  if (owners.length > 0) rollFor(change, round, owners, "post");
  return owners.length > 0;
}

function openIfAllRolled(change: Change, round: Round): boolean {
  const haveAllRolled = yetToRoll(change.state).length === 0;
  if (haveAllRolled) openPlay(change, round);
  return haveAllRolled;
}

function decideForegoneBlow(change: Change, play: Play): boolean {
  const blow = play.blows.find((one) => {
    const victim = victimOf(change.state, one);
    return defendsUnasked(change.state, victim) || victim.assets.length === 0 || freeAbilities(victim).length > 0;
  });
  if (blow) decideBlow(change, play, blow);
  return blow !== undefined;
}

function reactByReflex(change: Change, play: Play): boolean {
  const { state } = change;
  for (const action of play.actions) {
    const reactor = defenderOf(state, action);
    if (!reactor || !defendsUnasked(state, reactor)) continue;
    if (action.ready || action.passed.includes(reactor.seat) || waitsForBlow(state, play, action)) continue;
    const paid = pay(change, play, reactor, "reactions");
    if (isRefusal(paid)) continue;
    fail(change, play, action, { reactor, text: null, paid, reflex: true });
    return true;
  }
  return false;
}

/** P13: those that are ready together go oldest first. */
function succeedIfReady(change: Change, play: Play): boolean {
  const { state } = change;
  const unheld = play.actions.filter((action) => !waitsForBlow(state, play, action));
  for (const action of unheld) action.ready ||= awaitedBy(state, action).length === 0;
  const next = unheld.find((action) => action.ready && !waitsForOlder(play, action));
  if (next) change.inExchange(next.id, () => succeed(change, play, next));
  return next !== undefined;
}

function finishForThoseWithNothingLeft(change: Change, play: Play): boolean {
  const seats = withNothingLeft(change, play);
  play.done.push(...seats);
  // They had no move to make, so they have not been idle.
  for (const seat of seats) play.moved = including(play.moved, seat);
  return seats.length > 0;
}

function endIfAllDone(change: Change, play: Play): boolean {
  const hasEnded = !hasSomethingOpen(play) && isEveryoneDone(change.state, play);
  if (hasEnded) endRound(change, play);
  return hasEnded;
}

function step(change: Change): boolean {
  if (roundOf(change.state)) change.hooks.endIfWon?.();
  const round = roundOf(change.state);
  if (!round) return false;
  if (round.name === "rolling" && rollByPost(change, round)) return true;
  if (rollForAbsent(change, round)) return true;
  if (round.name === "rolling") return openIfAllRolled(change, round);
  return (
    decideForegoneBlow(change, round) ||
    reactByReflex(change, round) ||
    succeedIfReady(change, round) ||
    finishForThoseWithNothingLeft(change, round) ||
    endIfAllDone(change, round)
  );
}

/** Does everything that follows from a move by itself, until the table needs a person again. */
export function settle(change: Change): void {
  while (step(change));
  dropUnbackedRequests(change.state);
  dropLapsedSuccesses(change.state);
  dropOrphanedGrowth(change.state);
  creditPlayers(change.state);
  change.hooks.afterMove?.();
}
