// A saved character as it is stored, outside any game. Every later release must still read this shape.
import { z } from "zod";
import { faceSchema } from "../../../../engine/faces.ts";
import { textSchema, typedSchema } from "../../../../engine/schemas.ts";
import { isAuthored, nameKey, type Text } from "../../../../engine/text.ts";
import { abilitySchema } from "./abilities.ts";
import { type Growth, growthSchema } from "./campaign-state.ts";

export const savedCharacterSchema = z.object({
  /** Where they were made, which tells them from a namesake. */
  origin: z.string().default(""),
  name: typedSchema,
  face: faceSchema,
  abilities: z.array(abilitySchema),
  description: typedSchema.nullable(),
  item: textSchema.nullable(),
  /** What two tables each gave them is here twice, so that one table can take back only its own. */
  growth: growthSchema,
});

export type SavedCharacter = z.infer<typeof savedCharacterSchema>;

type Item = Growth["items"][number];

const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);

function keyOf(name: Text): string {
  return isAuthored(name) ? nameKey(name.text) : name.id;
}

export function sameName(one: Text | null, other: Text): boolean {
  return one !== null && keyOf(one) === keyOf(other);
}

/** Each ability once, and each item once with all that any copy of it has. */
export function withoutRepeats({ abilities, items }: Growth): Growth {
  const distinct = new Map<string, Item>();
  for (const { name, abilities: own } of items) {
    const known = distinct.get(keyOf(name))?.abilities ?? [];
    distinct.set(keyOf(name), { name, abilities: [...new Set([...known, ...own])] });
  }
  return growthSchema.parse({ abilities: [...new Set(abilities)], items: [...distinct.values()] });
}

/** One copy more of whatever was gained between `before` and `after`, and one fewer of whatever was lost. */
function withChanges<T>(saved: T[], before: T[], after: T[]): T[] {
  const less = (all: T[], some: T[]) =>
    some.reduce((left, one) => (left.includes(one) ? left.toSpliced(left.lastIndexOf(one), 1) : left), all);
  return [...less(saved, less(before, after)), ...less(after, before)];
}

function mergedItems(saved: Item[], before: Item[], after: Item[]): Item[] {
  const items = [...saved];
  const like = (item: Item) => (other: Item) => sameName(other.name, item.name);
  for (const old of before) {
    const now = after.find(like(old));
    if (now && isSame(now.abilities, old.abilities)) continue;
    const exact = items.findLastIndex((one) => like(old)(one) && isSame(one.abilities, old.abilities));
    const at = exact < 0 ? items.findLastIndex(like(old)) : exact;
    const [stored] = at < 0 ? [] : items.splice(at, 1);
    if (now)
      items.push(stored ? { ...stored, abilities: withChanges(stored.abilities, old.abilities, now.abilities) } : now);
  }
  return [...items, ...after.filter((now) => !before.some(like(now)))];
}

/** What is `saved` already of a character who is saved again whole. Taken as `before`, it makes that save only add. */
function sharedWith(saved: SavedCharacter, now: SavedCharacter): SavedCharacter {
  const { abilities, items } = withoutRepeats(saved.growth);
  const own = (name: Text) => (sameName(saved.item, name) ? saved.abilities.slice(0, 1) : null);
  const shared = now.growth.items.flatMap(({ name, abilities: held }) => {
    const known = items.find((one) => sameName(one.name, name))?.abilities ?? (held.length === 1 ? own(name) : null);
    return known ? { name, abilities: held.filter((one) => known.includes(one)) } : [];
  });
  return {
    ...now,
    growth: { abilities: now.growth.abilities.filter((one) => abilities.includes(one)), items: shared },
  };
}

export function mergeCharacter(stored: unknown, old: unknown, played: unknown): SavedCharacter {
  const [saved, after] = [savedCharacterSchema.parse(stored), savedCharacterSchema.parse(played)];
  const before = old ? savedCharacterSchema.parse(old) : sharedWith(saved, after);
  const changed = Object.entries(after).filter(
    ([field, value]) => !isSame(value, before[field as keyof SavedCharacter]),
  );
  const growth = {
    abilities: withChanges(saved.growth.abilities, before.growth.abilities, after.growth.abilities),
    items: mergedItems(saved.growth.items, before.growth.items, after.growth.items),
  };
  return { ...saved, ...Object.fromEntries(changed), growth };
}
