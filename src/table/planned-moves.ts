import type { PlannedMove } from "../engine/rules.ts";
import type { Pace, World } from "../engine/world.ts";
import type { Meta } from "./meta.ts";
import { isComputer, type Table } from "./table.ts";

const MINUTE = 60_000;

/** As long as a person might take, in milliseconds. */
const LONGEST_DELAY: Record<Pace, number> = { live: 15_000, voice: 10_000, post: 180 * MINUTE };

function wanted(table: Table): PlannedMove<unknown>[] {
  return table.meta.pause ? [] : table.rules.plannedMoves(table.state).filter(({ seat }) => !isComputer(table, seat));
}

const isSame = (one: { seat: string; key: string }) => (other: typeof one) =>
  one.seat === other.seat && one.key === other.key;

/** When each planned move is to be made. One that has a time keeps it, unless a clock would now run out first. */
export function timesOfPlannedMoves(table: Table, world: Pick<World, "now" | "randomInt">): Meta["planned"] {
  const { pace, clocks, planned } = table.meta;
  const firstClock = Math.min(...clocks.map(({ due }) => due));
  const longest = Math.max(Math.min(LONGEST_DELAY[pace], (firstClock - world.now) / 2), 0);
  return wanted(table).map(({ seat, key }) => {
    const known = planned.find(isSame({ seat, key }));
    if (known && known.due <= Math.min(firstClock, world.now + LONGEST_DELAY[pace])) return known;
    return { seat, key, due: world.now + Math.round((longest * (200 + world.randomInt(800))) / 1000) };
  });
}

/** The first planned move whose time has come. */
export function plannedMoveDue(table: Table, through: number): PlannedMove<unknown> | undefined {
  const [first] = table.meta.planned.filter(({ due }) => due <= through).sort((a, b) => a.due - b.due);
  return first && wanted(table).find(isSame(first));
}
