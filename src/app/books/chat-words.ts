// Which words of a chat message are its writer's own, and in character.
import { betweenMarks, isCodeBlock, type Run, readRuns, writeRuns } from "../../ui/runs.ts";

// A webhook cannot reply, so a proxy bot quotes the other message, with a link to it above or below the quotation.
const QUOTED_LINES = String.raw`(?:>.*(?:\n|$))`;
const REPLY_LINK = String.raw`\[[^\]\n]{0,9}(?:reply|jump)[^\]\n]{0,30}\]\(.*(?:\n|$)`;
const LINK_ABOVE = String.raw`(?:> |-# )+[^\p{L}\n[]*${REPLY_LINK}${QUOTED_LINES}*`;
const LINK_BELOW = `${QUOTED_LINES}+(?:-# )?<?@.*?${REPLY_LINK}`;
const REPLY_HEADER = new RegExp(`^(?:${LINK_ABOVE}|${LINK_BELOW})`, "iu");

const LINE_START = String.raw`^[ \t]*(?:(?:>>>|>|-#|#{1,3}|-) )*[*_~|]*`;
const [OPENS, CLOSES] = [String.raw`(?:\(\(|（（)`, String.raw`(?:\)\)+|））)`];
const STARTS_AS_ASIDE = new RegExp(`${LINE_START}(?://|${OPENS})`);
const ASIDE = new RegExp(
  [
    String.raw`${LINE_START}//.*\n?`,
    String.raw`${LINE_START}${OPENS}[\s\S]*?(?:${CLOSES}[ \t]*\n?|(?![\s\S]))`,
    String.raw` ?${OPENS}[\s\S]*?${CLOSES}`,
  ].join("|"),
  "gm",
);

export function withoutReplyHeader(text: string): string {
  return text.replace(REPLY_HEADER, "");
}

/** Of the same length as the run's source. No aside starts or ends in an address or in code, unless that code is one. */
function searchable(run: Run): string {
  const isWords = run.kind === "text" || (run.kind === "code" && !isCodeBlock(run) && STARTS_AS_ASIDE.test(run.source));
  return isWords ? run.source : "x".repeat(run.source.length);
}

/**
 * Drops what is marked as out of character, in whatever style: a message or a line that starts with `//` or `((`, and
 * anything between `((` and `))`.
 */
export function withoutAsides(text: string): string {
  if (!/\/\/|\(\(|（（/.test(text)) return text;
  const runs = readRuns(text.trim());
  const words = runs.map(searchable).join("");
  if (STARTS_AS_ASIDE.test(words)) return "";
  const dropped = new Uint8Array(words.length);
  for (const { 0: aside, index } of words.matchAll(ASIDE)) dropped.fill(1, index, index + aside.length);
  if (!dropped.includes(1)) return text;
  let at = 0;
  const kept = runs.map((run) => ({
    ...run,
    source: run.source.replace(/[\s\S]/g, (one) => (dropped[at++] ? "" : one)),
  }));
  return writeRuns(
    kept.filter(({ source }) => source),
    { run: ({ source }) => source, style: betweenMarks },
  );
}
