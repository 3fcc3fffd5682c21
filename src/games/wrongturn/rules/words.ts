import { isRefusal, refuse } from "../../../engine/outcome.ts";
import { cleanLine, lengthOf, NARRATION_LIMIT, type Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Refusal } from "./model.ts";
import type { WordFault } from "./reasons.ts";
import type { Word } from "./state.ts";

export const WORD_LIMIT = 32;
/** Leaves room for the punctuation of an excited guess at the longest word. */
export const GUESS_LIMIT = 100;

// Unicode gives these no decomposition, although people type them as plain letters all the same.
const PLAIN_LETTERS: Record<string, string> = { Ø: "O", Ł: "L", Đ: "D", Ħ: "H", Ŧ: "T", Æ: "AE", Œ: "OE", ʼ: "" };

/** What is left of a word once case, punctuation, and accents on Latin and Greek letters are set aside. */
export function wordKey(word: string): string {
  return word
    .normalize("NFKD")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[^\p{L}\p{N}\p{M}]\p{M}*/gu, "")
    .replace(/(?<=^|[\p{Script=Latin}\p{Script=Greek}\p{N}])\p{M}+/gu, "")
    .toLowerCase()
    .toUpperCase()
    .replace(/./gu, (letter) => PLAIN_LETTERS[letter] ?? letter);
}

export function wordFault(word: string): WordFault | null {
  if (!wordKey(word)) return "no-letters";
  if (/\s/.test(word)) return "spaces";
  return lengthOf(word) > WORD_LIMIT ? "too-long" : null;
}

/** Punctuation around a guess is no part of it, even after a space, as in the French `café !`. */
export function guessFault(guess: string): WordFault | null {
  if (lengthOf(guess) > GUESS_LIMIT) return "too-long";
  return wordFault(guess.replace(/^[^\p{L}\p{N}]+|[^\p{L}\p{N}\p{M}]+$/gu, ""));
}

export function textOf(word: Word): string {
  return typeof word === "string" ? word : word.text;
}

/** A line of a player's own: a village detail, an offer, or the particulars of a Need. */
export function readLine(input: string, by: SeatId): Typed | Refusal {
  const text = cleanLine(input);
  if (!text) return refuse({ why: "empty-text" });
  return lengthOf(text) > NARRATION_LIMIT ? refuse({ why: "text-too-long" }) : { by, text };
}

export function readOptionalLine(input: string | undefined, by: SeatId): Typed | Refusal | null {
  const line = readLine(input ?? "", by);
  return isRefusal(line) && line.refused.why === "empty-text" ? null : line;
}
