import { ERASED } from "../../../engine/text.ts";
import { checkNameIsFree } from "./cast.ts";
import { type Name, unlessErased } from "./names.ts";
import type { State } from "./state.ts";

/** Erased names are all alike, so each gives way to its stand-in, wherever the state holds a copy. */
export function mendErased(state: State): State {
  const renamed = (erased: Name): Name => {
    const name = unlessErased(erased);
    for (let copy = 2; checkNameIsFree(state, name); copy++) name.text = `${erased.standIn}-${copy}`;
    return name;
  };
  return JSON.parse(JSON.stringify(state), (_key, value) =>
    value?.standIn && value.text === ERASED ? renamed(value) : value,
  );
}
