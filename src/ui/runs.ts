// Discord's inline markup, read as a flat list of runs, which is easy to rewrite, split into lines and cut.
import { rules, SimpleMarkdown } from "discord-markdown-parser";
import { CODE_BLOCK } from "../engine/text.ts";

export const SPOILER = "||";
const FENCE = "```";
// A word right after the fence says how to colour the code, and is not shown.
const CODE_LANGUAGE = /^[\w+.#-]+(?=\n\s*\S)/;

/** One pair of marks, such as `**` and `**`. The runs between them share this very object. */
export interface Style {
  mark: string;
}

export interface Run {
  kind: "text" | "code" | "link" | "emoji" | "timestamp" | "channel";
  /** As it was written. */
  source: string;
  /** What a reader should get where Discord does not draw it: in a label or a file. */
  text: string;
  /** Outermost first. */
  styles: Style[];
}

/** For a mention whose name Discord did not give. */
export const UNNAMED = { user: "@…", role: "@…", channel: "#…" };

type Rule = (typeof rules)[string];
type Matcher = Omit<Rule, "parse">;
type Leaf = Omit<Run, "styles">;
type Node = Leaf | { mark: string; inside: Node[] };

// Made when first needed, since it loads calendars and time zones.
let dates: Intl.DateTimeFormat | undefined;

/** For where Discord cannot show each reader their own time, so it names its zone. */
function dateOf(at: number): string {
  dates ??= new Intl.DateTimeFormat("sv", { dateStyle: "short", timeStyle: "short", timeZone: "UTC" });
  return `${dates.format(at)} UTC`;
}

function matching(pattern: RegExp, order = 0): Matcher {
  return { order, match: (source) => pattern.exec(source) };
}

function leaf(rule: Matcher, kind: Run["kind"], textOf = (found: string[]) => found[1] ?? ""): Rule {
  return { ...rule, parse: (found) => ({ kind, source: found[0], text: textOf(found) }) };
}

// A long row of asterisks is bold within bold, deep enough to overflow the stack. Past this, marks are text.
const DEEPEST = 8;

function styled(rule: Matcher, markLength: number): Rule {
  return {
    ...rule,
    match: (source, state, before) =>
      state.depth < DEEPEST || source.startsWith(SPOILER) ? rule.match(source, state, before) : null,
    parse: ([source = ""], parse, state) => ({
      mark: source.slice(0, markLength),
      inside: parse(source.slice(markLength, -markLength), { ...state, depth: state.depth + 1 }),
    }),
  };
}

function code(rule: Matcher): Rule {
  return {
    ...rule,
    parse([all = "", mark = ""]) {
      const source = all.slice(mark.length, -mark.length);
      const text = mark === FENCE ? source.replace(CODE_LANGUAGE, "") : source;
      return { mark, inside: [{ kind: "code", source, text }] };
    },
  };
}

const LAST = Number.MAX_SAFE_INTEGER;
const discord = (name: string) => rules[name] as Rule;
const whole = ([source = ""]: string[]) => source;

// Headings, lists, quotes and masked links have no rule here, so they are read as text.
const parseNodes = SimpleMarkdown.parserFor({
  spoiler: styled(discord("spoiler"), 2),
  strong: styled(discord("strong"), 2),
  underline: styled(discord("underline"), 2),
  strike: styled(discord("strikethrough"), 2),
  em: styled(discord("em"), 1),
  codeBlock: code(matching(new RegExp(`^(?=(${FENCE}))${CODE_BLOCK.source}`))),
  inlineCode: code(discord("inlineCode")),
  url: leaf(discord("url"), "link"),
  bracketedUrl: leaf(matching(/^<(https?:\/\/[^\s<>]+)>/), "link"),
  maskedAddress: leaf(matching(/^\]\(https?:/), "text", whole),
  emoji: leaf(discord("emoji"), "emoji", ([, , name]) => `:${name}:`),
  timestamp: leaf(matching(/^<t:(-?\d{1,12})(?::[tTdDfFsSR])?>/), "timestamp", ([, seconds]) =>
    dateOf(Number(seconds) * 1000),
  ),
  channel: leaf(discord("channel"), "channel", () => UNNAMED.channel),
  user: leaf(discord("user"), "text", () => UNNAMED.user),
  role: leaf(discord("role"), "text", () => UNNAMED.role),
  shrug: leaf(discord("emoticon"), "text"),
  escape: leaf(discord("escape"), "text"),
  // A row of backticks is taken whole: trying each of them as the start of code would take minutes.
  text: leaf(matching(/^`+|^[\s\S]+?(?=[\\*_~|`<\]¯]|https?:\/\/|$)/, LAST), "text", whole),
});

