import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Actor } from "../../../engine/world.ts";
import { sum } from "./cards.ts";
import { cardOf, holderOf, openVisit, seatingOf, unvisited, visitTo } from "./cast.ts";
import { type Command, isLate } from "./commands.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import type { Guess, Result, Tally, Visits } from "./state.ts";

/** W15, W16. */
export const WORD_SCORES: Record<Guess["verdict"], number> = { right: 1, close: 1, wrong: -1, none: 0 };

/** W19. */
export function scoreOf({ card, visit }: Tally): number {
  return visit ? WORD_SCORES[visit.guess.verdict] + (visit.choice === "accepted" ? card : 0) : 0;
}

/** In the order visited, then those never visited. W23: choices not made count as declined and unguessed. */
function talliesOf(phase: Visits): Tally[] {
  const visited = phase.visits.map(
    ({ npc, need, detail, offer, word, guess, choice }): Tally => ({
      npc,
      card: cardOf(phase, npc).number,
      visit: { need, detail, offer, word, guess: guess ?? { verdict: "none" }, choice: choice ?? "declined" },
    }),
  );
  const missed = phase.cards.filter((card) => !visitTo(phase, card.seat));
  return [...visited, ...missed.map((card) => ({ npc: card.seat, card: card.number, visit: null }))];
}

/** With no result, the game was ended early. */
export function finish(change: Change, result: Result | null): void {
  change.state.phase = { name: "over", seating: seatingOf(change.state).map((player) => ({ ...player })), result };
  change.announce(result ? { type: "revealed", result } : { type: "stopped" });
  change.forbidUndo("ending");
}

/** W19, W23. */
export function reveal(change: Change, phase: Visits, actor: Actor, command: Command): MaybeRefusal {
  const adventurer = holderOf(change.state, "adventurer");
  if (!actor.host && actor.seat !== adventurer) return refuse({ why: "not-yours-to-reveal" });
  if (isLate(command, phase.moment)) return refuseLate({ why: "moment-passed" });
  const open = openVisit(phase);
  const left = unvisited(change.state);
  if (adventurer && open) return refuse({ why: "visit-open", npc: open.npc });
  if (adventurer && left.length > 0) return refuse({ why: "visits-left", unvisited: left });

  const tallies = talliesOf(phase);
  const total = sum(tallies.map(scoreOf));
  finish(change, { adventurer: phase.adventurer, village: phase.village.entry, tallies, total });
  return undefined;
}
