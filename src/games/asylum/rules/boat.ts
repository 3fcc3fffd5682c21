import type { Verdict } from "../../wildpath/rules/model/refusals.ts";
import { roundOf } from "../../wildpath/rules/model/state.ts";
import type { CommandOf } from "./commands.ts";
import type { Change } from "./model.ts";
import { ownRefusal } from "./refusals.ts";
import type { State } from "./state.ts";

/** A6: the boat lands when this round ends. */
export const USUAL_BOAT = 5;

function hasLanded(state: State): boolean {
  return (roundOf(state)?.number ?? 0) > state.island.boat;
}

/** A6: once the boat has landed, no asset is gained and no complication removed. */
export function checkBoatIsAtSea(state: State): Verdict {
  return hasLanded(state) ? ownRefusal("boat-is-in") : undefined;
}

/** A6: the Director may move the boat until it lands. */
export function moveBoat(change: Change, { to }: CommandOf<"move-boat">): Verdict {
  const { state } = change;
  if (hasLanded(state)) return ownRefusal("boat-has-landed");
  if (!Number.isSafeInteger(to) || to < (roundOf(state)?.number ?? 1)) return ownRefusal("boat-in-the-past");
  state.island.boat = to;
  change.announce({ type: "boat-moved", round: to });
  return undefined;
}
