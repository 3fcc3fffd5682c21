// A quotation's parts, for the files that can show them as blocks of their own.
import { isCodeBlock, type Run, readRuns } from "./runs.ts";

export const QUOTATION = /((?:^> .*(?:\n(?=> )|$))+)/m;
/** Discord draws no quote within a quote, so there a bar starts each of its lines. */
export const INNER_QUOTE = "▎";

export interface Stretch {
  /** Code within a spoiler or a style stays part of its prose. */
  kind: "prose" | "quote" | "code";
  runs: Run[];
}

const isLineEnd = ({ kind, source }: Run) => kind === "text" && source === "\n";

/** Each line end becomes a run of its own. */
function cutAtLineEnds(run: Run): Run[] {
  if (run.kind !== "text") return [run];
  const texts = run.text.split(/(\n)/);
  return run.source.split(/(\n)/).flatMap((source, at) => (source ? { ...run, source, text: texts[at] ?? "" } : []));
}

export function stretchesOf(quotation: string): Stretch[] {
  const stretches: Stretch[] = [];
  let [startsLine, inQuote] = [true, false];
  for (const run of readRuns(quotation.replace(/^> /gm, "")).flatMap(cutAtLineEnds)) {
    const hasBar = startsLine && run.kind === "text" && run.source.startsWith(INNER_QUOTE);
    if (startsLine) inQuote = hasBar;
    startsLine = isLineEnd(run);
    const kind = isCodeBlock(run) && run.styles.length === 1 ? "code" : inQuote ? "quote" : "prose";
    if (kind === "code" || kind !== stretches.at(-1)?.kind) stretches.push({ kind, runs: [] });
    stretches.at(-1)?.runs.push(hasBar ? { ...run, source: run.source.slice(1), text: run.text.slice(1) } : run);
  }
  const shows = (run: Run) => run.source !== "" && !isLineEnd(run);
  return stretches
    .map(({ kind, runs }) => ({ kind, runs: runs.slice(runs.findIndex(shows), runs.findLastIndex(shows) + 1) }))
    .filter(({ runs }) => runs.length > 0);
}

/** Without the line ends next to its fences. */
export function codeIn({ text }: Run): string {
  return text.replace(/^\n+|\n+$/g, "");
}
