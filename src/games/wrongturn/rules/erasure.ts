import { ERASED } from "../../../engine/text.ts";
import { NEEDS } from "../tables/needs.ts";
import { VILLAGES } from "../tables/villages.ts";
import type { Entry, Need, State } from "./state.ts";
import { isNamed, nameOf } from "./village.ts";

function isErased(entry: Entry): boolean {
  return nameOf(entry) === ERASED;
}

function mendNeeds(needs: Need[]): Need[] {
  const spares = NEEDS.filter((spare) => !needs.some((need) => isNamed(need.entry, spare.name)));
  return needs.map((need) => (isErased(need.entry) ? { ...need, entry: spares.shift() ?? NEEDS[0] } : need));
}

/** Erased words leave the hat, and a server's erased village or Need gives way to one of ours. */
export function mendErased(state: State): State {
  if (state.phase !== "hat" && state.phase !== "visits") return state;
  const village = {
    ...state.village,
    entry: isErased(state.village.entry) ? VILLAGES[0] : state.village.entry,
    details: state.village.details.filter((detail) => !isErased(detail)),
  };
  const mended = { ...state, village, needs: mendNeeds(state.needs) };
  return mended.phase === "hat" ? mended : { ...mended, hat: mended.hat.filter((word) => !isErased(word)) };
}
