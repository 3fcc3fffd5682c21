import type { ComputerWorld } from "../../../engine/computer.ts";
import { freeAbilities, isMain, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import type { Character, Figure } from "../../wildpath/rules/model/state.ts";
import { hasGrudge } from "../rules/grudges.ts";
import type { PublicView } from "../rules/views.ts";

/** Chance is worth up to this many hearts, so that nobody can be sure who is next. */
const WHIM = 3;
/** A grudge is worth this many. */
const GRUDGE = 2;

function best(
  table: PublicView,
  world: ComputerWorld,
  attacker: Figure,
  convicts: Character[],
  worth: (convict: Character) => number,
): Character | undefined {
  const scoreOf = (convict: Character) =>
    worth(convict) + (hasGrudge(table, attacker, convict) ? GRUDGE : 0) + (world.randomInt(1000) / 1000) * WHIM;
  return convicts.map((convict) => ({ convict, score: scoreOf(convict) })).sort((a, b) => b.score - a.score)[0]
    ?.convict;
}

export function rivalsOf(table: PublicView, seat: string): Character[] {
  return mainCharacters(table).filter((convict) => convict.seat !== seat);
}

/** The weak, and whoever the mountain spared: above all for a convict, who would inherit their gold. */
export function toWound(table: PublicView, world: ComputerWorld, attacker: Figure): Character | undefined {
  const wantsGold = isMain(attacker);
  const open = rivalsOf(table, world.seat).filter(({ id }) => !table.shielded.includes(id));
  return best(
    table,
    world,
    attacker,
    open,
    (one) => (one.id === table.spared ? (wantsGold ? WHIM : 1) : 0) - freeAbilities(one).length - one.assets.length,
  );
}

/** Whoever the mountain spared has gold, and those with few abilities have few reactions. */
export function toRob(table: PublicView, world: ComputerWorld, thief: Figure): Character | undefined {
  return best(
    table,
    world,
    thief,
    rivalsOf(table, world.seat),
    (one) => (one.id === table.spared ? 2 * WHIM : 0) - freeAbilities(one).length,
  );
}
