import { distance } from "fastest-levenshtein";
import { isAuthored } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";
import { spellingsOf } from "./entries.ts";
import { type Shop, shopOf } from "./shops.ts";
import type { Word } from "./state.ts";
import { isSameWord, wordKey } from "./words.ts";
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
export function namesAnyShop(guess: string, world: Speller): boolean {
  return WRITTEN_SHOPS.some((shop) => answersTo(shop, world).some((answer) => isSameWord(guess, answer)));
}

function isPluralOf(plural: string, singular: string): boolean {
  return singular.length >= SHORTEST_WITH_PLURAL && [`${singular}s`, `${singular}es`].includes(plural);
}

/** One letter is wrong, missing or extra, or two neighbours have changed places. */
function isTypoOf(typed: string, word: string): boolean {
  const swappedAt = (at: number) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  if (word.length < SHORTEST_WITH_TYPO) return false;
  return distance(typed, word) === 1 || [...word].some((_, at) => swappedAt(at) === typed);
}

/** W16. A typo of a person's word may be another word, so that is left to the seller, unless `noJudge` is there. */
export function isRightGuess(guess: string, word: Word, world: Speller, noJudge = false): boolean {
  const shop = shopOf(word);
  const spellings = spellingsOf(word, world);
  const typed = wordKey(guess);
  const matches = (answer: string) =>
    isSameWord(guess, answer) || isPluralOf(typed, wordKey(answer)) || isPluralOf(wordKey(answer), typed);
  if ((shop ? answersTo(shop, world) : spellings).some(matches)) return true;
  if (isAuthored(word) && !noJudge) return false;
  // Only the table's language, since a typo in one language is often a word in another.
  return isTypoOf(typed, wordKey(spellings[0] ?? "")) && !namesAnyShop(guess, world);
}
