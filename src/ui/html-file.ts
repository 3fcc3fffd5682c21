// Discord's markdown as HTML. Every tag comes from here, so what people typed is only ever text.

import type { Markup } from "./markup.ts";
import { codeIn, QUOTATION, type Stretch, stretchesOf } from "./quotation.ts";
import { isCodeBlock, type Run, readRuns, SPOILER, splitIntoLines, writeRuns } from "./runs.ts";

const TAGS: Record<string, string> = { "**": "strong", "*": "em", _: "em", __: "u", "~~": "s" };
const LINE_MARK = /^(#{1,3}|-#|-) /;
const LINE_TAGS: Record<string, [tag: string, className?: string]> = {
  "#": ["h1"],
  "##": ["h2"],
  "###": ["h3"],
  "-#": ["div", "small"],
  "-": ["div", "item"],
};

export function escapeHtml(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** Hidden until it is opened, with no script. */
export function foldedHtml(inside: string, spoilerLabel: string): string {
  return `<details><summary>${escapeHtml(spoilerLabel)}</summary>${inside}</details>`;
}

function run(one: Run): string {
  if (isCodeBlock(one)) return `<pre><code>${escapeHtml(codeIn(one))}</code></pre>`;
  const { kind, text } = one;
  const shown = escapeHtml(text);
  if (kind === "link" && /^https?:\/\//.test(text)) return `<a href="${shown}" rel="noreferrer">${shown}</a>`;
  return kind === "code" ? `<code>${shown}</code>` : shown;
}

function inline(runs: readonly Run[], spoilerLabel: string): string {
  const style = (mark: string, inside: string) => {
    if (mark === SPOILER) return foldedHtml(inside, spoilerLabel);
    return TAGS[mark] ? `<${TAGS[mark]}>${inside}</${TAGS[mark]}>` : inside;
  };
  return writeRuns(runs, { run, style });
}

// A `div`, since a spoiler's `details` would end a `p`.
function line([first, ...rest]: Run[], spoilerLabel: string): string {
  if (!first) return "";
  // In the source, a mark that someone typed has a backslash before it.
  const [prefix = "", mark = ""] = (first.styles.length === 0 && LINE_MARK.exec(first.source)) || [];
  const [tag, className] = LINE_TAGS[mark] ?? ["div", "line"];
  const inside = inline([{ ...first, text: first.text.slice(prefix.length) }, ...rest], spoilerLabel);
  return `<${tag}${className ? ` class="${className}"` : ""}>${inside}</${tag}>`;
}

function stretch({ kind, runs }: Stretch, spoilerLabel: string): string {
  return kind === "quote" ? `<blockquote>${inline(runs, spoilerLabel)}</blockquote>` : inline(runs, spoilerLabel);
}

export function fileHtml({ source }: Markup, spoilerLabel: string): string {
  return source
    .split(QUOTATION)
    .flatMap((part, at) =>
      at % 2
        ? `<blockquote dir="auto">${stretchesOf(part)
            .map((one) => stretch(one, spoilerLabel))
            .join("")}</blockquote>`
        : splitIntoLines(readRuns(part)).map((runs) => line(runs, spoilerLabel)),
    )
    .join("");
}
