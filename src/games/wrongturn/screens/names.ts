import { isAuthored, type Text } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Reader } from "../../../ui/game.ts";
import { lines, type Markup, md, signed } from "../../../ui/markup.ts";
import { type Block, type Speaker, speech } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { everyoneIn, faceOf, npcsOf } from "../rules/cast.ts";
import { countCopies } from "../rules/entries.ts";
import type { Entry, Player, Role } from "../rules/state.ts";
import type { PublicView } from "../rules/views.ts";

export function names(seats: readonly SeatId[], { t, name }: Reader, joinedBy: "and" | "or" = "and"): Markup {
  return t.list(
    seats.map((seat) => name(seat)),
    joinedBy,
  );
}

const CAST_ORDER = ["adventurer", "mayor", "npc"] as const;

/** Who has a part, and then who had it earlier. A Mayor is not listed again among the NPCs. */
function credited(role: Role, players: Player[], former: Player[], { t, name }: Reader) {
  const holders = (among: Player[]) => among.filter((player) => player.role === role).map((player) => player.seat);
  const now = holders(players);
  const listedAlready = role === "npc" ? npcsOf({ players }) : now;
  const earlier = [...new Set(holders(former))].filter((seat) => !listedAlready.includes(seat));
  return [
    ...now.map((seat) => ({ seat, credit: md`${name(seat)}` })),
    ...earlier.map((seat) => ({ seat, credit: t("wrongturn-earlier", { name: name(seat) }) })),
  ];
}

export function castList(players: Player[], former: Player[], reader: Reader): Markup {
  const { t } = reader;
  const line = (role: Role) => {
    const all = credited(role, players, former, reader).map(({ credit }) => credit);
    return all.length > 0 && md`- ${t(`wrongturn-cast-${role}`, { count: all.length, names: t.list(all) })}`;
  };
  return lines(...CAST_ORDER.map(line));
}

/** For telling what has happened: a person is named as themselves, whoever has their seat at the time of reading. */
export function storyReader(reader: Reader): Reader {
  return { ...reader, name: (seat) => reader.credit(seat, "person") };
}

function personIn(view: PublicView, seat: SeatId, { credit }: Reader): Speaker {
  return { name: credit(seat, "person"), face: faceOf(view, seat) };
}

/** W30. People come before shopkeepers, since a seat's own lines are shown as its first speaker's. */
export function speakers(view: PublicView, reader: Reader): (Speaker & { seat: SeatId })[] {
  const people = everyoneIn(view).map((seat) => ({ seat, ...personIn(view, seat, reader) }));
  const shopkeepers = people.flatMap((person) => {
    const name = view.shopkeepers[person.seat];
    return name ? [{ ...person, name }] : [];
  });
  return [...people, ...shopkeepers];
}

export function castWithFaces(view: PublicView, reader: Reader): Block[] {
  const { t } = reader;
  return CAST_ORDER.flatMap((role) =>
    credited(role, view.players, view.former, storyReader(reader)).map(({ seat, credit }) => {
      const shopkeeper = role !== "adventurer" && view.shopkeepers[seat];
      const names = shopkeeper ? t("wrongturn-as-shopkeeper", { name: credit, shopkeeper }) : credit;
      return speech(t, personIn(view, seat, reader), null, t(`wrongturn-cast-${role}`, { count: 1, names }));
    }),
  );
}

export function needNames(needs: readonly Entry[], t: Words, joinedBy: "and" | "or" = "and"): Markup {
  const counted = countCopies(needs).map(({ entry, copies }) => t("wrongturn-counted-need", { need: entry, copies }));
  return t.list(counted, joinedBy);
}

export function described(entry: Entry, t: Words): Markup {
  if (isAuthored(entry)) return md`**${t.of(entry)}**`;
  return t("wrongturn-described", { name: entry, about: t(`${entry.id}.about`) });
}

/** A server's own village is a whole line, too long to put in a sentence. */
export function placeName(village: Entry): Text {
  return isAuthored(village) ? { id: "wrongturn-title" } : village;
}

export function cardRange(limit: number): { lowest: string; highest: string } {
  return { lowest: signed(-limit), highest: signed(limit) };
}

/** A set of cards that is legal for this many NPCs. */
export function exampleDeal(npcs: number): string {
  return Array.from({ length: npcs }, (_, index) => signed(index === 0 ? npcs - 1 : -1)).join(", ");
}
