// What people typed, written as Discord markdown that can harm nothing around it.
import { CUSTOM_EMOJI } from "../engine/text.ts";
import {
  betweenMarks,
  endsBeforeSpace,
  type Run,
  readLiteralRuns,
  readRuns,
  splitIntoLines,
  writeRuns,
} from "./runs.ts";

// discord.js's escapeMarkdown lets through quotes, subtext, mentions, second links and long runs of asterisks.
const ANYWHERE = /[\\*_~|`[\]<]|:(?=\/|[\w+-]+:)|&(?=#?\w+;)|@(?=everyone|here)/g;
const LINE_MARK = String.raw`([^\S\n]*\d*)([#>]|(?<!\d)[-+=](?=[-=\s#]|$)|(?<=\d)[.)](?=\s|$))`;
const AT_START = new RegExp(`^${LINE_MARK}`);
const AFTER_LINE_END = new RegExp(`(?<=\n)${LINE_MARK}`, "g");

// Nothing that is more than text in a name can be written without one of these.
const MORE_THAN_TEXT = /\|\||<|:\/\//;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/** So that what begins a line is no heading, list or quote. */
export function escapeLineStart(source: string): string {
  return source.replace(AT_START, "$1\\$2");
}

function escaped(text: string, mayStartLine = true): string {
  const source = text.replace(ANYWHERE, "\\$&").replace(AFTER_LINE_END, "$1\\$2");
  return mayStartLine ? escapeLineStart(source) : source;
}

/** Without the isolates, a right-to-left name pulls the numbers and names beside it into its own order. */
function isolated(source: string): string {
  if (!RIGHT_TO_LEFT.test(source)) return source;
  return source.replace(/.+/g, "\u2068$&\u2069");
}

function sourceOfRun(run: Run, at: number): string {
  if (run.kind !== "text") return run.source;
  return escaped(run.text, at === 0 || run.styles.length > 0);
}

/** In angle brackets, which readers do not see, an address cannot run on into what follows. */
function bracketedLink({ text }: Run): string {
  return /[>*|]/.test(text) ? escaped(text) : `<${text}>`;
}

/** Every character as it is, except that a custom emoji is drawn. */
export function literalSource(text: string): string {
  if (!text.includes("<")) return isolated(escaped(text));
  const emoji = text.match(CUSTOM_EMOJI) ?? [];
  // Splitting leaves each emoji's name at an odd place.
  const parts = text.split(CUSTOM_EMOJI).map((part, at) => (at % 2 ? emoji[(at - 1) / 2] : escaped(part, at === 0)));
  return isolated(parts.join(""));
}

/** For within a line of ours: spoilers, emoji, links and timestamps work, and other marks are shown. */
export function inlineSource(text: string): string {
  if (!MORE_THAN_TEXT.test(text)) return isolated(escaped(text));
  // Line by line, since a heading, a list item or small print would end in the middle of a longer spoiler.
  const lines = splitIntoLines(readLiteralRuns(text)).map((line) =>
    writeRuns(line, {
      run: (run, at) => (run.kind === "link" ? bracketedLink(run) : sourceOfRun(run, at)),
      style: betweenMarks,
    }),
  );
  return isolated(lines.join("\n"));
}

/** For its writer to copy: all of it is shown, and a spoiler is hidden between its own bars. */
export function copyableSource(text: string): string {
  const bars = escaped("||");
  return writeRuns(readLiteralRuns(text), {
    run: (run) => escaped(run.source),
    style: (mark, inside) => `${bars}${betweenMarks(mark, inside)}${bars}`,
  });
}

/** For a component of its own: all well-formed inline markup works as it does in chat. */
export function proseSource(text: string): string {
  return writeRuns(readRuns(text), {
    run: (run, at, runs) =>
      run.kind === "link" && !endsBeforeSpace(runs, at) ? bracketedLink(run) : sourceOfRun(run, at),
    style: betweenMarks,
  });
}

/** For labels, menus and autocomplete, where Discord draws no markup and so could not hide a spoiler. */
export function plainText(text: string): string {
  if (!MORE_THAN_TEXT.test(text)) return text;
  return writeRuns(readLiteralRuns(text), { run: (run) => run.text, style: () => "▒▒▒" });
}
