import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import { SHORTEST_RUN } from "../../wildpath/computer/directing.ts";
import { oneIn } from "../../wildpath/computer/lines.ts";
import {
  type Position as AnyPosition,
  type Tactics as AnyTactics,
  canPay,
  isAimedAt,
  mend,
  prepare,
  reachForItem,
} from "../../wildpath/computer/playing.ts";
import { isMain } from "../../wildpath/rules/model/cast.ts";
import { runOf } from "../../wildpath/rules/model/memory.ts";
import type { Character } from "../../wildpath/rules/model/state.ts";
import { type ActionView, isShielded } from "../../wildpath/rules/views.ts";
import type { Command } from "../rules/commands.ts";
import { isOnTheBrink } from "../rules/mountain.ts";
import type { PublicView, SeatView } from "../rules/views.ts";
import { doomedIn } from "../rules/views.ts";
import { rivalsOf, toRob, toWound } from "./targets.ts";
import { lineAgainst, lineOf } from "./voices.ts";

type Position = AnyPosition<SeatView>;
export type Tactics = AnyTactics<SeatView, Command>;

/** An action and its follow-up. */
const FULL_PRICE = 2;

export function attack({ view, world, me, budget }: Position, target = toWound(view.table, world, me)): Command | null {
  if (!target || canPay(budget, "actions") < FULL_PRICE) return null;
  const text = lineAgainst(view.table, world, me, "acts", target);
  return { type: "act", target: target.id, plan: "complication", text };
}

export function steal({ view, world, me, budget }: Position): Command | null {
  const target = toRob(view.table, world, me);
  if (!target || canPay(budget, "actions") < FULL_PRICE) return null;
  return { type: "act", target: target.id, plan: "steal", text: lineAgainst(view.table, world, me, "steals", target) };
}

function couldDefeat(table: PublicView, { target, plan }: ActionView, me: Character): boolean {
  return (
    target?.id === me.id && (plan ?? "complication") === "complication" && isOnTheBrink(me) && !isShielded(table, me)
  );
}

/**
 * Unless its life is at stake, it stops a player no more often than a Director would. With no gold to lose, it spends
 * only a die on a thief.
 */
export const reaction: Tactics["reaction"] = ({ view, world, me, budget }, action) => {
  const { table } = view;
  if (!isAimedAt(table, action, me)) return null;
  const isTime = action.actor.kind !== "character" || runOf(table.memory, action.actor.seat) >= SHORTEST_RUN;
  const isWorthIt = action.plan !== "steal" || view.pieces || budget.reactions > 0;
  return couldDefeat(table, action, me) || (isWorthIt && isTime) ? lineOf(world, me, "reacts") : null;
};

function finishOff(position: Position): Command | null {
  const { view, world } = position;
  const weak = doomedIn(view.table).filter(({ seat }) => seat !== world.seat);
  return weak.length > 0 ? attack(position, pick(world, weak)) : null;
}

/** It fights, steals and looks after itself. Abilities also pay for reactions, so it seldom spends its last. */
export const CONVICT: Tactics = {
  reaction,
  initiative(position) {
    const { view, world, me, play, budget } = position;
    const urgent = mend(position) ?? finishOff(position) ?? reachForItem(position);
    if (urgent || play.done.includes(me.seat)) return urgent;
    const isSpare = canPay(budget, "actions") - (budget.reactions > 0 ? 0 : 1) >= FULL_PRICE;
    if (!isSpare) return null;
    const wantsGold = view.table.spared !== me.id && oneIn(world, 2);
    return (
      (me.blocked[0] || oneIn(world, 2) ? prepare(position) : null) ??
      (wantsGold ? null : attack(position)) ??
      steal(position)
    );
  },
};

/** A8: a killer has nothing to keep anything for. */
export const KILLER: Tactics = { reaction, initiative: (position) => attack(position) };

/** Talk before its first move of a round: a claim that may be false, a gift that is, or a look at real gold. */
export function bluff({ table, self, pieces }: SeatView, world: ComputerWorld): Command | null {
  const { phase } = table;
  const me = self.character ?? undefined;
  const isQuiet =
    phase.name === "rolling" || (phase.name === "playing" && phase.actions.length + phase.blows.length === 0);
  const isFirstMove = isQuiet && !table.moved.includes(world.seat);
  const rivals = rivalsOf(table, world.seat);
  // The table hears one or two a round, however many sit at it.
  if (!isFirstMove || !isMain(me) || !oneIn(world, rivals.length + 1)) return null;
  if (oneIn(world, 5)) return { type: "slip", to: pick(world, rivals).id, real: false };
  if (pieces === 1 && oneIn(world, 6)) return { type: "show" };
  const claim = oneIn(world, pieces ? 4 : 2) ? "boasts" : "pleads";
  return { type: "say", text: lineOf(world, me, oneIn(world, 2) ? "talks" : claim) };
}
