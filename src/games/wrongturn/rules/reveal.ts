import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Actor } from "../../../engine/world.ts";
import { sum } from "./cards.ts";
import { cardOf, holderOf, openVisit, unvisited, visitTo } from "./cast.ts";
import { type CommandOf, isLate, moved, type Outcome } from "./model.ts";
import type { Guess, Result, Tally, Visits } from "./state.ts";

const WORD_SCORES: Record<Guess["verdict"], number> = { right: 1, close: 1, wrong: -1, none: 0 };

export function wordScore(guess: Guess): number {
  return WORD_SCORES[guess.verdict];
}

export function scoreOf({ card, visit }: Tally): number {
  return visit ? wordScore(visit.guess) + (visit.choice === "accepted" ? card : 0) : 0;
}

/** In the order visited, then those never reached. Choices not made count as declined and unguessed. */
function talliesOf(state: Visits): Tally[] {
  const visited = state.visits.map(
    ({ npc, need, detail, offer, word, guess, choice }): Tally => ({
      npc,
      card: cardOf(state, npc).number,
      visit: { need, detail, offer, word, guess: guess ?? { verdict: "none" }, choice: choice ?? "declined" },
    }),
  );
  const missed = state.cards.filter((card) => !visitTo(state, card.seat));
  return [...visited, ...missed.map((card) => ({ npc: card.seat, card: card.number, visit: null }))];
}

export function reveal(state: Visits, actor: Actor, command: CommandOf<"reveal">): Outcome {
  const adventurer = holderOf(state, "adventurer");
  if (!actor.host && actor.seat !== adventurer) return refuse({ why: "not-yours-to-reveal" });
  if (isLate(command, state.moment)) return refuseLate({ why: "moment-passed" });
  if (adventurer) {
    const open = openVisit(state);
    if (open) return refuse({ why: "visit-open", npc: open.npc });
    if (unvisited(state).length > 0) return refuse({ why: "visits-left", unvisited: unvisited(state) });
  }

  const tallies = talliesOf(state);
  const total = sum(tallies.map(scoreOf));
  const result: Result = { adventurer: state.adventurer, village: state.village.entry, tallies, total };
  const { setup, players, former, seating } = state;
  return moved(
    { phase: "revealed", setup, players, former, seating, result },
    [{ type: "revealed", result }],
    "ending",
  );
}
