// The first step of reading an adventure: what kind of line each one is, however it was saved.
import { Lexer, type Token, type TokensList } from "marked";
import { cleanProse } from "../../engine/text.ts";
import type { Problems } from "./problems.ts";

export interface Line {
  number: number;
  kind: "title" | "heading" | "bullet" | "quote" | "text";
  /** Without the mark that began it. */
  text: string;
  /** Whether it is straight under another line, as when an editor has wrapped a long one. */
  isAttached: boolean;
  isIndented: boolean;
  /** Whether the line above left a sentence unfinished. */
  isMidSentence: boolean;
}

/** Far more than any text may have. Nothing slow is tried on a longer line. */
const LONGEST_LINE = 4000;

const LINE_END = /\r\n?|[\n\u2028\u2029]/;
const COMMENT = /<!--[\s\S]*?(-->|$)/g;
const ESCAPED = /\\([!-/:-@[-`{-~])/g;
const ENTITIES: Record<string, string> = { "&nbsp;": " ", "&gt;": ">", "&lt;": "<", "&amp;": "&" };
const ENTITY = new RegExp(Object.keys(ENTITIES).join("|"), "g");
const SENTENCE_END = /[.!?…。]\s?\p{P}{0,3}$/u;
const HEADING_ANCHOR = /\{#[^{}]*\}$/;

/** An adventure nests nothing, and a thousand `>` in a row would take the lexer a thousand calls deep. */
class LineLexer extends Lexer {
  tokenOf(line: string): Token | undefined {
    return super.blockTokens(line, [])[0];
  }

  override blockTokens(): TokensList {
    return this.tokens;
  }
}

/** Google Docs escapes even the marks that its writer typed as marks, so an escaped mark is a mark. */
function unescaped(text: string): string {
  return text.replace(ESCAPED, "$1").replace(ENTITY, (entity) => ENTITIES[entity] ?? entity);
}

/** With a bullet, and the space after a mark, as Markdown wants them. */
function tidied(raw: string): string {
  return cleanProse(raw)
    .replace(/^[•●◦▪‣]\s*/, "- ")
    .replace(/^(#+(?=\s|\p{L}|\*)|(?:[-*+]|\d+[.)])(?=\s))\s*/u, "$1 ");
}

function contentOf(token: Token | undefined, whole: string): Pick<Line, "kind" | "text"> | undefined {
  switch (token?.type) {
    case "hr":
      return undefined;
    case "code":
      return /^[`~]+\w*$/.test(whole) ? undefined : { kind: "text", text: whole };
    case "heading":
      return { kind: token.depth === 1 ? "title" : "heading", text: token.text.replace(HEADING_ANCHOR, "").trim() };
    case "blockquote":
      return { kind: "quote", text: token.text.replace(/^[>\s]+/, "") };
    case "list":
      // A year that begins a sentence is no bullet.
      return token.start > 999 ? { kind: "text", text: whole } : { kind: "bullet", text: token.items[0].text.trim() };
    default:
      return { kind: "text", text: whole };
  }
}

function withoutComments(text: string, problems: Problems): string {
  return text.replace(COMMENT, (comment: string, close: string, at: number) => {
    if (!close) problems.add(text.slice(0, at).split(LINE_END).length, "adventure-problem-open-comment");
    return "\n".repeat(comment.split(LINE_END).length - 1);
  });
}

/** Each line is lexed alone, so it keeps its number, and blank lines or their lack cannot change what it is. */
export function readLines(text: string, problems: Problems): Line[] {
  const lexer = new LineLexer();
  const lines: Line[] = [];
  for (const [at, raw] of withoutComments(unescaped(text.normalize()), problems).split(LINE_END).entries()) {
    const number = at + 1;
    if (raw.length > LONGEST_LINE) {
      problems.add(number, "adventure-problem-long-line", { limit: LONGEST_LINE });
      continue;
    }
    const whole = raw && tidied(raw);
    if (!whole) continue;
    const above = lines.at(-1)?.number === at ? lines.at(-1) : undefined;
    if (above?.kind === "text" && /^=+$/.test(whole)) above.kind = "title";
    else {
      const content = contentOf(lexer.tokenOf(whole), whole);
      const isMidSentence = !!above && !SENTENCE_END.test(above.text);
      if (content?.text)
        lines.push({ number, ...content, isAttached: !!above, isMidSentence, isIndented: /^\s/.test(raw) });
    }
  }
  return lines;
}
