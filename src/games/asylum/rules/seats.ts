import { refuse } from "../../../engine/outcome.ts";
import { inLobby } from "../../../engine/rules.ts";
import type { SeatId } from "../../../engine/world.ts";
import { characterOf, isMain, playerAt } from "../../wildpath/rules/model/cast.ts";
import { including } from "../../wildpath/rules/model/change.ts";
import type { Reason, Verdict } from "../../wildpath/rules/model/refusals.ts";
import { hasCharacter } from "../../wildpath/rules/people/joining.ts";
import { isBetweenParts } from "./killers.ts";
import { ownReason, ownRefusal } from "./refusals.ts";
import type { State } from "./state.ts";

/** A1: whoever has directed since Begin, or been defeated, knows too much to take a character. */
export function bar({ island }: State, seat: SeatId): void {
  island.barred = including(island.barred, seat);
}

/** A1: after Begin, no convict may drop a rival, make them away, or replace one who is not away. */
export function checkMayUnseat(state: State, host: SeatId, seat: SeatId, how: "drop" | "replace" | "sit-out"): Verdict {
  if (inLobby(state) || (how === "replace" && playerAt(state, seat)?.away)) return undefined;
  const areRivals = host !== seat && isMain(characterOf(state, host)) && isMain(characterOf(state, seat));
  return areRivals ? ownRefusal("rival") : undefined;
}

/** A1: only a standing convict or killer can be taken over. */
export function checkMayTakeOver(state: State, from: SeatId, to: SeatId): Verdict {
  if (state.island.barred.includes(to)) return ownRefusal("barred");
  return hasCharacter(state, from) ? undefined : refuse({ why: "nothing-to-hand-over" });
}

export function whyNoCharacter(state: State, seat: SeatId): Reason | undefined {
  if (inLobby(state)) return undefined;
  if (!isBetweenParts(state, seat)) return ownReason("only-watching");
  return ownReason(state.island.onlookers.includes(seat) ? "looking-on" : "killer-next-round");
}
