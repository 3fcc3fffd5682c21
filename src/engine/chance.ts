import type { World } from "./world.ts";

type Dice = Pick<World, "randomInt">;

export function pick<T>(dice: Dice, items: readonly T[]): T {
  const item = items[dice.randomInt(items.length)];
  if (item === undefined) throw new RangeError("There is nothing to pick from");
  return item;
}

export function shuffled<T>(dice: Dice, items: readonly T[]): T[] {
  const left = [...items];
  return items.flatMap(() => left.splice(dice.randomInt(left.length), 1));
}
