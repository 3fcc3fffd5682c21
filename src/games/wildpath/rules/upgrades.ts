import type { Upgrade } from "../../../engine/rules.ts";
import { standInFor } from "./names.ts";
import { dropLapsedOffers } from "./offers.ts";
import type { State } from "./state.ts";

/** Format 1 had no stand-in names or credits, and kept a follow-up on offer after it should have lapsed. */
function stateFromFormat1(old: unknown): State {
  const state = structuredClone(old) as State;
  const figures = [...state.cast, ...state.wings, ...state.fallen.map(({ figure }) => figure)];
  for (const figure of figures) {
    if (figure.kind === "character") figure.playedBy = state.phase.name === "lobby" ? [] : [figure.seat];
  }
  state.directors = [state.director.seat];
  state.retired = [];
  dropLapsedOffers(state);
  return JSON.parse(JSON.stringify(state), (key, value) => {
    const isName = value && ["name", "victor", "winner"].includes(key);
    const figure = isName && figures.find(({ name }) => name.by === value.by && name.text === value.text);
    return figure ? { ...value, standIn: standInFor(figure) } : value;
  });
}

export const upgrades: Upgrade[] = [{ state: stateFromFormat1, event: (old) => old, secret: (old) => old }];
