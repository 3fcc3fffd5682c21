import type { Typed } from "../engine/text.ts";

/** Discord markdown that is safe to send. Only `md` and the helpers here make it. */
export class Markup {
  readonly source: string;
  constructor(source: string) {
    this.source = source;
  }
}

/** Strings and typed text are escaped; markup is kept; nothing, or `false`, is left out. */
export type Piece = Markup | string | Typed | number | null | undefined | false;

// discord.js's escapeMarkdown lets through quotes, subtext, mentions, second links and long runs of asterisks.
const ANYWHERE = /[\\*_~|`[\]<]|:(?=[\w/+-])|&(?=#?\w+;)|@(?=everyone|here)/g;
const AT_LINE_START = /^(\s*\d*)([#>]|[-+](?=[\s#]|$)|(?<=\d)[.)](?=\s|$))/gm;

const ANY_MARK = /[^\p{L}\p{N} ,'!?]/u;

function escaped(text: string): string {
  if (!ANY_MARK.test(text)) return text;
  return text.replace(ANYWHERE, "\\$&").replace(AT_LINE_START, "$1\\$2");
}

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (typeof piece === "number") return String(piece);
  if (!piece) return "";
  return escaped(typeof piece === "string" ? piece : piece.text);
}

/** Our own markdown around other people's text: md`**${name}** arrives.` */
export function md(ours: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(ours.reduce((source, part, index) => source + sourceOf(pieces[index - 1]) + part));
}

export function join(pieces: readonly Piece[], separator: string): Markup {
  return new Markup(pieces.map(sourceOf).filter(Boolean).join(separator));
}

export function lines(...pieces: Piece[]): Markup {
  return join(pieces, "\n");
}

/** "Ana", "Ana and Bo", "Ana, Bo and Cy". */
export function listed(pieces: readonly Piece[], word: "and" | "or" = "and"): Markup {
  return join([join(pieces.slice(0, -1), ", "), pieces.at(-1)], ` ${word} `);
}

export function plural(count: number, one: string, many = `${one}s`): string {
  return `${count} ${count === 1 ? one : many}`;
}

/** "+3", "-1", "0". */
export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`;
}

/** Shown by each reader's Discord as "in 30 seconds". */
export function countdown(at: number): Markup {
  return new Markup(`<t:${Math.ceil(at / 1000)}:R>`);
}

export function mention(userId: string): Markup {
  return new Markup(`<@${userId}>`);
}

export function channelLink(channelId: string): Markup {
  return new Markup(`<#${channelId}>`);
}

/** A quotation that keeps the writer's bold and italics and nothing else. */
export function quoted(text: string): Markup {
  const emphasis = escaped(text).replace(/\\(.)/g, (pair, mark) => (mark === "*" || mark === "_" ? mark : pair));
  // An asterisk and a space would start a list.
  return new Markup(emphasis.replace(/^\*(?= )/gm, "\\*").replace(/^/gm, "> "));
}
