// A chat message as a quotation. Discord drew its quotes, headings and lists, which in other prose stay text.
import { CODE_BLOCK } from "../engine/text.ts";
import { type Markup, quoted } from "./markup.ts";
import { INNER_QUOTE } from "./quotation.ts";

const QUOTE_MARK = "(?<quote>>>> |>(?: |$))";
const LINE_MARK = "#{1,3} (?<heading>[^*`\\n]+)$|#{1,3} |-# |(?<item>[-*] )";
const START_OF_LINE = new RegExp(`${CODE_BLOCK.source}|^${QUOTE_MARK}?(?:${LINE_MARK})?`, "gm");

/** A heading becomes bold, so that the book's own stay the only ones. */
export function quotedChat(text: string): Markup {
  let allQuoted = false;
  const drawn = text.replace(START_OF_LINE, (all: string, quote?: string, heading?: string, item?: string) => {
    if (all.startsWith("```")) return all;
    allQuoted ||= quote === ">>> ";
    return `${quote || allQuoted ? INNER_QUOTE : ""}${heading ? `**${heading}**` : item ? "• " : ""}`;
  });
  return quoted(drawn);
}
