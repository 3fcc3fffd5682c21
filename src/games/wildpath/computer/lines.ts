import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import type { BuiltIn } from "../../../engine/text.ts";
import { freeAbilities } from "../rules/model/cast.ts";
import type { Character } from "../rules/model/state.ts";

// The numbers of the messages in a table of lines.
export const FOUR = [1, 2, 3, 4] as const;
export const SIX = [...FOUR, 5, 6] as const;
export const EIGHT = [...SIX, 7, 8] as const;
export const TWELVE = [...EIGHT, 9, 10, 11, 12] as const;
export const SIXTEEN = [...TWELVE, 13, 14, 15, 16] as const;

/** A game that remembers which lines it has heard, oldest first, passes them along. */
type Memory = ComputerWorld & { heard?: readonly string[] };

/** A line that the table has not heard, or else one of those that it heard longest ago. */
function freshOf(world: Memory, ids: BuiltIn["id"][]): BuiltIn["id"] {
  const { heard = [] } = world;
  const unheard = ids.filter((id) => !heard.includes(id));
  if (unheard.length > 0) return pick(world, unheard);
  const oldestFirst = ids.toSorted((a, b) => heard.indexOf(a) - heard.indexOf(b));
  return pick(world, oldestFirst.slice(0, Math.ceil(ids.length / 3)));
}

export function fresh<N>(world: Memory, numbers: readonly N[], idOf: (number: N) => BuiltIn["id"]): BuiltIn["id"] {
  return freshOf(world, numbers.map(idOf));
}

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
  if (free.length === 0) return fresh(world, SIX, (n) => `wildpath-line-desperate-${n}`);
  return freshOf(
    world,
    free.flatMap((ability) => FOUR.map((number) => `wildpath-line-${ability}-${number}` as const)),
  );
}

export function attackLine(world: ComputerWorld, attacker: Character): BuiltIn {
  return line(attackId(world, attacker), oneIn(world, 2) && fresh(world, TWELVE, (n) => `wildpath-line-remark-${n}`));
}

export function defenceLine(world: ComputerWorld): BuiltIn {
  return line(
    fresh(world, SIXTEEN, (n) => `wildpath-line-defend-${n}`),
    oneIn(world, 2) && fresh(world, EIGHT, (n) => `wildpath-line-retort-${n}`),
  );
}
