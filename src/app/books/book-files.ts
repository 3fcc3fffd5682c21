// A book as Markdown and as HTML, each in as many parts as a size limit asks for.
import { createHash } from "node:crypto";
import { plainText } from "../../ui/escaping.ts";
import { escapeHtml, fileHtml, foldedHtml } from "../../ui/html-file.ts";
import { htmlFrame, STYLE } from "../../ui/html-page.ts";
import { fileMarkdown } from "../../ui/markdown-file.ts";
import { type Markup, md } from "../../ui/markup.ts";
import { type Names, withNamedChannels } from "../../ui/mentions.ts";
import { type Block, pictureInWords, type Speech } from "../../ui/screen.ts";
import type { Image, Images } from "../images.ts";
import { inSlices } from "../long-work.ts";
import type { Book } from "./book.ts";

const CONTENT_TYPES = { md: "text/markdown", html: "text/html" };
const styleHash = createHash("sha256").update(STYLE).digest("base64");

export interface BookFile {
  format: "md" | "html";
  part: number;
  isLast: boolean;
  name: string;
  data: Buffer;
  contentType: string;
}

/** The parts of a book that its files are made from. */
type Contents = Pick<Book, "t" | "title" | "fileName" | "opening" | "story"> & { channelNames?: Names };

/** Writes a piece of a file. `embedded` names the images that this part holds so far, and is added to. */
type Piece = (embedded: Set<string>) => string;

/** How a book is written in one format. */
interface Layout {
  format: BookFile["format"];
  /** What each part starts and ends with. */
  frame: [before: string, after: string];
  /** What comes before the story. */
  front: Piece[];
  write(block: Block, embedded: Set<string>): string;
}

function* piecesOf({ story }: Contents, { front, write }: Layout): Generator<Piece | null> {
  yield* front;
  for (const passage of story) {
    for (const block of passage()) yield (embedded) => write(block, embedded);
    yield null;
  }
}

function* inParts(book: Contents, layout: Layout, limit: number): Generator<BookFile | null> {
  const { format, frame } = layout;

  const frameBytes = Buffer.byteLength(frame.join(""));
  let part = { number: 1, chunks: [] as Buffer[], bytes: frameBytes, embedded: new Set<string>() };
  const finishPart = (isLast: boolean): BookFile => {
    const { chunks, number: at } = part;
    part = { number: at + 1, chunks: [], bytes: frameBytes, embedded: new Set() };
    const name = `${book.fileName}${isLast && at === 1 ? "" : `-part-${at}`}.${format}`;
    const data = Buffer.concat([Buffer.from(frame[0]), ...chunks, Buffer.from(frame[1])]);
    return { format, part: at, isLast, name, data, contentType: CONTENT_TYPES[format] };
  };
  for (const piece of piecesOf(book, layout)) {
    yield null;
    const written = piece?.(part.embedded);
    if (!piece || !written) continue;
    let chunk = Buffer.from(part.chunks.length > 0 ? `\n\n${written}` : written);
    if (part.chunks.length > 0 && part.bytes + chunk.length > limit) {
      yield finishPart(false);
      chunk = Buffer.from(piece(part.embedded));
    }
    part.chunks.push(chunk);
    part.bytes += chunk.length;
  }
  yield finishPart(true);
}

function markdownLayout({ t, opening, channelNames = {} }: Contents): Layout {
  const markupIn = (block: Block): Markup[] => {
    if (block.kind === "speech") return [block.heading, block.markup];
    if (block.kind === "picture") return [pictureInWords(block)];
    return "markup" in block ? [block.markup] : block.kind === "divider" ? [md`---`] : [];
  };
  const write = (block: Block) =>
    markupIn(block)
      .map((markup) => fileMarkdown(withNamedChannels(markup, channelNames), t.plain("recap-spoiler")))
      .filter(Boolean)
      .join("\n\n");
  return { format: "md", frame: ["", "\n"], front: opening.map((block) => () => write(block)), write };
}

function htmlLayout({ t, title, opening, channelNames = {} }: Contents, images: Images, limit: number): Layout {
  const html = (markup: Markup) => fileHtml(withNamedChannels(markup, channelNames), t.plain("recap-spoiler"));
  const unlessSpoiler = (shown: string, spoiler?: boolean) =>
    spoiler ? foldedHtml(shown, t.plain("recap-spoiler")) : shown;
  const label = (alt: string) => escapeHtml(plainText(alt));
  const address = ({ contentType, data }: Image) => `data:${contentType};base64,${data.toString("base64")}`;
  const frame = htmlFrame({ title: plainText(t.plainOf(title)), language: t.language, styleHash });
  // In base64 an image is a third larger, and it shares its part with some words.
  const fits = (image: Image) => image.data.length * 2 < limit - frame.join("").length;

  // An SVG, since that can show one image in many places and, unlike a background, is printed.
  const face = (block: Speech, embedded: Set<string>) => {
    const image = block.face.picture && images.picture(block.face.picture.id);
    if (!image || !fits(image)) return "";
    const id = `face-${image.name}`;
    const defined = embedded.has(id)
      ? ""
      : `<svg class="defs" aria-hidden="true"><defs><image id="${id}" width="100" height="100" preserveAspectRatio="xMidYMid slice" href="${address(image)}"/></defs></svg>`;
    embedded.add(id);
    const shown = `<svg class="face" viewBox="0 0 100 100" role="img" aria-label="${label(block.alt)}"><use href="#${id}"/></svg>`;
    return defined + unlessSpoiler(shown, block.face.picture?.spoiler);
  };

  const picture = ({ id, alt, spoiler }: Extract<Block, { kind: "picture" }>, embedded: Set<string>) => {
    const image = images.picture(id);
    const figure = (shown: string, anchor = "") => `<figure${anchor}>${unlessSpoiler(shown, spoiler)}</figure>`;
    if (!image || !fits(image)) return figure(`<span class="caption">🖼️ ${label(alt)}</span>`);
    if (embedded.has(image.name)) return figure(`<a href="#${image.name}">🖼️ ${label(alt)}</a>`);
    embedded.add(image.name);
    return figure(`<img src="${address(image)}" alt="${label(alt)}">`, ` id="${image.name}"`);
  };

  const shown = (block: Block, embedded: Set<string>): string => {
    if (block.kind === "picture") return picture(block, embedded);
    if (block.kind === "speech")
      return `<div class="speech">${face(block, embedded)}<div>${html(block.heading)}${html(block.markup)}</div></div>`;
    return "markup" in block ? html(block.markup) : block.kind === "divider" ? "<hr>" : "";
  };

  const write = (block: Block, embedded: Set<string>) =>
    block.indented ? `<div class="indented">${shown(block, embedded)}</div>` : shown(block, embedded);

  const front: Piece[] = [(embedded) => `<header>${opening.map((block) => write(block, embedded)).join("")}</header>`];
  return { format: "html", frame, front, write };
}

/** Markdown first. No file is larger than `limit` bytes, and each is written only once the one before has been taken. */
export async function* bookFiles(book: Contents, images: Images, limit: number): AsyncGenerator<BookFile> {
  yield* inSlices(inParts(book, markdownLayout(book), limit));
  yield* inSlices(inParts(book, htmlLayout(book, images, limit), limit));
}