function runsOf(source: string, literal: boolean): Run[] {
  const runs: Run[] = [];
  const add = (node: Node, styles: Style[]): void => {
    if (!("mark" in node)) {
      const asText = literal && (node.kind === "text" || node.kind === "code");
      const run: Run = asText ? { styles, kind: "text", source: node.source, text: node.source } : { ...node, styles };
      const last = runs.at(-1);
      if (run.kind === "text" && last?.kind === "text" && last.styles === styles) {
        last.source += run.source;
        last.text += run.text;
      } else runs.push(run);
    } else if (literal && node.mark !== SPOILER) {
      const mark: Leaf = { kind: "text", source: node.mark, text: node.mark };
      for (const inner of [mark, ...node.inside, mark]) add(inner, styles);
    } else {
      const within = [...styles, { mark: node.mark }];
      for (const inner of node.inside) add(inner, within);
    }
  };
  const outside: Style[] = [];
  for (const node of parseNodes(source, { inline: true, depth: 0 }) as (Node & { type: string })[]) add(node, outside);
  return runs;
}

/** As Discord reads a chat message. */
export function readRuns(source: string): Run[] {
  return runsOf(source, false);
}

/** The only style is the spoiler. Other marks, and backslashes, are text. */
export function readLiteralRuns(source: string): Run[] {
  return runsOf(source, true);
}

export function isCodeBlock({ kind, styles }: Run): boolean {
  return kind === "code" && styles.at(-1)?.mark === FENCE;
}

export function splitIntoLines(runs: readonly Run[]): Run[][] {
  const lines: Run[][] = [[]];
  for (const run of runs) {
    const texts = run.text.split("\n");
    run.source.split("\n").forEach((source, at) => {
      if (at > 0) lines.push([]);
      if (source) lines.at(-1)?.push({ ...run, source, text: texts[at] ?? "" });
    });
  }
  return lines;
}

/** Whether a bare address here would stop where it should, and not take in the marks that follow it. */
export function endsBeforeSpace(runs: readonly Run[], at: number): boolean {
  const [next, after] = [runs[at + 1], runs[at + 2]];
  if (!next) return true;
  const stops = after ? /^[.,;"')]*:?\s/ : /^[.,;"')]*:?(\s|$)/;
  return next.kind === "text" && next.styles.length === runs[at]?.styles.length && stops.test(next.source);
}

export interface Writer {
  run(run: Run, at: number, runs: readonly Run[]): string;
  style(mark: string, inside: string): string;
}

/** Any stretch of runs comes out well formed: each style is opened and closed within it. */
export function writeRuns(runs: readonly Run[], writer: Writer): string {
  let at = 0;
  const within = (depth: number, outer?: Style): string => {
    let written = "";
    for (let run = runs[at]; run && run.styles[depth - 1] === outer; run = runs[at]) {
      const style = run.styles[depth];
      written += style ? writer.style(style.mark, within(depth + 1, style)) : writer.run(run, at++, runs);
    }
    return written;
  };
  return within(0);
}

/** Discord ends a spoiler or a strike at the first two marks that it finds, even if one of them is escaped. */
export function betweenMarks(mark: string, inside: string): string {
  const runsIntoMark = (mark === SPOILER || mark === "~~") && inside.endsWith(mark.charAt(0));
  return `${mark}${inside}${runsIntoMark ? "\u200b" : ""}${mark}`;
}
