import { isAuthored, nameKey, nearestName } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";
import type { Entry, Word } from "./state.ts";

type Speller = Pick<World, "spellings">;

/** Built-in text has a spelling in each language, and any of them may be typed. */
export function spellingsOf(text: Entry | Word, world: Speller): string[] {
  return isAuthored(text) ? [text.text] : world.spellings(text.id);
}

export function isNamed(entry: Entry, name: string, world: Speller): boolean {
  return spellingsOf(entry, world).map(nameKey).includes(nameKey(name));
}

export function nearestEntry(typed: string, entries: readonly Entry[], world: Speller): Entry | undefined {
  const names = entries.flatMap((entry) => spellingsOf(entry, world));
  const name = nearestName(typed, names);
  return name === undefined ? undefined : entries.find((entry) => isNamed(entry, name, world));
}

/** The entries that share no name with any of the `others`. */
export function without(entries: readonly Entry[], others: readonly Entry[], world: Speller): Entry[] {
  if (entries.length === 0 || others.length === 0) return [...entries];
  const keysOf = (entry: Entry) => spellingsOf(entry, world).map(nameKey);
  const taken = new Set(others.flatMap(keysOf));
  return entries.filter((entry) => !keysOf(entry).some((key) => taken.has(key)));
}

/** Equal for two copies of a Need. Spellings can be ignored: a server's Need with a name of ours is never rolled. */
export function entryKey(entry: Entry): string {
  return isAuthored(entry) ? nameKey(entry.text) : entry.id;
}

/** The entries grouped with their copies, in the order that each first appears. */
export function countCopies(entries: readonly Entry[]): { entry: Entry; copies: number }[] {
  const counts = new Map<string, { entry: Entry; copies: number }>();
  for (const entry of entries) {
    const count = counts.get(entryKey(entry)) ?? { entry, copies: 0 };
    counts.set(entryKey(entry), { ...count, copies: count.copies + 1 });
  }
  return [...counts.values()];
}

export function distinct(entries: readonly Entry[]): Entry[] {
  return countCopies(entries).map(({ entry }) => entry);
}
