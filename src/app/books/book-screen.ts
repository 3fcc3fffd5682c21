import { inLobby } from "../../engine/rules.ts";
import type { Scene } from "../../ui/game.ts";
import { channelLink, dateAndTime, lines, type Markup, md } from "../../ui/markup.ts";
import { button, buttons, control, divider, menu, privately, text } from "../../ui/screen.ts";
import type { Words } from "../../ui/words.ts";
import { LANGUAGES, languageChoices } from "../languages.ts";
import type { Shown } from "../request.ts";
import { sceneOf } from "../screens/scene.ts";
import { type StoredTable, stampOf } from "../tables/load.ts";
import { type Book, CHAT_LIMITS } from "./book.ts";
import type { BookFile } from "./book-files.ts";
import type { PagedBook } from "./book-pages.ts";
import { storyTitle } from "./titles.ts";

const LONGEST_CAST = 13;
// Escaped, this many of the longest names still fit under a page.
const STRANGERS_NAMED = 4;

export function gapNote(t: Words, { gap, table }: Book): Markup | undefined {
  // Players who were never told of chat, by a bot that cannot read it, miss nothing.
  if (!gap || (gap.why === "switched-off" && typeof table.meta.chat === "string")) return undefined;
  if ("after" in gap) return t(`recap-gap-${gap.why}`, { date: dateAndTime(gap.after), ...CHAT_LIMITS });
  return t(`recap-gap-${gap.why}`);
}

function strangersNote(t: Words, { strangers }: Book): Markup | undefined {
  if (strangers.size === 0) return undefined;
  const named = [...strangers].filter((name) => name !== null).slice(0, STRANGERS_NAMED);
  const others = named.length < strangers.size ? [t("recap-other-names")] : [];
  return t("recap-strangers", { names: t.list([...named.map((name) => md`**${name}**`), ...others]) });
}

/** For the reader alone: the book itself may be passed on, and names nobody who is not in it. */
const whatIsMissing = (t: Words, book: Book) => lines(gapNote(t, book), strangersNote(t, book));

export function pageScreen(t: Words, { book, pages, page: drawPage }: PagedBook, wanted: number): Shown {
  const within = (number: number) => Math.max(1, Math.min(number || 1, pages));
  const page = within(wanted);
  const turn = (which: "first" | "back" | "next" | "last", to: number) =>
    button(
      t.plain(`button-page-${which}`),
      control("game.page", book.table.row.id, book.telling, book.t.language, within(to)),
    );
  const screen = privately(
    drawPage(page),
    divider,
    text(lines(t("recap-page", { page, pages }), page === 1 && whatIsMissing(t, book))),
    pages > 1 && buttons(turn("first", 1), turn("back", page - 1), turn("next", page + 1), turn("last", pages)),
  );
  return { screen, stamp: stampOf(book.table) };
}

/** What goes with a file. The first of all says what chat is missing. */
export function fileNote(t: Words, book: Book, { format, part, isLast }: Omit<BookFile, "name" | "data">): Markup {
  const { title, table, startedAt } = book;
  const whichPart = (part > 1 || !isLast) && t("recap-part", { part, isLast });
  if (format === "html") return lines(t("recap-note-html"), whichPart);
  const { number, channelId } = table.row;
  const about = { number, channel: channelLink(channelId), title, date: dateAndTime(startedAt) };
  return lines(t("recap-note", about), whichPart, part === 1 && whatIsMissing(t, book));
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

export function showcaseNote({ t, table }: Book, asSpoiler = false): Markup {
  const finished = t("showcase-note", { title: { id: table.game.screens.title } });
  if (asSpoiler) return lines(finished, t("stories-spoiler"));
  const title = storyTitle(table);
  return lines(title && md`### ${t.of(title)}`, finished, castAndOutcome(table, sceneOf(table, t)));
}

/** What stands under a book's first file. */
export function bookChoices(t: Words, { table, telling, t: { language } }: Book, mayGiveTitles = false): Shown {
  const { id } = table.row;
  const other = telling === "story" ? "record" : "story";
  const screen = privately(
    buttons(
      button(t.plain("button-read"), control("game.read", id, telling, language), "primary"),
      button(t.plain(`choice-${other}`), control("home.book", id, other, language)),
      mayGiveTitles && button(t.plain("button-titles"), control("game.titles", id)),
    ),
    LANGUAGES.length > 1 && menu(t.plain("language-book-menu"), control("home.book", id, telling), languageChoices()),
  );
  return { screen, stamp: stampOf(table) };
}
