import type { SeatId } from "../../../engine/world.ts";
import type { People } from "../../../ui/game.ts";
import { listed, type Markup, md, signed } from "../../../ui/markup.ts";
import type { Entry, Role, Setup, Word } from "../rules/state.ts";
import { distinct, isNamed, nameOf } from "../rules/village.ts";
import { textOf } from "../rules/words.ts";

/** Every button's label, so that a sentence which names a button names it right. */
export const LABELS = {
  peek: "Peek",
  join: "Join as NPC",
  adventurer: "Be the Adventurer",
  mayor: "Be the Mayor",
  begin: "Begin",
  words: "Write words",
  numbers: "Write numbers",
  detail: "Add a detail",
  reroll: "New village",
  repeats: "Swap a repeat",
  rollNeed: "Roll again",
  plan: "Choose the Need",
  offer: "Record offer",
  guess: "Guess the word",
  noGuess: "No guess",
  accept: "Accept",
  decline: "Decline",
  close: "Close enough",
  reveal: "Reveal",
  revealEarly: "End the game and reveal…",
  visit: (name: string) => `Visit ${name}`,
} as const;

export const PARTS: Record<Role, string> = { npc: "an NPC", mayor: "the Mayor", adventurer: "the Adventurer" };

export const RATING_NOTES: Record<Setup["rating"], string> = {
  family: "fit for all ages",
  teen: "cheeky at worst",
  adult: "for grown-ups",
};

/** A set of cards that is legal for this many NPCs. */
export function exampleDeal(npcs: number): string {
  return Array.from({ length: npcs }, (_, index) => signed(index === 0 ? npcs - 1 : -1)).join(", ");
}

export function names(seats: readonly SeatId[], people: People, word: "and" | "or" = "and"): Markup {
  return listed(
    seats.map((seat) => people.name(seat)),
    word,
  );
}

/** A server's own entry stays typed text, so that a spoiler in it stays hidden. */
export function entryName(entry: Entry): Markup {
  return md`${"name" in entry ? entry.name : entry}`;
}

export function entryNames(entries: readonly Entry[], word: "and" | "or" = "and"): Markup {
  const counted = distinct(entries, (entry) => entry).map((entry) => {
    const times = entries.filter((other) => isNamed(other, nameOf(entry))).length;
    return md`**${entryName(entry)}**${times > 1 && (times === 2 ? " (twice)" : ` (${times} times)`)}`;
  });
  return listed(counted, word);
}

export function described(entry: Entry): Markup {
  return "name" in entry ? md`**${entry.name}.** ${entry.about}` : md`**${entry}**`;
}

/** A word or a guess, letter for letter: as a spoiler or a timestamp it could not be read or guessed. */
export function asTyped(word: Word): Markup {
  return md`${textOf(word)}`;
}

/** A server's own village is a whole line, too long to drop into a sentence. */
export function placeName(village: Entry): string {
  return "name" in village ? village.name : "Wrongturn";
}

/** Varies a line without chance, so that a retried post says what the first one said. */
export function inTurn<T>(options: readonly [T, ...T[]], turn: number): T {
  return options[turn % options.length] ?? options[0];
}
