import type { Upgrade } from "../../../engine/rules.ts";
import { fromFormat1 as wildpathFromFormat1 } from "../../wildpath/rules/upgrade.ts";
import { USUAL_BOAT } from "./boat.ts";
import { newIsland } from "./state.ts";

type OldEnding = { ending?: { how: string } };

const endingOf = ({ ending }: OldEnding) => (ending && ending.how !== "stopped" ? ending : null);

/** Format 1 kept the ending in the phase, and counted being stopped as one. */
export const fromFormat1: Upgrade = {
  state(old) {
    const state = wildpathFromFormat1.state(old) as { island: { boat: number | null }; phase: OldEnding };
    // A9: a game keeps its boat round. A lobby had none yet, unless the Director had set one.
    const boat = state.island.boat ?? USUAL_BOAT;
    return { ...state, island: { ...newIsland(USUAL_BOAT), ...state.island, boat, ending: endingOf(state.phase) } };
  },
  event(old) {
    const event = wildpathFromFormat1.event(old) as OldEnding;
    return event.ending ? { ...event, ending: endingOf(event) } : event;
  },
  secret: wildpathFromFormat1.secret,
};
