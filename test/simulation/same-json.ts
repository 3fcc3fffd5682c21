import { isDeepStrictEqual } from "node:util";

/** The order of keys may differ, in a state that has been read from the store. */
export function isSameJson(one, other) {
  return one === other || isDeepStrictEqual(JSON.parse(one), JSON.parse(other));
}
