// A book as Markdown and as HTML, each in as many parts as a size limit asks for.
import { createHash } from "node:crypto";
import { plainText } from "../ui/escaping.ts";
import { escapeHtml, fileHtml } from "../ui/html-file.ts";
import { htmlPage, STYLE } from "../ui/html-page.ts";
import { fileMarkdown } from "../ui/markdown-file.ts";
import { type Markup, md } from "../ui/markup.ts";
import { type Block, type Speaker, speech } from "../ui/screen.ts";
import { type Book, takingTurns } from "./book.ts";
import type { Image, Images } from "./images.ts";

const PIECES_AT_A_TIME = 50;
const styleHash = createHash("sha256").update(STYLE).digest("base64");

export interface BookFile {
  format: "md" | "html";
  part: number;
  parts: number;
  name: string;
  data: Buffer;
}

/** The parts of a book that its files are made from. */
type Contents = Pick<Book, "t" | "title" | "cast" | "opening" | "story"> & {
  table: { row: { kind: string; number: number } };
};

/** Writes a piece of a file. `embedded` names the images that this part holds so far, and is added to. */
type Piece = (embedded: Set<string>) => string;

function* inParts(pieces: Piece[], limit: number, wrap: (body: string) => string): Generator<null, Buffer[]> {
  const parts: string[][] = [];
  let embedded = new Set<string>();
  let room = 0;
  for (const [index, piece] of pieces.entries()) {
    if (index % PIECES_AT_A_TIME === 0) yield null;
    let written = piece(embedded);
    if (!written) continue;
    if (Buffer.byteLength(written) + 2 > room) {
      parts.push([]);
      embedded = new Set();
      room = limit - Buffer.byteLength(wrap(""));
      written = piece(embedded);
    }
    parts.at(-1)?.push(written);
    room -= Buffer.byteLength(written) + 2;
  }
  const files: Buffer[] = [];
  for (const part of parts) {
    files.push(Buffer.from(wrap(part.join("\n\n"))));
    yield null;
  }
  return files;
}

function markdownParts({ t, opening, story }: Contents, limit: number) {
  const markupIn = (block: Block): Markup[] => {
    if (block.kind === "speech") return [block.heading, block.markup];
    if (block.kind === "picture") return [md`🖼️ ${plainText(block.alt)}`];
    return "markup" in block ? [block.markup] : block.kind === "divider" ? [md`---`] : [];
  };
  const pieces = [...opening, ...story].map(
    (block) => () =>
      markupIn(block)
        .map((markup) => fileMarkdown(markup, t.plain("recap-spoiler")))
        .filter(Boolean)
        .join("\n\n"),
  );
  return inParts(pieces, limit, (body) => `${body}\n`);
}

function htmlParts({ t, title, cast, opening, story }: Contents, images: Images, limit: number) {
  const html = (markup: Markup) => fileHtml(markup, t.plain("recap-spoiler"));
  const label = (alt: string) => escapeHtml(plainText(alt));
  const address = ({ contentType, data }: Image) => `data:${contentType};base64,${data.toString("base64")}`;
  const wrap = (body: string) => htmlPage({ title, language: t.language, styleHash }, body);
  // In base64 an image is a third larger, and it shares its part with some words.
  const fits = (image: Image) => image.data.length * 2 < limit - wrap("").length;

  // An SVG, since that can show one image in many places and, unlike a background, is printed.
  const face = (block: Extract<Block, { kind: "speech" }>, embedded: Set<string>) => {
    const image = images.face(block.face);
    if (!fits(image)) return "<span></span>";
    const id = `face-${image.name}`;
    const defined = embedded.has(id)
      ? ""
      : `<svg class="defs" aria-hidden="true"><defs><image id="${id}" width="100" height="100" preserveAspectRatio="xMidYMid slice" href="${address(image)}"/></defs></svg>`;
    embedded.add(id);
    return `${defined}<svg class="face" viewBox="0 0 100 100" role="img" aria-label="${label(block.alt)}"><use href="#${id}"/></svg>`;
  };

  const picture = ({ id, alt }: Extract<Block, { kind: "picture" }>, embedded: Set<string>) => {
    const image = images.picture(id);
    if (!image || !fits(image)) return `<figure><figcaption>🖼️ ${label(alt)}</figcaption></figure>`;
    if (embedded.has(image.name)) return `<figure><a href="#${image.name}">🖼️ ${label(alt)}</a></figure>`;
    embedded.add(image.name);
    return `<figure id="${image.name}"><img src="${address(image)}" alt="${label(alt)}"></figure>`;
  };

  const write = (block: Block, embedded: Set<string>): string => {
    if (block.kind === "picture") return picture(block, embedded);
    if (block.kind === "speech")
      return `<div class="speech">${face(block, embedded)}<div>${html(block.heading)}${html(block.markup)}</div></div>`;
    return "markup" in block ? html(block.markup) : block.kind === "divider" ? "<hr>" : "";
  };

  const portrait = (speaker: Speaker, embedded: Set<string>) => {
    const block = speech(t, speaker, null) as Extract<Block, { kind: "speech" }>;
    return `<div class="portrait">${face(block, embedded)}${html(block.heading)}</div>`;
  };

  const pieces: Piece[] = [
    (embedded) => `<header>${opening.map((block) => write(block, embedded)).join("")}</header>`,
    ...cast.map((speaker) => (embedded: Set<string>) => portrait(speaker, embedded)),
    ...story.map((block) => (embedded: Set<string>) => write(block, embedded)),
  ];
  return inParts(pieces, limit, wrap);
}

/** Markdown first. No file is larger than `limit` bytes. */
export async function bookFiles(book: Contents, images: Images, limit: number): Promise<BookFile[]> {
  const { kind, number } = book.table.row;
  const named = (format: BookFile["format"], all: Buffer[]) =>
    all.map((data, at): BookFile => {
      const name = `${kind}-${number}${all.length > 1 ? `-part-${at + 1}` : ""}.${format}`;
      return { format, part: at + 1, parts: all.length, name, data };
    });
  return [
    ...named("md", await takingTurns(markdownParts(book, limit))),
    ...named("html", await takingTurns(htmlParts(book, images, limit))),
  ];
}
