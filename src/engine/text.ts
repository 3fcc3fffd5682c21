/**
 * Text that a person wrote. Everything typed is stored in this shape and no other, in states, events and whispers
 * alike, because erasure finds a person's words by looking for it.
 */
export interface Typed {
  /** A seat id, or the id of whoever wrote an entry in a server's list. */
  by: string;
  text: string;
}

export const ERASED = "(erased)";
export const NAME_LIMIT = 40;
export const NARRATION_LIMIT = 1500;

// Control characters, and the direction overrides that would turn the bot's own words around.
const UNPRINTABLE = /[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069\u200b\ufeff]|\p{Cs}/gu;

/** Text of several lines, with line ends made alike and stray blanks gone. */
export function cleanProse(input: string): string {
  return input
    .replace(/\r\n?|[\u2028\u2029]/g, "\n")
    .replace(UNPRINTABLE, "")
    .split("\n")
    .map((line) => line.trim())
    .join("\n")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

export function cleanLine(input: string): string {
  return cleanProse(input).replace(/\s+/g, " ");
}

/** In code points, as Discord counts. */
export function lengthOf(text: string): number {
  return [...text].length;
}

/** Names with the same key are the same name. Phones curl apostrophes, so those count alike too. */
export function nameKey(name: string): string {
  return cleanLine(name).normalize("NFKC").toUpperCase().toLowerCase().replace(/[‘’]/g, "'");
}

/** A copy of stored data with everything that `author` wrote blanked. */
export function blankWritings<T>(data: T, author: string): T {
  return JSON.parse(JSON.stringify(data), (_key, value) =>
    value?.by === author && typeof value.text === "string" ? { ...value, text: ERASED } : value,
  );
}
