import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import type { BuiltIn, Text } from "../../../engine/text.ts";
import { freeAbilities } from "../rules/model/cast.ts";
import { lineKey } from "../rules/model/memory.ts";
import type { Character } from "../rules/model/state.ts";

// The numbers of the messages in a table of lines.
export const FOUR = [1, 2, 3, 4] as const;
export const SIX = [...FOUR, 5, 6] as const;
export const EIGHT = [...SIX, 7, 8] as const;
export const TWELVE = [...EIGHT, 9, 10, 11, 12] as const;
const SIXTEEN = [...TWELVE, 13, 14, 15, 16] as const;
export const TWENTY_FOUR = [...SIXTEEN, 17, 18, 19, 20, 21, 22, 23, 24] as const;

/** With the keys of the lines that the table has heard, oldest first. */
export type Listening = ComputerWorld & { heard?: readonly string[] };

export function unheard<Line extends Text>({ heard = [] }: Listening, lines: Line[]): Line[] {
  return lines.filter((one) => !heard.includes(lineKey(one)));
}

/** A line that the table has not heard, or else one of those that it heard longest ago. */
export function freshLine<Line extends Text>(world: Listening, lines: Line[]): Line {
  const { heard = [] } = world;
  const unused = unheard(world, lines);
  if (unused.length > 0) return pick(world, unused);
  const oldestFirst = lines.toSorted((a, b) => heard.indexOf(lineKey(a)) - heard.indexOf(lineKey(b)));
  return pick(world, oldestFirst.slice(0, Math.ceil(lines.length / 3)));
}

function freshOf(world: Listening, ids: BuiltIn["id"][]): BuiltIn["id"] {
  return freshLine(
    world,
    ids.map((id) => ({ id })),
  ).id;
}

export function fresh<N>(world: Listening, numbers: readonly N[], idOf: (number: N) => BuiltIn["id"]): BuiltIn["id"] {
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
function attackId(world: ComputerWorld, attacker: Character): BuiltIn["id"] {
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
