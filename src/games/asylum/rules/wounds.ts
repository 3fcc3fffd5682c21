import { isMain } from "../../wildpath/rules/model/cast.ts";
import { including } from "../../wildpath/rules/model/change.ts";
import type { Verdict } from "../../wildpath/rules/model/refusals.ts";
import { type Figure, playOf, roundOf } from "../../wildpath/rules/model/state.ts";
import { checkCanGainAsset } from "../../wildpath/rules/round/successes.ts";
import { noteWrong } from "./grudges.ts";
import type { Change } from "./model.ts";
import { ownRefusal } from "./refusals.ts";
import type { State } from "./state.ts";

export const LAST_SAFE_ROUND = 2;

/** A7: in rounds 1 and 2 a convict takes at most one complication a round. */
export function checkMayComplicate(state: State, target: Figure): Verdict {
  const isEarly = (roundOf(state)?.number ?? 0) <= LAST_SAFE_ROUND;
  return isEarly && state.island.wounded.includes(target.id) ? ownRefusal("wounded-already") : undefined;
}

/** A5: a convict who wounds, defeats or robs a rival gains an asset free, if they could have bought one. */
export function gainUpperHand(change: Change, convict: Figure | undefined): void {
  const { state, world, rulings } = change;
  const play = playOf(state);
  if (!play || !isMain(convict) || checkCanGainAsset(play, convict, rulings)) return;
  const name = { id: "asylum-upper-hand" } as const;
  play.gainedAsset.push(convict.id);
  convict.assets.push({ id: world.nextMoment(), name });
  change.announce({ type: "asset-gained", name: convict.name, asset: name, paid: null });
}

export function noteWound(change: Change, target: Figure, by: Figure | undefined): void {
  if (!by) return;
  noteWrong(change.state, target, by);
  if (!isMain(target)) return;
  const { island } = change.state;
  island.wounded = including(island.wounded, target.id);
  gainUpperHand(change, by);
}
