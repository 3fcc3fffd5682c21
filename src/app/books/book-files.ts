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
import { cutUp } from "./book-pages.ts";

const CONTENT_TYPES = { md: "text/markdown", html: "text/html" };
const SHORTEST_CUT = 100;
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

/** How a book is written in one format. `embedded` names the images that a part holds so far, and is added to. */
interface Layout {
  format: BookFile["format"];
  /** What each part starts and ends with. */
  frame: [before: string, after: string];
  /** What comes before the story. */
  front(embedded: Set<string>): string;
  write(block: Block, embedded: Set<string>): string;
}

/** The same words in shorter blocks, or nothing if they cannot be cut. */
function halvesOf(block: Block): Block[] {
  const length = "markup" in block ? block.markup.source.length : 0;
  return length > SHORTEST_CUT ? cutUp(block, Math.ceil(length / 2)) : [];
}

function* inParts(book: Contents, layout: Layout, limit: number): Generator<BookFile | null> {
  const { format, frame, write } = layout;

  const frameBytes = Buffer.byteLength(frame.join(""));
  let part = { number: 1, chunks: [] as Buffer[], bytes: frameBytes, embedded: new Set<string>() };
  const finishPart = (isLast: boolean): BookFile => {
    const { chunks, number: at } = part;
    part = { number: at + 1, chunks: [], bytes: frameBytes, embedded: new Set() };
    const name = `${book.fileName}${isLast && at === 1 ? "" : `-part-${at}`}.${format}`;
    const data = Buffer.concat([Buffer.from(frame[0]), ...chunks, Buffer.from(frame[1])]);
    return { format, part: at, isLast, name, data, contentType: CONTENT_TYPES[format] };
  };
  const append = (chunk: Buffer) => {
    part.chunks.push(chunk);
    part.bytes += chunk.length;
  };
  function* add(block: Block): Generator<BookFile | null> {
    yield null;
    const written = write(block, part.embedded);
    if (!written) return;
    const next = Buffer.from(part.chunks.length > 0 ? `\n\n${written}` : written);
    if (part.bytes + next.length <= limit) return append(next);
    if (part.chunks.length > 0) yield finishPart(false);
    const embedded = new Set<string>();
    const alone = Buffer.from(write(block, embedded));
    const halves = frameBytes + alone.length > limit ? halvesOf(block) : [];
    part.embedded = halves.length > 0 ? new Set() : embedded;
    if (halves.length === 0) append(alone);
    for (const half of halves) yield* add(half);
  }

  append(Buffer.from(layout.front(part.embedded)));
  for (const passage of book.story) {
    for (const block of passage()) yield* add(block);
    yield null;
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
  return { format: "md", frame: ["", "\n"], front: () => opening.map(write).filter(Boolean).join("\n\n"), write };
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

  const front: Layout["front"] = (embedded) =>
    `<header>${opening.map((block) => write(block, embedded)).join("")}</header>`;
  return { format: "html", frame, front, write };
}

/** Markdown first. No file is larger than `limit` bytes, and each is written only once the one before has been taken. */
export async function* bookFiles(book: Contents, images: Images, limit: number): AsyncGenerator<BookFile> {
  yield* inSlices(inParts(book, markdownLayout(book), limit));
  yield* inSlices(inParts(book, htmlLayout(book, images, limit), limit));
}
