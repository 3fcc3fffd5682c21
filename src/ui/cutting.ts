import { escapeLineStart, literalSource } from "./escaping.ts";
import { Markup } from "./markup.ts";
import { betweenMarks, type Run, readRuns, writeRuns } from "./runs.ts";

const QUOTE = "> ";
// For the quote mark, and the escape, that a part may gain at its start.
const ROOM_AT_START = QUOTE.length + 1;

/** The pieces that must not be cut: a character with its escape, an emoji, a timestamp, a link that fits. */
function piecesOf(run: Run, limit: number): Run[] {
  const tooLong = run.kind === "link" && run.source.length > limit / 2;
  if (run.kind !== "text" && run.kind !== "code" && !tooLong) return [run];
  const whole = tooLong ? literalSource(run.text) : run.source;
  return (whole.match(/\\\S|./gsu) ?? []).map((source) => ({ ...run, source }));
}

function countThatFit(pieces: readonly Run[], room: number, lineEndLength: number): number {
  let used = 0;
  const over = pieces.findIndex(({ source, styles }, at) => {
    const opened = styles.filter((style) => !pieces[at - 1]?.styles.includes(style));
    // `betweenMarks` may add a character to the two marks.
    used += opened.reduce(
      (sum, { mark }) => sum + 2 * mark.length + 1,
      source === "\n" ? lineEndLength : source.length,
    );
    return used > room;
  });
  return over < 0 ? pieces.length : Math.max(over, 1);
}

/** At a line's end if there is one, or else at a space. */
function placeToCut(pieces: readonly Run[], fit: number): number {
  if (fit === pieces.length) return fit;
  const gaps = ["\n", " "].map((gap) => pieces.slice(0, fit + 1).findLastIndex(({ source }) => source === gap));
  return gaps.find((at) => at > 0) ?? fit;
}

function trimmed(pieces: readonly Run[]): Run[] {
  const shows = ({ source }: Run) => source.trim() !== "";
  return pieces.slice(Math.max(pieces.findIndex(shows), 0), pieces.findLastIndex(shows) + 1);
}

/** What was in the middle of a line may now be at the start of one, with or without a style's mark before it. */
function written(pieces: readonly Run[], startsLine: boolean): string {
  const guarded = (source: string) => (startsLine ? source : escapeLineStart(source));
  const run = ({ kind, source }: Run, at: number) => (at === 0 && kind === "text" ? guarded(source) : source);
  return guarded(writeRuns(pieces, { run, style: betweenMarks }));
}

/** Parts of at most `limit` characters. A spoiler, a style or a quotation that is cut goes on in the next part. */
export function cutToFit(markup: Markup, limit: number): Markup[] {
  if (markup.source.length <= limit) return markup.source.trim() ? [markup] : [];
  const lines = markup.source.split("\n");
  const prefix = lines.every((line) => line.startsWith(QUOTE)) ? QUOTE : "";
  const unquoted = lines.map((line) => line.slice(prefix.length)).join("\n");

  const parts: Markup[] = [];
  let rest = trimmed(readRuns(unquoted).flatMap((run) => piecesOf(run, limit)));
  let startsLine = true;
  while (rest.length > 0) {
    const end = placeToCut(rest, countThatFit(rest, limit - ROOM_AT_START, prefix.length + 1));
    const source = written(trimmed(rest.slice(0, end)), startsLine);
    parts.push(new Markup(prefix + source.replaceAll("\n", `\n${prefix}`)));
    startsLine = rest[end]?.source === "\n";
    rest = trimmed(rest.slice(end));
  }
  return parts;
}
