import { refuse } from "../../../engine/outcome.ts";
import { inLobby } from "../../../engine/rules.ts";
import type { SeatId } from "../../../engine/world.ts";
import { characterOf, playerAt } from "../../wildpath/rules/cast.ts";
import { including } from "../../wildpath/rules/change.ts";
import { hasCharacter } from "../../wildpath/rules/joining.ts";
import type { Reason, Verdict } from "./refusals.ts";
import type { State } from "./state.ts";

/** A1: whoever has directed since Begin, or been defeated, knows too much to take a character. */
export function bar({ island }: State, seat: SeatId): void {
  island.barred = including(island.barred, seat);
}

/** A1: nobody with a character may drop or replace a rival. */
export function checkMayUnseat(state: State, host: SeatId, seat: SeatId): Verdict {
  const areRivals = host !== seat && characterOf(state, host) && characterOf(state, seat);
  return areRivals ? refuse({ why: "rival" }) : undefined;
}

/** A1: only a standing convict can be taken over. */
export function checkMayTakeOver(state: State, from: SeatId, to: SeatId): Verdict {
  if (state.island.barred.includes(to)) return refuse({ why: "barred" });
  return hasCharacter(state, from) ? undefined : refuse({ why: "nothing-to-hand-over" });
}

export function whyNoCharacter(state: State, seat: SeatId): Reason | null {
  return inLobby(state) ? null : { why: playerAt(state, seat) ? "out-for-good" : "only-watching" };
}
