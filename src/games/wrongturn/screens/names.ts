import { isTyped, type Text } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Reader } from "../../../ui/game.ts";
import { lines, type Markup, md, signed } from "../../../ui/markup.ts";
import type { Words } from "../../../ui/words.ts";
import { npcsOf } from "../rules/cast.ts";
import { countCopies } from "../rules/entries.ts";
import type { Entry, Player, Role } from "../rules/state.ts";

export function names(seats: readonly SeatId[], { t, name }: Reader, joinedBy: "and" | "or" = "and"): Markup {
  return t.list(
    seats.map((seat) => name(seat)),
    joinedBy,
  );
}

/** Who has each part, and then who had it earlier. A Mayor is not listed again among the NPCs. */
export function castList(players: Player[], former: Player[], { t, name }: Reader): Markup {
  const line = (role: Role) => {
    const holders = (among: Player[]) => among.filter((player) => player.role === role).map((player) => player.seat);
    const now = holders(players);
    const listedAlready = role === "npc" ? npcsOf({ players }) : now;
    const earlier = [...new Set(holders(former))].filter((seat) => !listedAlready.includes(seat));
    const all = [
      ...now.map((seat) => name(seat)),
      ...earlier.map((seat) => t("wrongturn-earlier", { name: name(seat) })),
    ];
    return all.length > 0 && t(`wrongturn-cast-${role}`, { count: all.length, names: t.list(all) });
  };
  return lines(line("adventurer"), line("mayor"), line("npc"));
}

export function needNames(needs: readonly Entry[], t: Words, joinedBy: "and" | "or" = "and"): Markup {
  const counted = countCopies(needs).map(({ entry, copies }) => t("wrongturn-counted-need", { need: entry, copies }));
  return t.list(counted, joinedBy);
}

export function described(entry: Entry, t: Words): Markup {
  if (isTyped(entry)) return md`**${t.of(entry)}**`;
  return t("wrongturn-described", { name: entry, about: t(`${entry.id}.about`) });
}

/** A server's own village is a whole line, too long to put in a sentence. */
export function placeName(village: Entry): Text {
  return isTyped(village) ? { id: "wrongturn-title" } : village;
}

export function cardRange(limit: number): { lowest: string; highest: string } {
  return { lowest: signed(-limit), highest: signed(limit) };
}

export function cardQuality(card: number): "good" | "bad" | "neutral" {
  return card > 0 ? "good" : card < 0 ? "bad" : "neutral";
}

/** A set of cards that is legal for this many NPCs. */
export function exampleDeal(npcs: number): string {
  return Array.from({ length: npcs }, (_, index) => signed(index === 0 ? npcs - 1 : -1)).join(", ");
}
