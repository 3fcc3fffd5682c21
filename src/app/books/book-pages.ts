// A book in pages that each fit one message.
import { cutToFit } from "../../ui/cutting.ts";
import { PICTURE_ALT_LENGTH } from "../../ui/paging.ts";
import type { Block } from "../../ui/screen.ts";
import type { Book } from "./book.ts";

// Short of Discord's limits, to leave room for a speaker's name, the note and the buttons.
const PAGE_CHARACTERS = 2800;
const PAGE_COMPONENTS = 28;

export interface PagedBook {
  book: Book;
  pages: number;
  /** Counted from 1. It draws only the passages on that page. */
  page(number: number): Block[];
}

/** A block as several, each with at most so many characters. */
export function cutUp(block: Block, characters: number): Block[] {
  if (!("markup" in block)) return [block];
  const [first, ...rest] = cutToFit(block.markup, characters);
  if (!first) return block.kind === "speech" ? [block] : [];
  return [{ ...block, markup: first }, ...rest.map((markup): Block => ({ kind: "narration", markup }))];
}

const cutForPage = (block: Block) => cutUp(block, PAGE_CHARACTERS);

function sizeOf(block: Block): { characters: number; components: number } {
  if (block.kind === "picture") return { characters: 2 * PICTURE_ALT_LENGTH, components: 4 };
  const characters = "markup" in block ? block.markup.source.length + 1 : 0;
  if (block.kind !== "speech") return { characters, components: 1 };
  return { characters: characters + block.heading.source.length, components: 4 };
}

/** Finds where each page starts. It gives a null wherever other tables may get a turn. */
export function* paged(book: Book): Generator<null, PagedBook> {
  const passages = [() => book.opening, ...book.story];
  const starts: { passage: number; block: number; length: number }[] = [];
  let room = { characters: 0, components: 0 };
  for (const [passage, draw] of passages.entries()) {
    for (const [block, one] of draw().flatMap(cutForPage).entries()) {
      const { characters, components } = sizeOf(one);
      let start = starts.at(-1);
      if (!start || characters > room.characters || components > room.components) {
        start = { passage, block, length: 0 };
        starts.push(start);
        room = { characters: PAGE_CHARACTERS, components: PAGE_COMPONENTS };
      }
      start.length += 1;
      room.characters -= characters;
      room.components -= components;
    }
    yield null;
  }
  const page = (number: number) => {
    const [start, next] = starts.slice(number - 1, number + 1);
    if (!start) return [];
    const drawn = passages.slice(start.passage, next && next.passage + 1).flatMap((draw) => draw().flatMap(cutForPage));
    return drawn.slice(start.block, start.block + start.length);
  };
  return { book, pages: starts.length, page };
}
