import { pick } from "../../../engine/chance.ts";
import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Actor } from "../../../engine/world.ts";
import { callsOn, pointsOf, settleBets } from "./bets.ts";
import { sum } from "./cards.ts";
import { cardOf, closeVisit, faceOf, holderOf, openVisit, seatingOf, unvisited, visitTo } from "./cast.ts";
import { type CommandOf, isLate } from "./commands.ts";
import { TELLINGS } from "./content.ts";
import { leadOf } from "./honours.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import type { Guess, Result, Reveal, State, Tally, Visits } from "./state.ts";

/** W15, W16. */
export const WORD_SCORES: Record<Guess["verdict"], number> = { right: 1, close: 1, wrong: -1, none: 0 };

/** W19. */
function scoreOf({ card, visit }: Tally): number {
  return visit ? WORD_SCORES[visit.guess.verdict] + (visit.choice === "accepted" ? card : 0) : 0;
}

export function totalOf(tallies: readonly Tally[]): number {
  return sum(tallies.map(scoreOf));
}

/** W20. */
export function outcomeOf(total: number): "success" | "failure" | "zero" {
  return total > 0 ? "success" : total < 0 ? "failure" : "zero";
}

/** The cards that are face up. They are turned in the order visited, and then those never visited. */
export function revealSoFar(state: State, phase: Visits): Reveal {
  const visited = phase.visits.map(({ npc, need, detail, offer, word, guess, choice }) => ({
    npc,
    card: cardOf(phase, npc).number,
    visit: guess && choice && { need, detail, offer, word, guess, choice },
  }));
  const missed = phase.cards
    .filter((card) => !visitTo(phase, card.seat))
    .map((card) => ({ npc: card.seat, card: card.number, visit: null }));
  const tallies = [...visited, ...missed].slice(0, phase.turned).map((tally, at) => {
    const visit = phase.visits[at];
    const calls = visit && callsOn(state, phase, visit);
    return { ...tally, face: faceOf(state, tally.npc), ...(calls && { calls }) };
  });
  const firstRemark = state.evening.games * phase.cards.length;
  return { adventurer: phase.adventurer, village: phase.village.entry, tallies, firstRemark };
}

/** W20: no telling comes up twice until all of its outcome's have, and even then not twice running. */
function drawTelling({ state: { seen }, world }: Change, total: number): Result["telling"] {
  const outcome = outcomeOf(total);
  const earlier = seen.tellings[outcome] ?? [];
  const told = earlier.length < TELLINGS.length ? earlier : earlier.slice(-1);
  const untold = TELLINGS.filter((one) => !told.includes(one));
  const telling = pick(world, untold);
  seen.tellings[outcome] = [...told, telling];
  return telling;
}

function finish(change: Change, result: Result | null): void {
  change.state.phase = { name: "over", seating: seatingOf(change.state).map((player) => ({ ...player })), result };
  Object.assign(change.state.audience, { bets: [], settled: [] });
  change.forbidUndo("ending");
}

/** W19: cards that are still face down are thrown away unseen. */
export function stop(change: Change): void {
  finish(change, null);
  change.announce({ type: "stopped" });
}

/** W19, W23. */
export function turnCards(
  change: Change,
  phase: Visits,
  actor: Actor,
  command: CommandOf<"turn-card" | "reveal">,
): MaybeRefusal {
  const { state, world } = change;
  const adventurer = holderOf(state, "adventurer");
  if (!actor.host && actor.seat !== adventurer) return refuse({ why: "not-yours-to-reveal" });
  if (isLate(command, phase.moment)) return refuseLate({ why: "moment-passed" });
  const open = openVisit(phase);
  const left = unvisited(state);
  if (adventurer && open) return refuse({ why: "visit-open", npc: open.npc });
  if (adventurer && left.length > 0) return refuse({ why: "visits-left", unvisited: left });
  if (open) {
    settleBets(change, phase, open);
    closeVisit(open);
  }

  const turnedBefore = phase.turned;
  phase.turned = command.type === "reveal" ? phase.cards.length : turnedBefore + 1;
  const reveal = revealSoFar(state, phase);
  if (phase.turned < phase.cards.length) {
    phase.moment = world.nextMoment();
    change.announce({ type: "card-turned", reveal });
    change.forbidUndo("secret");
  } else {
    const total = totalOf(reveal.tallies);
    state.audience.points = pointsOf(state, phase);
    const sharpest = leadOf(Object.entries(state.audience.points));
    const result = { ...reveal, total, telling: drawTelling(change, total), ...(sharpest && { sharpest }) };
    change.announce({ type: "revealed", result, turnedBefore });
    finish(change, result);
  }
  return undefined;
}
