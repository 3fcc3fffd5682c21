import { isErased } from "../../../../engine/text.ts";
import { checkNameIsFree } from "../model/cast.ts";
import { type Speller, standInName } from "../model/names.ts";
import type { State } from "../model/state.ts";

/** Erased names are all alike, so each gives way to its stand-in, wherever the state holds a copy. */
function withStandIns<S extends State>(state: S, world: Speller): S {
  return JSON.parse(JSON.stringify(state), (_key, value) => {
    if (!value?.standIn || !isErased(value)) return value;
    const { kind, number } = value.standIn;
    let name = standInName({ kind, number });
    for (let copy = 2; checkNameIsFree({ state, world }, name); copy++)
      name = standInName({ kind, number: `${number}-${copy}` });
    return name;
  });
}

/** Whispers and preparations that have lost all their words are dropped. */
export function mendErased<S extends State>(state: S, world: Speller): S {
  const items = state.backstage.items.filter(({ name, text, notes }) =>
    [name, text, notes].some((words) => words && !isErased(words)),
  );
  const whispers = state.whispers.filter(({ text }) => !isErased(text));
  return withStandIns({ ...state, backstage: { ...state.backstage, items }, whispers }, world);
}
