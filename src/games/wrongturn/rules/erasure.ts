import { produce } from "immer";
import { isErased } from "../../../engine/text.ts";
import { NEEDS, VILLAGES } from "./content.ts";
import { entryKey } from "./entries.ts";
import type { State } from "./state.ts";

/** Erased words, guesses, details and names are removed, and one of ours replaces a server's erased village or Need. */
export function mendErased(state: State): State {
  return produce(state, ({ phase, shopkeepers, audience }) => {
    for (const bet of audience.bets) if (bet.word && isErased(bet.word)) bet.word = null;
    for (const [seat, name] of Object.entries(shopkeepers)) if (isErased(name)) delete shopkeepers[seat];
    if (phase.name === "lobby") phase.details = phase.details.filter((detail) => !isErased(detail));
    if (phase.name === "lobby" || phase.name === "over") return;
    const { village, needs } = phase;
    if (isErased(village.entry)) village.entry = VILLAGES[0] ?? village.entry;
    village.details = village.details.filter((detail) => !isErased(detail));
    for (const need of needs.filter(({ entry }) => isErased(entry))) {
      need.entry = NEEDS.find(({ id }) => !needs.some(({ entry }) => entryKey(entry) === id)) ?? need.entry;
    }
    if (phase.name === "visits") phase.hat = phase.hat.filter((word) => !isErased(word));
  });
}
