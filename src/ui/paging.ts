import { cutToFit } from "./cutting.ts";
import { lines, Markup } from "./markup.ts";
import { type Block, type Button, SMALL_PRINT, text } from "./screen.ts";

const CHARACTERS = 4000;
// Of Discord's 40, one is kept for the box around a board.
const COMPONENTS = 39;
/** Where a picture cannot be shown, this much of its description is, and escaping can double that. */
export const PICTURE_ALT_LENGTH = 200;
const BUTTONS_IN_A_ROW = 5;
const CHOICES_IN_A_MENU = 25;

function chunks<T>(items: readonly T[], size: number): T[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}

/** Splits a block that is more than one component can hold, and drops one that is empty. */
function fitted(block: Block): Block[] {
  switch (block.kind) {
    case "text":
    case "narration":
    case "outcome":
      return cutToFit(block.markup, CHARACTERS).map((markup) => ({ kind: block.kind, markup }));
    case "textWithButton": {
      const parts = cutToFit(block.markup, CHARACTERS);
      return [...parts.slice(0, -1).map(text), { ...block, markup: parts.at(-1) ?? block.markup }];
    }
    case "speech": {
      const [first = block.markup, ...rest] = cutToFit(block.markup, CHARACTERS - block.heading.source.length);
      return [{ ...block, markup: first }, ...rest.map((markup): Block => ({ kind: "narration", markup }))];
    }
    case "buttons":
      return chunks(block.buttons, BUTTONS_IN_A_ROW).map((buttons) => ({ kind: "buttons", buttons }));
    case "menu": {
      const menus = chunks(block.choices, CHOICES_IN_A_MENU);
      if (menus.length === 1) return [block];
      return menus.map((choices, at) => ({
        ...block,
        choices,
        placeholder: `${block.placeholder} (${at + 1}/${menus.length})`,
      }));
    }
    default:
      return [block];
  }
}

function charactersIn(block: Block): number {
  if (block.kind === "picture") return 2 * PICTURE_ALT_LENGTH + 10;
  return ("markup" in block ? block.markup.source.length : 0) + ("heading" in block ? block.heading.source.length : 0);
}

function componentsIn(block: Block): number {
  if (block.kind === "buttons") return 1 + block.buttons.length;
  if (block.kind === "textWithButton") return 3;
  // A picture counts as much as a line with a portrait, which keeps a message within Discord's ten files.
  if (block.kind === "picture") return 4;
  if (block.kind === "speech") return block.face.picture ? 4 : 2;
  return "placeholder" in block ? 2 : 1;
}

/** The one block that two make, where they are of a kind that is shown together. */
function merged(first: Block, second: Block): Block | undefined {
  if (first.kind === "text" && second.kind === "text") return text(lines(first.markup, second.markup));
  if (first.kind !== "outcome" || second.kind !== "outcome") return undefined;
  const source = `${first.markup.source} · ${second.markup.source.slice(SMALL_PRINT.length)}`;
  return { kind: "outcome", markup: new Markup(source) };
}

/** Deals blocks out over as few messages as Discord's limits allow, losing nothing. */
function paged(all: readonly Block[]): Block[][] {
  const pages: Block[][] = [];
  let page: Block[] = [];
  let characters = 0;
  let components = 0;
  for (const block of all.flatMap(fitted)) {
    const last = page.at(-1);
    const length = charactersIn(block);
    const both = last && merged(last, block);
    if (both && characters + length < CHARACTERS) {
      page[page.length - 1] = both;
      characters += charactersIn(both) - charactersIn(last);
      continue;
    }
    if (characters + length > CHARACTERS || components + componentsIn(block) > COMPONENTS) {
      pages.push(page);
      [page, characters, components] = [[], 0, 0];
    }
    page.push(block);
    characters += length;
    components += componentsIn(block);
  }
  return page.length > 0 ? [...pages, page] : pages;
}

/** One message: its story, and below that, in a box, its board. Either may be empty. */
export interface Page {
  story: Block[];
  board: Block[];
  /** In place of both: plain text, which is all that a phone's notification can show. */
  call?: { words: Markup; button: Button };
}

/** When they cannot share one message, the board gets its own, so that it can be redrawn alone. */
export function pagesOf(story: readonly Block[], board: readonly Block[] = []): Page[] {
  const stories = paged(story);
  const boards = paged(board);
  const all = [...stories, ...boards].flat();
  const total = (measure: (block: Block) => number) => all.reduce((sum, block) => sum + measure(block), 0);
  // Every redraw of the board uploads its message's files again, and a picture is large.
  const together = boards.length === 0 || !all.some(({ kind }) => kind === "picture");
  if (together && all.length > 0 && total(charactersIn) <= CHARACTERS && total(componentsIn) <= COMPONENTS) {
    return [{ story: stories.flat(), board: boards.flat() }];
  }
  return [...stories.map((story) => ({ story, board: [] })), ...boards.map((board) => ({ story: [], board }))];
}
