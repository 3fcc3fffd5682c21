import { literalSource } from "./escaping.ts";
import { Markup } from "./markup.ts";
import { betweenMarks, type Run, readRuns, UNNAMED, writeRuns } from "./runs.ts";

export interface Mention {
  kind: keyof typeof UNNAMED;
  id: string;
}

/** By id. */
export type Names = Record<string, string>;
export type NameOf = (kind: Mention["kind"], id: string) => string | undefined;

const MENTION = /<(@!?|@&|#)(\d{17,20})>/g;
const COMMAND_MENTION = /<(\/[-_'\p{L}\p{M}\p{N} ]{1,98}):\d{17,20}>/gu;
// In a nickname such as "Cy || she/her", these would pair up with the writer's own marks.
const MARKS = /[\\*~|`]|(?<![a-z\d])_|_(?![a-z\d])/gi;

const kindOf = (sign: string) => (sign === "#" ? "channel" : sign === "@&" ? "role" : "user");

export function mentionsIn(text: string): Mention[] {
  return [...text.matchAll(MENTION)].map(([, sign = "", id = ""]) => ({ kind: kindOf(sign), id }));
}

/**
 * Puts names in place of picked mentions, so that nobody's id is stored in another person's text. A channel that came
 * without a name stays a link, which Discord names for each reader.
 */
export function withNamedMentions(text: string, nameOf: NameOf): string {
  return text.replace(COMMAND_MENTION, "$1").replace(MENTION, (mention, sign: string, id: string) => {
    const kind = kindOf(sign);
    const name = nameOf(kind, id);
    if (name) return `${sign.charAt(0)}${name.replace(/^@/, "").replace(MARKS, "\\$&")}`;
    return kind === "channel" ? mention : UNNAMED[kind];
  });
}

/** For a file, where Discord is not there to name a link to a channel. */
export function withNamedChannels(markup: Markup, names: Names): Markup {
  if (!markup.source.includes("<#")) return markup;
  const run = ({ kind, source }: Run) => {
    const name = kind === "channel" && names[source.slice(2, -1)];
    return name ? `#${literalSource(name)}` : source;
  };
  return new Markup(writeRuns(readRuns(markup.source), { run, style: betweenMarks }));
}
