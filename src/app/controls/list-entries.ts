import { cleanLine, cleanProse, nameKey } from "../../engine/text.ts";

// A bullet or a tick box. "-40 degrees" and "*Very* quiet" keep their beginnings.
const BULLET = /^(?:[•◦▪▫‣⁃∙·●○■□]\s*|[-*+–—>](?:\s+|$)|[-*–—](?=\p{L}[^*]*$))?(?:\[[ xX]?\]\s+)?/u;
const NUMBER = /^(?:#(\d+)[.):]?\s+|\(?(\d+)(?:[.):](?!\d)|\s+[-–—]\s|\t)\s*)/u;
// "1." and "2)" are always a list's. "#1 Dad Mug" and "2001: A Space Odyssey" may well be entries.
const PLAIN_NUMBER = /^\d{1,3}(?:[.)](?:\s|$)|\t)/;

function numberOf(line: string | undefined): number {
  const found = line?.match(NUMBER);
  return Number(found?.[1] ?? found?.[2]);
}

/** One entry a line, however the list was pasted. A line that is already one of the `saved` entries is not touched. */
export function parseEntries(typed: string, saved: readonly string[] = []): string[] {
  const lines = cleanProse(typed).split("\n").filter(Boolean);
  const unbulleted = lines.map((line) => line.replace(BULLET, ""));
  const numbers = lines.map((line, at) => (saved.includes(line) ? Number.NaN : numberOf(unbulleted[at])));
  return unbulleted
    .map((line, at) => {
      const asTyped = lines[at] ?? "";
      if (saved.includes(asTyped)) return asTyped;
      const number = numberOf(line);
      const counted = PLAIN_NUMBER.test(line) || numbers[at - 1] === number - 1 || numbers[at + 1] === number + 1;
      return cleanLine(counted ? line.replace(NUMBER, "").replace(BULLET, "") : line);
    })
    .filter(nameKey);
}

/** Of entries with the same name, the first. */
export function withoutRepeats(entries: readonly string[]): string[] {
  const keys = entries.map(nameKey);
  return entries.filter((_, at) => keys.indexOf(keys[at] ?? "") === at);
}
