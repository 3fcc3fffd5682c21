import { isErased } from "../../../engine/text.ts";
import { checkNameIsFree } from "./cast.ts";
import { type Speller, standInName } from "./names.ts";
import type { State } from "./state.ts";

/** Erased names are all alike, so each gives way to its stand-in, wherever the state holds a copy. */
export function mendErased(state: State, world: Speller): State {
  return JSON.parse(JSON.stringify(state), (_key, value) => {
    if (!value?.standIn || !isErased(value)) return value;
    const { kind, number } = value.standIn;
    let name = standInName({ kind, number });
    for (let copy = 2; checkNameIsFree({ state, world }, name); copy++)
      name = standInName({ kind, number: `${number}-${copy}` });
    return name;
  });
}
