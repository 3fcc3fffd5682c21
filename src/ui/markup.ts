import { copyableSource, literalSource, proseSource } from "./escaping.ts";
import { betweenMarks, SPOILER } from "./runs.ts";

/** Discord markdown that is safe to send. Only `md` and the helpers here make it. */
export class Markup {
  readonly source: string;
  constructor(source: string) {
    this.source = source;
  }
}

/** A string is shown letter for letter, and markup is kept. Nothing, or `false`, is left out. */
export type Piece = Markup | string | number | null | undefined | false;

function sourceOf(piece: Piece): string {
  if (piece instanceof Markup) return piece.source;
  return typeof piece === "number" ? String(piece) : literalSource(piece || "");
}

/** Marks around other text, such as md`**${name}**`. Words of ours come from the catalogue, and never from here. */
export function md(ours: TemplateStringsArray, ...pieces: Piece[]): Markup {
  return new Markup(ours.reduce((source, part, index) => source + sourceOf(pieces[index - 1]) + part));
}

export function join(pieces: readonly Piece[], separator: string): Markup {
  return new Markup(pieces.map(sourceOf).filter(Boolean).join(separator));
}

export function lines(...pieces: Piece[]): Markup {
  return join(pieces, "\n");
}

/** "+3", "-1", "0". */
export function signed(number: number): string {
  return number > 0 ? `+${number}` : `${number}`;
}

/** Shown by each reader's Discord as "in 30 seconds". */
export function countdown(at: number): Markup {
  return new Markup(`<t:${Math.ceil(at / 1000)}:R>`);
}

/** Shown by each reader's Discord in their own time zone. */
export function dateAndTime(at: number): Markup {
  return new Markup(`<t:${Math.floor(at / 1000)}:f>`);
}

export function link(address: string): Markup {
  return new Markup(`<${new URL(address).href}>`);
}

export function mention(userId: string): Markup {
  return new Markup(`<@${userId}>`);
}

export function channelLink(channelId: string): Markup {
  return new Markup(`<#${channelId}>`);
}

/** As a spoiler. */
export function hidden(text: string): Markup {
  return new Markup(betweenMarks(SPOILER, literalSource(text)));
}

/** A quotation that looks as it would in chat, except that headings, lists, masked links and pings stay text. */
export function quoted(text: string, lead: Markup = md``): Markup {
  return new Markup((lead.source + proseSource(text)).replace(/^/gm, "> "));
}

/** Text given back to its writer, with every mark showing so that it can be copied. A spoiler is still hidden. */
export function copyable(text: string): Markup {
  return new Markup(copyableSource(text));
}
