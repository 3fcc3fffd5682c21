import { pick } from "../../../engine/chance.ts";
import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { nameKey, nearestName } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { NEEDS } from "../tables/needs.ts";
import { VILLAGES } from "../tables/villages.ts";
import { holderOf, unvisited } from "./cast.ts";
import { type CommandOf, isLate, moved, type Outcome, type Refusal } from "./model.ts";
import { DETAIL_LIMIT, type Entry, type Hat, type Need, type State, type Visits } from "./state.ts";
import { readLine } from "./words.ts";

export const VILLAGE_LIST = "villages";
export const NEED_LIST = "needs";

export function nameOf(entry: Entry): string {
  return "name" in entry ? entry.name : entry.text;
}

export function isNamed(entry: Entry, name: string): boolean {
  return nameKey(nameOf(entry)) === nameKey(name);
}

/** The first of each name. */
export function distinct<T>(items: readonly T[], entryOf: (item: T) => Entry): T[] {
  const keys = items.map((item) => nameKey(nameOf(entryOf(item))));
  return items.filter((_, index) => keys.indexOf(keys[index] ?? "") === index);
}

function without(table: readonly Entry[], taken: readonly Entry[]): Entry[] {
  return table.filter((entry) => !taken.some((other) => isNamed(entry, nameOf(other))));
}

/** Our Needs and the server's own, but for those already `taken`. */
export function needTable(lists: Pick<World, "serverList">, taken: readonly Entry[] = []): Entry[] {
  const all = distinct<Entry>([...NEEDS, ...lists.serverList(NEED_LIST)], (entry) => entry);
  return without(all, taken);
}

export function rollVillage(world: World, taken: readonly Entry[] = []): Entry {
  return pick(world, without([...VILLAGES, ...world.serverList(VILLAGE_LIST)], taken));
}

export function rollNeed(world: World): Need {
  return { moment: world.nextMoment(), entry: pick(world, needTable(world)) };
}

/** One Need for each shop still to visit. That of an empty shop comes back if the seat is filled. */
export function shoppingList(state: State): Need[] {
  if (state.phase === "visits") return state.needs.slice(0, unvisited(state).length);
  return state.phase === "hat" ? state.needs : [];
}

/** The Need that is on the list with one more shop open, and not without it. */
export function extraNeed(withShop: State, withoutShop: State): Entry | null {
  if (withShop.phase !== withoutShop.phase) return null;
  return shoppingList(withShop)[shoppingList(withoutShop).length]?.entry ?? null;
}

function nearestEntry(typed: string, entries: readonly Entry[]): Entry | undefined {
  const name = nearestName(typed, entries.map(nameOf));
  return entries.find((entry) => nameOf(entry) === name);
}

export function unknownNeed(typed: string, list: readonly Need[]): Refusal {
  const needs = list.map((need) => need.entry);
  return refuse({ why: "unknown-need", meant: nearestEntry(typed, needs), needs });
}

/** The last copy of each Need that is on the list more than once. */
export function repeatsIn(needs: readonly Need[]): Need[] {
  const firsts = distinct(needs, (need) => need.entry);
  return distinct(needs.filter((need) => !firsts.includes(need)).toReversed(), (need) => need.entry);
}

export function hasSetOut(state: Hat | Visits): boolean {
  return state.phase === "visits" && state.visits.length > 0;
}

export function rerollVillage(
  state: Hat | Visits,
  seat: SeatId,
  command: CommandOf<"roll-village">,
  world: World,
): Outcome {
  const mayor = holderOf(state, "mayor");
  if (hasSetOut(state)) return refuseLate({ why: "visits-started" });
  if (seat !== mayor) return refuse({ why: "mayor-only", mayor, chore: "village" });
  if (isLate(command, state.village.moment)) return refuseLate({ why: "moment-passed" });

  // The details stay: they are other people's writing, and the Mayor has no power.
  const village = { ...state.village, moment: world.nextMoment(), entry: rollVillage(world, [state.village.entry]) };
  return moved({ ...state, village }, [{ type: "village-rolled", mayor, village: village.entry }], "roll");
}

export function addDetail(state: Hat | Visits, seat: SeatId, command: CommandOf<"add-detail">): Outcome {
  if (state.village.details.length >= DETAIL_LIMIT) return refuse({ why: "too-many-details" });
  const detail = readLine(command.text, seat);
  if (isRefusal(detail)) return detail;
  const village = { ...state.village, details: [...state.village.details, detail] };
  return moved({ ...state, village }, [{ type: "detail-added", detail }]);
}

export function changeNeed(
  state: Hat | Visits,
  seat: SeatId,
  { repeat, instead }: CommandOf<"change-need">,
  world: World,
): Outcome {
  const adventurer = holderOf(state, "adventurer");
  if (hasSetOut(state)) return refuseLate({ why: "visits-started" });
  if (seat !== adventurer) return refuse({ why: "adventurer-only", adventurer });

  const list = shoppingList(state);
  const listed = list.map((need) => need.entry);
  const clicked = typeof repeat === "number";
  const old = list.findLast((need) => (clicked ? need.moment === repeat : isNamed(need.entry, repeat)));
  if (!old) return clicked ? refuseLate({ why: "moment-passed" }) : unknownNeed(repeat, list);
  if (listed.filter((entry) => isNamed(entry, nameOf(old.entry))).length < 2) {
    return refuse({ why: "not-a-repeat", need: old.entry });
  }

  // A second roll never repeats, or the Adventurer would only have to roll a third time.
  const fresh = needTable(
    world,
    state.needs.map((need) => need.entry),
  );
  const entry = instead === undefined ? pick(world, fresh) : needTable(world).find((one) => isNamed(one, instead));
  if (!entry) {
    const meant = nearestEntry(instead ?? "", needTable(world));
    return refuse({ why: "need-not-in-table", meant, examples: fresh.slice(0, 3) });
  }

  const needs = state.needs.map((need) => (need === old ? { moment: world.nextMoment(), entry } : need));
  const seal = instead === undefined ? "roll" : null;
  return moved({ ...state, needs }, [{ type: "need-changed", adventurer, from: old.entry, to: entry }], seal);
}
