import { isRefusal, refuse } from "../../../engine/outcome.ts";
import { foldSpelling } from "../../../engine/spelling.ts";
import { type Authored, CUSTOM_EMOJI, cleanLine, lengthOf, NARRATION_LIMIT } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Refusal } from "./model.ts";
import type { WordFault } from "./refusals.ts";

export const WORD_LIMIT = 32;
/** Leaves room for the punctuation of an excited guess at the longest word. */
export const GUESS_LIMIT = 100;

/** What is left of a word once punctuation, emoji and all that `foldSpelling` folds are set aside. */
export function wordKey(word: string): string {
  return foldSpelling(word.replace(CUSTOM_EMOJI, "")).replace(/[^\p{L}\p{N}\p{M}]\p{M}*|\p{Me}/gu, "");
}

/** German and Nordic writers spell these out when a keyboard lacks them, where others leave the mark off. */
const SPELLED_OUT: Record<string, string> = { ä: "ae", ö: "oe", ü: "ue", ø: "oe", å: "aa" };

function spelledOut(word: string): string {
  return word.normalize("NFC").replace(/./gu, (letter) => SPELLED_OUT[letter.toLowerCase()] ?? letter);
}

/** W16. */
export function isSameWord(one: string, other: string): boolean {
  return wordKey(one) === wordKey(other) || wordKey(spelledOut(one)) === wordKey(spelledOut(other));
}

/** W7. */
export function wordFault(word: string): WordFault | null {
  if (!wordKey(word)) return "no-letters";
  if (/\s/.test(word)) return "spaces";
  return lengthOf(word) > WORD_LIMIT ? "too-long" : null;
}

/** W16: punctuation or emoji around a guess is no part of it, even after a space, as in the French `café !`. */
export function guessFault(guess: string): WordFault | null {
  if (lengthOf(guess) > GUESS_LIMIT) return "too-long";
  return wordFault(guess.replace(CUSTOM_EMOJI, "").replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, ""));
}

/** A line of a player's own: a village detail, an offer, or the particulars of a Need. */
export function readLine(input: string, by: SeatId): Authored | Refusal {
  const text = cleanLine(input);
  if (!text) return refuse({ why: "empty-text" });
  return lengthOf(text) > NARRATION_LIMIT ? refuse({ why: "text-too-long" }) : { by, text };
}

export function readOptionalLine(input: string | undefined, by: SeatId): Authored | Refusal | null {
  const line = readLine(input ?? "", by);
  return isRefusal(line) && line.refused.why === "empty-text" ? null : line;
}
