// Which chat lines belong to a story, and whose they are.
import { cleanProse, nameKey, type Text } from "../../engine/text.ts";
import type { SeatId } from "../../engine/world.ts";
import { holderAt, wasSeated } from "../../table/chat.ts";
import { seatOfUser, userInSeat } from "../../table/table.ts";
import type { Reader } from "../../ui/game.ts";
import { mentionsIn, type Names, withNamedMentions } from "../../ui/mentions.ts";
import type { Speaker } from "../../ui/screen.ts";
import type { ChatLine } from "../request.ts";
import type { StoredTable } from "../tables/load.ts";

/**
 * Signs a saved line that was proxied under a name outside the cast. Discord does not say who typed it, so it is
 * erased with anyone at that table.
 */
export const UNKNOWN_WRITER = "unknown";

const TAG_IN_FRONT = /^\s*[[({【].*?[\])}】]/;
const START_OF_TAG = /[\s|([{【•·/\\~,:;–—-]|\p{Extended_Pictographic}/gu;
const BETWEEN_TAGS = /[|•·:»]|\s[/~–—-]+\s|\p{Extended_Pictographic}/u;

/**
 * A proxy bot often adds a tag, as in "Brak-he/him" or "Crew | Brak". These are the names that it may have started
 * from, likeliest first. After a tag a name must stand alone, or "Grizzle | Brak Fans" would be Brak.
 */
function untagged(posted: string): string[] {
  const withEndsCut = (name: string) => [
    name,
    ...[...name.matchAll(START_OF_TAG)].reverse().map(({ index }) => name.slice(0, index)),
  ];
  const afterTags = posted.split(BETWEEN_TAGS).flatMap((part) => [part, part.replace(/[[({【].*/, "")]);
  return [...withEndsCut(posted), ...withEndsCut(posted.replace(TAG_IN_FRONT, "")), ...afterTags];
}

/** A nickname that the server has given goes before the name that came with the message. */
export function withFoundNames<Line extends ChatLine>(line: Line, found: Names): Line {
  const names = mentionsIn(line.text).flatMap(({ id }) => (found[id] ? [[id, found[id]]] : []));
  return names.length > 0 ? { ...line, names: { ...line.names, ...Object.fromEntries(names) } } : line;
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
    return this.erasedWasThere(saidAt) && !wasSeated(table, holder, saidAt) ? undefined : { seat: holder, as };
  }

  /** Whether someone who has since been erased was playing then. */
  erasedWasThere(at: number): boolean {
    const table = this.#table;
    return table.seats.some(({ seat, userId, computer }) => !userId && computer === null && wasSeated(table, seat, at));
  }

  /** The name that the rest of the story gives this person. */
  nameOfUser(userId: string): string | undefined {
    return this.#table.seats.find((one) => one.userId === userId)?.name ?? undefined;
  }

  /** Words from a line, as they are kept: tidy, and with names in place of people's ids. */
  proseOf(words: string, { names }: ChatLine): string {
    return cleanProse(withNamedMentions(words, (kind, id) => (kind === "user" && this.nameOfUser(id)) || names?.[id]));
  }
}
