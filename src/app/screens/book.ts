import { inLobby } from "../../engine/rules.ts";
import { cutToFit } from "../../ui/cutting.ts";
import type { Scene } from "../../ui/game.ts";
import { channelLink, dateAndTime, lines, type Markup } from "../../ui/markup.ts";
import { PICTURE_ALT_LENGTH } from "../../ui/paging.ts";
import { type Block, button, buttons, control, divider, menu, privately, text } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import { type Book, CHAT_LIMITS } from "../book.ts";
import { LANGUAGES, languageChoices } from "../languages.ts";
import { type StoredTable, stampOf } from "../load.ts";
import type { Shown } from "../request.ts";
import { sceneOf } from "./scene.ts";

// Short of Discord's limits, to leave room for a speaker's name, the note and the buttons.
const PAGE_CHARACTERS = 2800;
const PAGE_COMPONENTS = 28;
const BLOCKS_AT_A_TIME = 500;
const LONGEST_CAST = 13;

function cutUp(block: Block): Block[] {
  if (!("markup" in block)) return [block];
  const [first, ...rest] = cutToFit(block.markup, PAGE_CHARACTERS);
  if (!first) return block.kind === "speech" ? [block] : [];
  return [{ ...block, markup: first }, ...rest.map((markup): Block => ({ kind: "narration", markup }))];
}

function sizeOf(block: Block): { characters: number; components: number } {
  if (block.kind === "picture") return { characters: 2 * PICTURE_ALT_LENGTH, components: 4 };
  const characters = "markup" in block ? block.markup.source.length + 1 : 0;
  if (block.kind !== "speech") return { characters, components: 1 };
  return { characters: characters + block.heading.source.length, components: 4 };
}

/** Deals a book out over pages that each fit one message. It gives a null wherever other tables should get a turn. */
export function* bookPages(all: readonly Block[]): Generator<null, Block[][]> {
  const pages: Block[][] = [];
  let room = { characters: 0, components: 0 };
  for (const [index, whole] of all.entries()) {
    for (const block of cutUp(whole)) {
      const { characters, components } = sizeOf(block);
      if (characters > room.characters || components > room.components) {
        pages.push([]);
        room = { characters: PAGE_CHARACTERS, components: PAGE_COMPONENTS };
      }
      pages.at(-1)?.push(block);
      room.characters -= characters;
      room.components -= components;
    }
    if (index % BLOCKS_AT_A_TIME === 0) yield null;
  }
  return pages;
}

function gapNote(t: Words, { gap, table }: Book): Markup | undefined {
  // Players who were never told of chat, by a bot that cannot read it, miss nothing.
  if (!gap || (gap.why === "switched-off" && typeof table.meta.chat === "string")) return undefined;
  if ("after" in gap) return t(`recap-gap-${gap.why}`, { date: dateAndTime(gap.after), ...CHAT_LIMITS });
  return t(`recap-gap-${gap.why}`);
}

export function pageScreen(t: Words, book: Book, pages: Block[][], wanted: number): Shown {
  const within = (number: number) => Math.max(1, Math.min(number || 1, pages.length));
  const page = within(wanted);
  const turn = (which: "first" | "back" | "next" | "last", to: number) =>
    button(t.plain(`button-page-${which}`), control("game.page", book.table.row.id, book.t.language, within(to)));
  const screen = privately(
    pages[page - 1],
    divider,
    text(lines(t("recap-page", { page, pages: pages.length }), page === 1 && gapNote(t, book))),
    pages.length > 1 &&
      buttons(turn("first", 1), turn("back", page - 1), turn("next", page + 1), turn("last", pages.length)),
  );
  return { screen, stamp: stampOf(book.table) };
}

/** What goes with a file. The first of all says what chat is missing. */
export function fileNote(t: Words, book: Book, format: "md" | "html", part: number, parts: number): Markup {
  const { title, table, startedAt } = book;
  if (format === "html") return t("recap-note-html", { part, parts });
  const { number, channelId } = table.row;
  const about = { number, channel: channelLink(channelId), title, date: dateAndTime(startedAt), part, parts };
  return lines(t("recap-note", about), part === 1 && gapNote(t, book));
}

export function castAndOutcome({ game, rules, state, seats }: StoredTable, scene: Scene): Markup {
  const cast = seats.filter(({ played }) => played).map(({ seat }) => scene.name(seat));
  const others = cast.length - LONGEST_CAST;
  const names = scene.t.list(
    others > 0 ? [...cast.slice(0, LONGEST_CAST), scene.t("stories-others", { others })] : cast,
  );
  return lines(
    cast.length > 0 && scene.t("stories-cast", { names }),
    !inLobby(state) && game.screens.outcome?.(rules.publicView(state), scene),
  );
}

export function showcaseNote({ t, title, table }: Book): Markup {
  return lines(t("showcase-note", { title }), castAndOutcome(table, sceneOf(table, t)));
}

export function readHere(t: Words, { table, t: { language } }: Book): Shown {
  const { id } = table.row;
  const screen = privately(
    buttons(button(t.plain("button-read"), control("game.read", id, language), "primary")),
    LANGUAGES.length > 1 && menu(t.plain("language-book-menu"), control("home.book", id), languageChoices()),
  );
  return { screen, stamp: stampOf(table) };
}
