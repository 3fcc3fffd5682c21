import { mapTyped } from "../engine/text.ts";
import type { Seat } from "../table/table.ts";
import type { App } from "./app.ts";

const NOBODY = "author-0";

/** For text that leaves the game of these seats: what they wrote is signed by its author, so that erasure still finds it. */
export function signedByAuthors<T>({ store }: App, seats: readonly Seat[], data: T): T {
  return mapTyped(data, (typed) => {
    const writer = seats.find(({ seat }) => seat === typed.by);
    return writer ? { ...typed, by: writer.userId ? store.people.signatureOf(writer.userId) : NOBODY } : typed;
  });
}
