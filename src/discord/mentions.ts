import { UNNAMED } from "../ui/runs.ts";

/** The names that came with an interaction, by id. */
export type NameOf = (kind: keyof typeof UNNAMED, id: string) => string | undefined;

const MENTION = /<(@!?|@&|#)(\d{17,20})>/g;
const COMMAND_MENTION = /<(\/[-_'\p{L}\p{M}\p{N} ]{1,98}):\d{17,20}>/gu;
// In a nickname such as "Cy || she/her", these would pair up with the writer's own marks.
const MARKS = /[\\*~|`]|(?<![a-z\d])_|_(?![a-z\d])/gi;

/**
 * Puts names in place of picked mentions, so that nobody's id is stored in another person's text. A channel that came
 * without a name stays a link, which Discord names for each reader.
 */
export function withNamedMentions(text: string, nameOf: NameOf): string {
  return text.replace(COMMAND_MENTION, "$1").replace(MENTION, (mention, sign: string, id: string) => {
    const kind = sign === "#" ? "channel" : sign === "@&" ? "role" : "user";
    const name = nameOf(kind, id);
    if (name) return `${sign.charAt(0)}${name.replace(/^@/, "").replace(MARKS, "\\$&")}`;
    return kind === "channel" ? mention : UNNAMED[kind];
  });
}
