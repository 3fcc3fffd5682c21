import type { SeatId } from "../../engine/world.ts";
import type { Table } from "../../table/table.ts";
import type { Words } from "../../ui/words.ts";
import type { App } from "../app.ts";
import { languageFor, wordsIn } from "../languages.ts";

/** For a DM or a reminder: the language that this person chose, or else their Discord's, or else the table's. */
export function wordsFor({ store }: App, { seats, meta }: Table, seat: SeatId): Words {
  const own = seats.find((one) => one.seat === seat);
  const chosen = own?.userId ? store.people.preferences(own.userId).language : null;
  return wordsIn(languageFor(chosen ?? own?.language ?? undefined) ?? meta.language, meta.language);
}
