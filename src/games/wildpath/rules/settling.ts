import { isRefusal } from "../../../engine/outcome.ts";
import { crownLastStanding } from "../asylum/rules/endings.ts";
import { fail } from "./actions.ts";
import { dropUnbackedRequests } from "./assets.ts";
import { awaitedBy, defenderOf, isAway, waitsForBlow, waitsForOlder, yetToRoll } from "./awaiting.ts";
import { freeAbilities } from "./cast.ts";
import { decideBlow, victimOf } from "./complications.ts";
import type { Draft } from "./draft.ts";
import { succeed } from "./follow-ups.ts";
import { dropLapsedOffers } from "./offers.ts";
import { pay } from "./paying.ts";
import { defendsUnasked } from "./presence.ts";
import { endRound, hasSomethingOpen, isEveryoneDone, openPlay, rollFor } from "./rounds.ts";
import { type Play, type Round, roundOf } from "./state.ts";

// Each step does at most one thing, and says whether it did.

function rollForAbsent(draft: Draft, round: Round): boolean {
  const { state } = draft;
  // Once play is open, only a character whom the Director has just brought back can be without dice.
  const isRestored = round.name === "playing";
  const owners = yetToRoll(state).filter((character) => isRestored || isAway(state, character));
  if (owners.length > 0) rollFor(draft, round, owners, isRestored ? "director" : "away");
  return owners.length > 0;
}

function openIfAllRolled(draft: Draft, round: Round): boolean {
  const haveAllRolled = yetToRoll(draft.state).length === 0;
  if (haveAllRolled) openPlay(draft, round);
  return haveAllRolled;
}

function decideForegoneBlow(draft: Draft, play: Play): boolean {
  const blow = play.blows.find((one) => {
    const victim = victimOf(draft.state, one);
    return defendsUnasked(draft.state, victim) || victim.assets.length === 0 || freeAbilities(victim).length > 0;
  });
  if (blow) decideBlow(draft, play, blow);
  return blow !== undefined;
}

function reactByReflex(draft: Draft, play: Play): boolean {
  const { state } = draft;
  for (const action of play.actions) {
    const reactor = defenderOf(state, action);
    if (!reactor || !defendsUnasked(state, reactor)) continue;
    if (action.ready || action.passed.includes(reactor.seat) || waitsForBlow(state, play, action)) continue;
    const paid = pay(draft, play, reactor, "reactions");
    if (isRefusal(paid)) continue;
    fail(draft, play, action, { reactor, text: null, paid, reflex: true });
    return true;
  }
  return false;
}

/** Those that are ready together go oldest first. */
function succeedIfReady(draft: Draft, play: Play): boolean {
  const { state } = draft;
  const unheld = play.actions.filter((action) => !waitsForBlow(state, play, action));
  for (const action of unheld) action.ready ||= awaitedBy(state, action).length === 0;
  const next = unheld.find((action) => action.ready && !waitsForOlder(play, action));
  if (next) succeed(draft, play, next);
  return next !== undefined;
}

function endIfAllDone(draft: Draft, play: Play): boolean {
  const isOver = !hasSomethingOpen(play) && isEveryoneDone(draft.state, play);
  if (isOver) endRound(draft, play);
  return isOver;
}

function step(draft: Draft): boolean {
  const round = roundOf(draft.state);
  if (!round) return false;
  if (crownLastStanding(draft) || rollForAbsent(draft, round)) return true;
  if (round.name === "rolling") return openIfAllRolled(draft, round);
  return (
    decideForegoneBlow(draft, round) ||
    reactByReflex(draft, round) ||
    succeedIfReady(draft, round) ||
    endIfAllDone(draft, round)
  );
}

/** Does everything that follows from a move by itself, until the table needs a person again. */
export function settle(draft: Draft): void {
  while (step(draft));
  dropUnbackedRequests(draft.state);
  dropLapsedOffers(draft.state);
}
