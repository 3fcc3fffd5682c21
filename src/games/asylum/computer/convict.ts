import { pick } from "../../../engine/chance.ts";
import type { ComputerWorld } from "../../../engine/computer.ts";
import {
  attackId,
  defenceLine,
  EIGHT,
  FOUR,
  fresh,
  line,
  oneIn,
  SIX,
  SIXTEEN,
  TWELVE,
} from "../../wildpath/computer/lines.ts";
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
import type { Command } from "../rules/commands.ts";
import type { SeatView } from "../rules/views.ts";
import { doomedIn } from "../rules/views.ts";
import { rivalsOf, toRob, toWound } from "./targets.ts";

type Position = AnyPosition<SeatView>;
export type Tactics = AnyTactics<SeatView, Command>;

/** An action and its follow-up. */
const FULL_PRICE = 2;

export function attack({ view, world, me, budget }: Position, target = toWound(view.table, world)): Command | null {
  if (!target || canPay(budget, "actions") < FULL_PRICE) return null;
  const deed = me.minor || oneIn(world, 3) ? undefined : attackId(world, me);
  const text = me.minor
    ? line(
        fresh(world, SIXTEEN, (n) => `asylum-line-killer-${n}`),
        oneIn(world, 2) && fresh(world, EIGHT, (n) => `asylum-line-menace-${n}`),
      )
    : line(
        deed ?? fresh(world, TWELVE, (n) => `asylum-line-attack-${n}`),
        oneIn(world, 2) && fresh(world, TWELVE, (n) => `asylum-line-taunt-${n}`),
      );
  return { type: "act", target: target.id, plan: "complication", text };
}

export function steal({ view, world, budget }: Position): Command | null {
  const target = toRob(view.table, world);
  if (!target || canPay(budget, "actions") < FULL_PRICE) return null;
  return {
    type: "act",
    target: target.id,
    plan: "steal",
    text: line(fresh(world, TWELVE, (n) => `asylum-line-steal-${n}`)),
  };
}

/** With no gold to lose, it spends only a die on stopping a thief. */
export const reaction: Tactics["reaction"] = ({ view, world, me, budget }, action) => {
  if (!isAimedAt(view.table, action, me)) return null;
  if (action.plan !== "steal") return defenceLine(world);
  return view.pieces || budget.reactions > 0 ? line(fresh(world, EIGHT, (n) => `asylum-line-guard-${n}`)) : null;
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
  const isQuiet =
    phase.name === "rolling" || (phase.name === "playing" && phase.actions.length + phase.blows.length === 0);
  const isFirstMove = isQuiet && !table.moved.includes(world.seat);
  const rivals = rivalsOf(table, world.seat);
  // The table hears one or two a round, however many sit at it.
  if (!isFirstMove || !isMain(self.character ?? undefined) || !oneIn(world, rivals.length + 1)) return null;
  if (oneIn(world, 5)) return { type: "slip", to: pick(world, rivals).id, real: false };
  if (pieces === 1 && oneIn(world, 6)) return { type: "show" };
  const text = oneIn(world, 3)
    ? line(fresh(world, SIX, (n) => `asylum-line-truce-${n}`))
    : line(
        oneIn(world, pieces ? 4 : 2)
          ? fresh(world, FOUR, (n) => `asylum-line-rich-${n}`)
          : fresh(world, SIX, (n) => `asylum-line-poor-${n}`),
      );
  return { type: "say", text };
}
