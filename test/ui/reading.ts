// Markup as a reader of Discord sees it, and awkward things to type.
import { parse } from "discord-markdown-parser";
import fc from "fast-check";

export const SEEDED = { seed: 20_130_430, numRuns: 500 };
export const GRIN = "<:grin:123456789012345678>";

const MARKS = [
  ..."*_~|`\\[]()<>#-@:&. a1😀",
  "||",
  "```",
  "-# ",
  ">>> ",
  "<@1>",
  "@everyone",
  "https://a.b/_c_",
  "<t:1>",
];
const typing = (parts) =>
  fc.array(fc.constantFrom(...parts), { minLength: 1, maxLength: 20, size: "max" }).map((all) => all.join(""));

export const mischief = typing(MARKS);
export const proseMischief = typing([...MARKS, "||", "||", "**", "__", "~~", "\n", "\n", "x", "www.a.b", "<b>", GRIN]);

export const kindsIn = (nodes) =>
  nodes.flatMap(({ type, content }) => [type, ...(Array.isArray(content) ? kindsIn(content) : [])]);

export function textOf(nodes, spoiler = (hidden) => hidden) {
  const read = ({ type, content, name, timestamp }) => {
    if (type === "br" || type === "newline") return "\n";
    if (type === "everyone" || type === "here") return `@${type}`;
    if (type === "emoji") return `{${name}}`;
    if (type === "timestamp") return `{${timestamp}}`;
    if (type === "spoiler") return spoiler(textOf(content));
    return Array.isArray(content) ? textOf(content, spoiler) : (content ?? name);
  };
  return nodes.map(read).join("").replaceAll("\u200b", "");
}

export const nodesOf = ({ source }) => parse(source, "extended");
export const shownBy = (markup) => textOf(nodesOf(markup));
/** Before any spoiler is clicked. */
export const inSight = (markup) => textOf(nodesOf(markup), () => "");
