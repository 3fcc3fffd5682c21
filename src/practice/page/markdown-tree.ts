import { rulesExtended, SimpleMarkdown } from "discord-markdown-parser";

export interface MarkdownNode {
  type: string;
  content?: string | MarkdownNode[];
  id?: string;
  name?: string;
  fullName?: string;
  level?: number;
  marker?: string;
  target?: string;
  timestamp?: string;
  format?: string;
}

type Rule = (typeof rulesExtended)[string];

/** The library's own line rules miss a line that follows a quote, and it has none for lists. */
function lineRule(pattern: RegExp, read: (mark: string) => object): Rule {
  return {
    order: 0,
    match: (source, _, previous) => (/^$|\n$/.test(previous) ? pattern.exec(source) : null),
    parse: ([, mark = "", line = ""], parse, state) => ({ ...read(mark), content: parse(line, state) }),
  };
}

const parser = SimpleMarkdown.parserFor({
  ...rulesExtended,
  // The library lacks the styles s and S, and takes numbers that are too large to be a date.
  timestamp: {
    order: 0,
    match: (source) => /^<t:(-?\d{1,12})(?::([tTdDfFsSR]))?>/.exec(source),
    parse: ([, timestamp, format]) => ({ timestamp, format }),
  },
  heading: lineRule(/^(#{1,3}) +([^\n]+)\n?/, (mark) => ({ level: mark.length })),
  subtext: lineRule(/^(-#) +([^\n]+)\n?/, () => ({})),
  listItem: lineRule(/^ *([-*]|\d+\.) +([^\n]+)\n?/, (marker) => ({ marker })),
});

export function parseMarkdown(source: string): MarkdownNode[] {
  return parser(source, { inline: true });
}
