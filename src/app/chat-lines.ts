// Which chat lines belong to a story, and whose they are.
import { cleanProse, nameKey, type Text } from "../engine/text.ts";
import type { SeatId } from "../engine/world.ts";
import { holderAt, wasSeated } from "../table/chat.ts";
import { seatOfUser, userInSeat } from "../table/table.ts";
import type { Reader } from "../ui/game.ts";
import type { Speaker } from "../ui/screen.ts";
import type { StoredTable } from "./load.ts";
import type { ChatLine } from "./request.ts";

const OUT_OF_CHARACTER = /^(\/\/|\(\()/;
const TAG_IN_FRONT = /^\s*[[({【].*?[\])}】]/;
const START_OF_TAG = /[\s|([{【•·]/g;

/** The words of a line, unless it has none or is marked as out of character. */
export function inCharacter({ text }: ChatLine): string | undefined {
  const prose = cleanProse(text);
  return prose && !OUT_OF_CHARACTER.test(prose) ? prose : undefined;
}

/** A proxy bot often adds a tag, as in "Brak | The Crew". These are the names that it may have started from, longest first. */
function untagged(posted: string): string[] {
  return [posted, posted.replace(TAG_IN_FRONT, "")].flatMap((name) => [
    name,
    ...[...name.matchAll(START_OF_TAG)].reverse().map(({ index }) => name.slice(0, index)),
  ]);
}

/** Everyone whom a table's chat can come from. */
export class Cast {
  readonly speakers: (Speaker & { seat: SeatId })[];
  readonly #table: StoredTable;
  readonly #keys: string[];

  constructor(table: StoredTable, reader: Reader) {
    const all = table.game.screens.speakers(table.rules.publicView(table.state), reader);
    const plain = (name: string | Text) => (typeof name === "string" ? name : reader.t.plainOf(name));
    this.#table = table;
    this.speakers = all.filter(({ seat }) => userInSeat(table, seat));
    this.#keys = this.speakers.map(({ name }) => nameKey(plain(name)));
  }

  /** Who a seat's own lines are shown as. The Director's are never an NPC's. */
  playedBy(seat: SeatId): Speaker | undefined {
    const directs = this.#table.rules.director(this.#table.state) === seat;
    return this.speakers.find((one) => one.seat === seat && (!directs || typeof one.name === "string"));
  }

  /** The seat that said a line and, if it was proxied, as whom. */
  authorOf({ author, proxied, saidAt }: ChatLine): { seat: SeatId; as?: Speaker } | undefined {
    const table = this.#table;
    if (!proxied) {
      const seat = seatOfUser(table, author.id);
      return seat ? { seat } : undefined;
    }
    const key = untagged(author.name)
      .map(nameKey)
      .find((one) => one && this.#keys.includes(one));
    const as = key ? this.speakers[this.#keys.indexOf(key)] : undefined;
    if (!as) return undefined;
    const holder = holderAt(table, as.seat, saidAt);
    if (!userInSeat(table, holder)) return undefined;
    // From before its player came, the line may be that of an erased person whose character had the same name.
    const erasedWasThere = table.seats.some(
      ({ seat, userId, computer }) => !userId && computer === null && wasSeated(table, seat, saidAt),
    );
    return erasedWasThere && !wasSeated(table, holder, saidAt) ? undefined : { seat: holder, as };
  }
}
