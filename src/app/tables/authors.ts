import { mapAuthored } from "../../engine/text.ts";
import type { Seat } from "../../table/table.ts";
import type { App } from "../app.ts";

const NOBODY = { by: "author-0", text: "" };

/**
 * For text that leaves the game of these seats: what they wrote is signed by its author, so that erasure still finds it.
 * An erasure that is under way would not find the copy, so the words of whoever is being erased stay behind.
 */
export function signedByAuthors<T>({ store: { people } }: App, seats: readonly Seat[], data: T): T {
  return mapAuthored(data, (typed) => {
    const writer = seats.find(({ seat }) => seat === typed.by);
    if (writer?.userId) return { ...typed, by: people.signatureOf(writer.userId) };
    return writer || people.isErasedAuthor(typed.by) ? { ...typed, ...NOBODY } : typed;
  });
}
