import { pick } from "../../../engine/chance.ts";
import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { holderOf, revealStarted, unvisited, visitsStarted } from "./cast.ts";
import type { CommandOf } from "./commands.ts";
import { NEEDS } from "./content.ts";
import { distinct, entryKey, isNamed, nearestEntry, without } from "./entries.ts";
import type { Change, MaybeRefusal, Refusal } from "./model.ts";
import type { Entry, Hat, Need, State, Visits } from "./state.ts";

export const NEED_LIST = "needs";

export function entriesOf(needs: readonly Need[]): Entry[] {
  return needs.map((need) => need.entry);
}

/** Our Needs and the server's own, but for those already `taken`. */
export function possibleNeeds(world: Pick<World, "serverList" | "spellings">, taken: readonly Need[] = []): Entry[] {
  const own = without(distinct(world.serverList(NEED_LIST)), NEEDS, world);
  return without([...NEEDS, ...own], entriesOf(taken), world);
}

/** W5. */
export function rollNeed({ state, world }: Change): Need {
  return { moment: world.nextMoment(), entry: pick(world, without(possibleNeeds(world), state.seen.needs, world)) };
}

/** W5: the Needs that the next game leaves out. Half of the table always stays in. */
export function recentNeeds({ seen, phase }: State): Entry[] {
  const asked = phase.name === "over" ? phase.result?.tallies.flatMap(({ visit }) => visit?.need ?? []) : [];
  return [...seen.needs, ...(asked ?? [])].slice(-Math.floor(NEEDS.length / 2));
}

/** W12, W23: one Need for each NPC still to visit. That of an NPC who has left comes back if the seat is filled. */
export function shoppingList(state: State): Need[] {
  return "needs" in state.phase && !revealStarted(state) ? state.phase.needs.slice(0, unvisited(state).length) : [];
}

/** The Need that has gone on the shopping list, or come off it, since it was as `before`. */
export function needChangedSince(before: readonly Need[], state: State): Entry | null {
  const after = shoppingList(state);
  return (after[before.length] ?? before[after.length])?.entry ?? null;
}

export function unknownNeed(typed: string, list: readonly Need[], world: World): Refusal {
  const needs = distinct(entriesOf(list));
  return refuse({ why: "unknown-need", meant: nearestEntry(typed, needs, world), needs });
}

function copiesOf(need: Need, list: readonly Need[]): Need[] {
  return list.filter((other) => entryKey(other.entry) === entryKey(need.entry));
}

/** The last copy of each Need that is on the list more than once, latest first. */
export function repeatsIn(list: readonly Need[]): Need[] {
  return list.filter((need) => copiesOf(need, list).slice(1).at(-1) === need).toReversed();
}

/** W5. */
export function changeNeed(
  change: Change,
  phase: Hat | Visits,
  seat: SeatId,
  command: CommandOf<"change-need">,
): MaybeRefusal {
  const { state, world } = change;
  const { repeat, instead } = command;
  const adventurer = holderOf(state, "adventurer");
  if (visitsStarted(state)) return refuseLate({ why: "visits-started" });
  if (seat !== adventurer) return refuse({ why: "adventurer-only", adventurer });

  const list = shoppingList(state);
  const clicked = typeof repeat === "number";
  const need = list.findLast((one) => (clicked ? one.moment === repeat : isNamed(one.entry, repeat, world)));
  if (!need) return clicked ? refuseLate({ why: "moment-passed" }) : unknownNeed(repeat, list, world);
  if (copiesOf(need, list).length < 2) return refuse({ why: "not-a-repeat", need: need.entry });

  // A second roll never repeats, or the Adventurer would only have to roll a third time.
  const fresh = possibleNeeds(world, phase.needs);
  const all = possibleNeeds(world);
  const entry = instead === undefined ? pick(world, fresh) : all.find((one) => isNamed(one, instead, world));
  if (!entry) {
    const meant = nearestEntry(instead ?? "", all, world);
    return refuse({ why: "need-not-in-table", meant, examples: fresh.slice(0, 3) });
  }

  change.announce({ type: "need-changed", adventurer, from: need.entry, to: entry });
  need.moment = world.nextMoment();
  need.entry = entry;
  if (instead === undefined) change.forbidUndo("roll");
  return undefined;
}
