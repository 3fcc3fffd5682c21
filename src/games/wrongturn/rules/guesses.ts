import { isAuthored, isTypoOf } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";
import { spellingsOf } from "./entries.ts";
import type { WordFault } from "./refusals.ts";
import { type Shop, shopOf } from "./shops.ts";
import type { Word } from "./state.ts";
import { guessFault, isSameWord, wordKey } from "./words.ts";
import { WRITTEN_SHOPS } from "./written-shops.ts";

type Speller = Pick<World, "spellings">;

/** In a shorter word, one wrong letter too often makes another word. */
const SHORTEST_WITH_TYPO = 5;
const SHORTEST_WITH_PLURAL = 3;

/** A shop's word and the others that count, in every language. */
function answersTo({ id }: Shop, world: Speller): string[] {
  return [...world.spellings(id), ...world.spellings(`${id}.also`).flatMap((list) => list.split(","))];
}

/** It is right for some shop, so saying so tells nothing about this one. */
function namesAnyShop(guess: string, world: Speller): boolean {
  return WRITTEN_SHOPS.some((shop) => answersTo(shop, world).some((answer) => isSameWord(guess, answer)));
}

/** W16. */
export function faultInGuess(guess: string, world: Speller): WordFault | null {
  const fault = guessFault(guess);
  return fault === "spaces" && namesAnyShop(guess, world) ? null : fault;
}

function isPluralOf(plural: string, singular: string): boolean {
  return singular.length >= SHORTEST_WITH_PLURAL && [`${singular}s`, `${singular}es`].includes(plural);
}

/** W16. A typo of a person's word may be another word, so that is left to the seller, unless that is a computer. */
export function isRightGuess(guess: string, word: Word, world: Speller, computerSells: boolean): boolean {
  const shop = shopOf(word);
  const spellings = spellingsOf(word, world);
  const typed = wordKey(guess);
  const matches = (answer: string) =>
    isSameWord(guess, answer) || isPluralOf(typed, wordKey(answer)) || isPluralOf(wordKey(answer), typed);
  if ((shop ? answersTo(shop, world) : spellings).some(matches)) return true;
  if (isAuthored(word) && !computerSells) return false;
  // Only the table's language, since a typo in one language is often a word in another.
  const meant = wordKey(spellings[0] ?? "");
  return meant.length >= SHORTEST_WITH_TYPO && isTypoOf(typed, meant) && !namesAnyShop(guess, world);
}
