import { distance } from "fastest-levenshtein";

import type { MessageId } from "./message-ids.ts";
import { foldSpelling } from "./spelling.ts";

/**
 * Text that a person wrote. Everything typed is stored in this shape and no other, in states, events and secrets
 * alike, because erasure finds a person's words by looking for it.
 */
export interface Authored {
  /** A seat or, for what was written outside this game, an author. */
  by: string;
  /** Empty once it has been erased. */
  text: string;
}

/** Text of ours, such as a village. It is stored by its id in the catalogue, so it can be read in any language. */
export interface BuiltIn {
  id: MessageId;
  args?: Record<string, string | number | Text>;
}

export type Text = Authored | BuiltIn;

export function isAuthored(text: Text): text is Authored {
  return "by" in text;
}

export function isErased(text: Text): boolean {
  return isAuthored(text) && text.text === "";
}

export const NAME_LIMIT = 40;
export const NARRATION_LIMIT = 1500;

// Control characters, and the direction overrides that would turn the bot's own words around.
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\u200b\ufeff]|\p{Cs}/gu;

/** As Discord finds one: a fence, perhaps a language, and at least one character of code. */
export const CODE_BLOCK = /```(?:[\w+.#-]+\n)?\n*[^\n][\s\S]*?```/;
const CODE_OR_BLANKS = new RegExp(`${CODE_BLOCK.source}|\\s+`, "g");

/** Text of several lines, with line ends made alike and stray blanks gone. A block of code keeps its indents. */
export function cleanProse(input: string): string {
  return input
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(UNPRINTABLE, "")
    .replace(CODE_OR_BLANKS, (found) =>
      found.startsWith("`") || !found.includes("\n") ? found : found.replace(/[^\n]/g, "").slice(0, 2),
    )
    .trim();
}

export function cleanLine(input: string): string {
  return cleanProse(input).replace(/\s+/g, " ");
}

/** A server's own emoji, as Discord sends it: `<:grin:123456789012345678>`. The group is its name. */
export const CUSTOM_EMOJI = /<a?:(\w{2,32}):\d{17,20}>/g;

/** In code points, as Discord counts, except that a custom emoji is one character, as its writer sees it. */
export function lengthOf(text: string): number {
  return [...text.replace(CUSTOM_EMOJI, "e")].length;
}

const HAS_LETTERS = /[\p{L}\p{N}]/u;
const EMOJI_NAME = /:(?!\d+:)\w{2,32}:/g;
// Punctuation and spaces tell numbers apart: "-1" and "1", "1.5" and "15".
const NAME_PARTS = /[\p{L}\p{N}]\p{M}*|\+|(?<=^|\s)-(?=\d)|(?<=\d)[-.,:/ ](?=\d)/gu;

/**
 * Names with the same key are the same name. Beyond `foldSpelling`, spaces, punctuation and emoji do not count,
 * unless the name has nothing else. The key is empty if nobody could see the name.
 */
export function nameKey(name: string): string {
  const folded = foldSpelling(cleanLine(name).replace(CUSTOM_EMOJI, ":$1:"));
  const key = folded.replace(EMOJI_NAME, "").match(NAME_PARTS)?.join("") ?? "";
  return HAS_LETTERS.test(key) ? key : folded.replace(/\s/g, "");
}

/** The name that was probably meant by one that matches none: a slip of a letter or two away, or typed in part. */
export function nearestName(typed: string, names: readonly string[]): string | undefined {
  const wanted = nameKey(typed);
  if (!HAS_LETTERS.test(wanted)) return undefined;
  const slipsAllowed = Math.min(Math.ceil(wanted.length / 3), wanted.length - 1);
  const near = names.flatMap((name) => {
    const key = nameKey(name);
    const slips = distance(wanted, key);
    const slipsInPart = key.includes(wanted) ? 0 : distance(wanted, key.slice(0, wanted.length));
    return slips <= slipsAllowed || slipsInPart < slipsAllowed ? [{ name, slips }] : [];
  });
  return near.sort((one, other) => one.slips - other.slips)[0]?.name;
}

/** One letter is wrong, missing or extra, or two neighbours have changed places. */
export function isTypoOf(typed: string, word: string): boolean {
  const swappedAt = (at: number) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2);
  return distance(typed, word) === 1 || [...word].some((_, at) => swappedAt(at) === typed);
}

/** A copy of stored data, with each `Authored` in it changed. */
export function mapAuthored<T>(data: T, change: (typed: Authored) => Authored): T {
  return JSON.parse(JSON.stringify(data), (_key, value) =>
    typeof value?.by === "string" && typeof value.text === "string" ? change(value) : value,
  );
}

export function blankWritings<T>(data: T, author: string): T {
  return mapAuthored(data, (typed) => (typed.by === author ? { ...typed, text: "" } : typed));
}
