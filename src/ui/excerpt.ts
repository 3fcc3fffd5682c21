import type { Markup } from "./markup.ts";
import { readRuns, SPOILER, writeRuns } from "./runs.ts";

/** The start of it as one line of plain text. A notification cannot hide a spoiler, so its words are left out. */
export function excerpt({ source }: Markup, longest: number): string {
  const runs = readRuns(source.replace(/^(> |-# )/gm, ""));
  const whole = writeRuns(runs, {
    run: ({ text }) => text,
    style: (mark, inside) => (mark === SPOILER ? "▒▒▒" : inside),
  });
  const line = whole.replace(/\s+/g, " ").trim();
  return line.length > longest ? `${line.slice(0, longest).replace(/ \S*$|[\uD800-\uDBFF]$/, "")}…` : line;
}
