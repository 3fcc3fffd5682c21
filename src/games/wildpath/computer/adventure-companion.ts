import { pick, shuffled } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import type { SceneView } from "../rules/adventure/views.ts";
import { characters, checkNameIsFree, freeAbilities, playerAt } from "../rules/model/cast.ts";
import type { Command } from "../rules/model/commands.ts";
import type { Figure } from "../rules/model/state.ts";
import type { PublicView } from "../rules/views.ts";
import { attackLine, EIGHT, fresh, line } from "./lines.ts";
import { canPay, type Position } from "./playing.ts";

// What a computer companion does differently in an adventure.

export function joinReadyMade(table: PublicView, world: ComputerWorld): Command | null {
  const free = table.adventure?.readyMade.filter(({ name }) => !checkNameIsFree({ state: table, world }, name)) ?? [];
  return free.length > 0 ? { type: "join-ready-made", index: pick(world, free).index } : null;
}

/** Its character is back with the next scene, so it makes no other. */
export function awaitsNextScene({ adventure, fallen }: PublicView, seat: string): boolean {
  return (
    adventure !== null &&
    fallen.some(({ figure, fate }) => fate === "defeated" && figure.kind === "character" && figure.seat === seat)
  );
}

/** One success is enough for a prop, or for a challenge with no abilities. */
function needsComplication({ kind, abilities }: Figure): boolean {
  return kind === "npc" || (kind === "challenge" && abilities.length > 0);
}

function isOneBlowAway(figure: Figure): boolean {
  return figure.kind === "prop" || freeAbilities(figure).length === 0;
}

/** The goal that is nearest to falling, and any lead. The last blow, and so the choice at a fork, is left to people. */
function worthDoing({ view: { table }, world }: Position, { goals, leads }: SceneView): Figure[] {
  const hasPeople = characters(table).some(({ seat }) => !world.isComputer(seat) && !playerAt(table, seat)?.away);
  const [goal] = shuffled(world, goals).sort((a, b) => freeAbilities(a).length - freeAbilities(b).length);
  if (!goal) return [];
  if (!isOneBlowAway(goal)) return [goal, ...leads];
  return hasPeople ? leads : [goal];
}

/** It talks to an opponent until it has been hurt. */
export function pursue(position: Position, scene: SceneView): Command | null {
  const { world, me, budget } = position;
  const actions = canPay(budget, "actions");
  const affordable = worthDoing(position, scene).filter((one) => actions >= (needsComplication(one) ? 2 : 1));
  if (affordable.length === 0) return null;
  const target = pick(world, affordable);
  const manner = target.kind === "npc" ? "parley" : "tackle";
  const text =
    target.kind === "npc" && me.blocked.length > 0
      ? attackLine(world, me)
      : line(fresh(world, EIGHT, (n) => `wildpath-line-${manner}-${n}`));
  return { type: "act", target: target.id, plan: needsComplication(target) ? "complication" : undefined, text };
}
