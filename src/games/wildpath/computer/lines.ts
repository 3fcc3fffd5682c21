import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import type { BuiltIn } from "../../../engine/text.ts";
import { freeAbilities } from "../rules/cast.ts";
import type { Character } from "../rules/state.ts";

// The numbers of the messages in a table of lines.
export const FOUR = [1, 2, 3, 4] as const;
export const SIX = [...FOUR, 5, 6] as const;
export const EIGHT = [...SIX, 7, 8] as const;
export const TWELVE = [...EIGHT, 9, 10, 11, 12] as const;
export const SIXTEEN = [...TWELVE, 13, 14, 15, 16] as const;

/** One or two whole sentences, marked as a computer's. */
export function line(first: BuiltIn["id"], second?: BuiltIn["id"] | false): BuiltIn {
  return second
    ? { id: "wildpath-line.two", args: { first: { id: first }, second: { id: second } } }
    : { id: "wildpath-line", args: { first: { id: first } } };
}

export function oneIn(world: ComputerWorld, chances: number): boolean {
  return world.randomInt(chances) === 0;
}

/** A character fights in the manner of an ability that they still have. */
export function attackId(world: ComputerWorld, attacker: Character): BuiltIn["id"] {
  const free = freeAbilities(attacker);
  if (free.length === 0) return `wildpath-line-desperate-${pick(world, SIX)}`;
  return `wildpath-line-${pick(world, free)}-${pick(world, FOUR)}`;
}

export function attackLine(world: ComputerWorld, attacker: Character): BuiltIn {
  return line(attackId(world, attacker), oneIn(world, 2) && `wildpath-line-remark-${pick(world, TWELVE)}`);
}

export function defenceLine(world: ComputerWorld): BuiltIn {
  return line(
    `wildpath-line-defend-${pick(world, SIXTEEN)}`,
    oneIn(world, 2) && `wildpath-line-retort-${pick(world, EIGHT)}`,
  );
}
