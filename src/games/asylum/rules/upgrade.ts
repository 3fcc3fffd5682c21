import type { Upgrade } from "../../../engine/rules.ts";
import { fromFormat1 as wildpathFromFormat1 } from "../../wildpath/rules/upgrade.ts";

type OldEnding = { ending?: { how: string } };

const endingOf = ({ ending }: OldEnding) => (ending && ending.how !== "stopped" ? ending : null);

/** Format 1 kept the ending in the phase, and counted being stopped as one. */
export const fromFormat1: Upgrade = {
  state(old) {
    const state = wildpathFromFormat1.state(old) as { island: object; phase: OldEnding };
    return { ...state, island: { ...state.island, ending: endingOf(state.phase) } };
  },
  event(old) {
    const event = wildpathFromFormat1.event(old) as OldEnding;
    return event.ending ? { ...event, ending: endingOf(event) } : event;
  },
  secret: wildpathFromFormat1.secret,
};
