import type { Typed } from "../engine/text.ts";
import { copyableSource, inlineSource, literalSource, proseSource } from "./escaping.ts";

/** Discord markdown that is safe to send. Only `md` and the helpers here make it. */
export class Markup {
  readonly source: string;
  constructor(source: string) {
    this.source = source;
  }
}

/**
 * A string is shown letter for letter. In typed text, spoilers, links and timestamps work too, so pass the `Typed` and
 * not its `text`. Markup is kept; nothing, or `false`, is left out.
 */
export type Piece = Markup | string | Typed | number | null | undefined | false;

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  if (typeof piece === "number") return String(piece);
  if (!piece) return "";
  return typeof piece === "string" ? literalSource(piece) : inlineSource(piece.text);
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

/** A quotation that looks as it would in chat, except that headings, lists, masked links and pings stay text. */
export function quoted(text: string): Markup {
  return new Markup(proseSource(text).replace(/^/gm, "> "));
}

/** Text given back to its writer, with every mark showing so that it can be copied. A spoiler is still hidden. */
export function copyable(text: string): Markup {
  return new Markup(copyableSource(text));
}
