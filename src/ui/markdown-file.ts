// Discord's markdown as the Markdown of a file, which other programs show.
import { escapeLineStart } from "./escaping.ts";
import type { Markup } from "./markup.ts";
import { codeIn, QUOTATION, type Stretch, stretchesOf } from "./quotation.ts";
import { endsBeforeSpace, type Run, readRuns, SPOILER, splitIntoLines, writeRuns } from "./runs.ts";

// Escapes that only Discord needs. Matching every escape keeps an escaped backslash from being read as one.
const ESCAPE = /\\(:(?!\/)|@|(?<=[\p{L}\p{N}]\\)_(?=[\p{L}\p{N}]))|\\./gu;
// Viewers make a link of this too, and would take the escape that guards a `<` as part of it.
const WWW_BEFORE_MARKS = /www(?=\.[^\s<]*[\\`])/gi;
// A line such as ":--" would turn the one above it into a table.
const TABLE_RULE = /^:(?=-+:?$)/;
const MARKS_IN_ADDRESS = /[*~`[\]\\|>]|&\w+;|(?<![a-z\d])_|_(?![a-z\d])/i;

function mostBackticksIn(code: string): number {
  return Math.max(0, ...(code.match(/`+/g) ?? []).map((ticks) => ticks.length));
}

function codeSpan(code: string): string {
  const longest = mostBackticksIn(code);
  const [fence, gap] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return `${fence}${gap}${code}${gap}${fence}`;
}

function run(one: Run, at: number, runs: readonly Run[]): string {
  switch (one.kind) {
    case "text":
      return one.source.replace(ESCAPE, (pair, needless) => needless ?? pair);
    case "code":
      return one.text && codeSpan(one.text);
    case "link": {
      const bare = one.styles.length === 0 && endsBeforeSpace(runs, at) && !MARKS_IN_ADDRESS.test(one.text);
      return bare ? one.text : `<${one.text.replaceAll(">", "%3E")}>`;
    }
    default:
      return one.text.replace(/(?<![a-z\d])_|_(?![a-z\d])/gi, "\\_");
  }
}

function style(mark: string, inside: string, spoilerLabel: string): string {
  // A line that began with `<details>` would be read as raw HTML, in which escapes guard nothing.
  if (mark === SPOILER) return `<span><details><summary>${spoilerLabel}</summary>${inside}</details></span>`;
  if (mark === "__") return `<ins>${inside}</ins>`;
  if (mark.startsWith("`")) return inside;
  // Markdown wants no space just inside a mark.
  return inside.replace(/\S.*(?<=\S)/, (words) => `${mark}${words}${mark}`);
}

/** Each line is closed in itself, since no style or spoiler of a file lasts beyond its paragraph. */
function linesOf(runs: Run[], spoilerLabel: string): string[] {
  return splitIntoLines(runs).map((line) =>
    writeRuns(line, { run, style: (mark, inside) => style(mark, inside, spoilerLabel) })
      .trim()
      .replace(WWW_BEFORE_MARKS, "ww&#119;"),
  );
}

function stretch({ kind, runs }: Stretch, spoilerLabel: string): string {
  if (kind === "code") {
    const code = runs.map(codeIn).join("");
    const fence = "`".repeat(Math.max(3, mostBackticksIn(code) + 1));
    return `${fence}\n${code}\n${fence}`;
  }
  const lines = linesOf(runs, spoilerLabel).map((line) => escapeLineStart(line).replace(TABLE_RULE, "\\:"));
  // Two spaces keep a line break that Markdown would otherwise drop.
  return lines
    .map((line, at) => `${kind === "quote" ? "> " : ""}${line}${line && lines[at + 1] ? "  " : ""}`)
    .join("\n");
}

function quotation(source: string, spoilerLabel: string): string {
  return stretchesOf(source)
    .map((one) => stretch(one, spoilerLabel))
    .join("\n\n")
    .replace(/^/gm, "> ");
}

/** Spoilers fold away, emoji are named, dates name their zone, and what people typed is never HTML. */
export function fileMarkdown({ source }: Markup, spoilerLabel: string): string {
  return source
    .split(QUOTATION)
    .map((part, at) =>
      at % 2 ? quotation(part, spoilerLabel) : linesOf(readRuns(part.replace(/^-# /gm, "")), spoilerLabel).join("\n"),
    )
    .join("");
}
