import type { ComputerWorld } from "../../../engine/computer.ts";
import { freeAbilities, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import type { Character } from "../../wildpath/rules/model/state.ts";
import type { PublicView } from "../rules/views.ts";

/** Chance is worth up to this many hearts, so that nobody can be sure who is next. */
const WHIM = 3;

function best(
  world: ComputerWorld,
  convicts: Character[],
  worth: (convict: Character) => number,
): Character | undefined {
  return convicts
    .map((convict) => ({ convict, score: worth(convict) + (world.randomInt(1000) / 1000) * WHIM }))
    .sort((a, b) => b.score - a.score)[0]?.convict;
}

export function rivalsOf(table: PublicView, seat: string): Character[] {
  return mainCharacters(table).filter((convict) => convict.seat !== seat);
}

/** The weak, and whoever the mountain spared: above all for a convict, who would inherit their gold. */
export function toWound(table: PublicView, world: ComputerWorld): Character | undefined {
  const wantsGold = mainCharacters(table).some(({ seat }) => seat === world.seat);
  const open = rivalsOf(table, world.seat).filter(({ id }) => !table.shielded.includes(id));
  return best(
    world,
    open,
    (one) => (one.id === table.spared ? (wantsGold ? WHIM : 1) : 0) - freeAbilities(one).length - one.assets.length,
  );
}

/** Whoever the mountain spared has gold, and those with few abilities have few reactions. */
export function toRob(table: PublicView, world: ComputerWorld): Character | undefined {
  return best(
    world,
    rivalsOf(table, world.seat),
    (one) => (one.id === table.spared ? 2 * WHIM : 0) - freeAbilities(one).length,
  );
}
