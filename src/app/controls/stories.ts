import { inLobby, isOver } from "../../engine/rules.ts";
import type { GameRow } from "../../store/games.ts";
import { unlessHost } from "../../table/change.ts";
import { TELLINGS } from "../../ui/game.ts";
import { channelLink, dateAndTime, lines, md } from "../../ui/markup.ts";
import {
  type Block,
  type Button,
  button,
  buttons,
  confirmation,
  control,
  privately,
  text,
  textWithButton,
} from "../../ui/screen.ts";
import { castAndOutcome } from "../books/book-screen.ts";
import { storyTitle } from "../books/titles.ts";
import { languageFor } from "../languages.ts";
import type { BookReply, ChannelAccess, Reply } from "../request.ts";
import { sceneOf } from "../screens/scene.ts";
import { loadTable, type StoredTable, unlessDamaged } from "../tables/load.ts";
import { type Context, RefusalError } from "./context.ts";
import type { Handlers } from "./handlers.ts";
import { backHome } from "./home.ts";
import { againChoices, continueStory, ranIt } from "./play-again.ts";
import { isSpoilerIn, mayFollow, mayShowIn, sightEndsAt, visibleGames } from "./story-access.ts";
import { mayGiveTitles } from "./titles.ts";

const STORIES_A_PAGE = 5;

/** The way on from a finished story, for those who ran it. */
function sequelButton({ request, t }: Context, table: StoredTable): Button | undefined {
  const { state, row } = table;
  const [next] = isOver(state) && ranIt(table, request.person.id) ? againChoices(table, t) : [];
  return next && button(next.label, control("home.again", row.id, next.key), "primary");
}

function listing(context: Context, access: ChannelAccess, row: GameRow): Block[] {
  const { app, request, t } = context;
  const table = unlessDamaged(() => loadTable(app, row));
  if (!table || app.store.erasures.next(app.now(), row.channelId)) return [];
  const { game, state } = table;
  const follows = mayFollow(context, access, table);
  const mayTell = follows && !isSpoilerIn(access, row, request.parentId ?? request.channelId);
  const title = mayTell && storyTitle(table);
  const about = lines(
    title && md`### ${t.of(title)}`,
    t("stories-heading", {
      game: { id: game.screens.title },
      channel: channelLink(row.channelId),
      date: dateAndTime(app.store.steps.get(row.id, 1)?.at ?? 0),
      status: isOver(state) || !follows ? "over" : inLobby(state) ? "lobby" : "playing",
    }),
    mayTell ? castAndOutcome(table, sceneOf(table, t)) : follows && t("stories-spoiler"),
  );
  const book = button(t.plain("button-book"), control("home.book", row.id));
  const sequel = sequelButton(context, table);
  return sequel ? [text(about), buttons(book, sequel)] : [textWithButton(about, book)];
}

function list(context: Context, [from]: string[]): Reply {
  const { t } = context;
  const { access } = context.request;
  if (!access) return { kind: "needs-access" };
  const rows = visibleGames(context, access, Number(from ?? Number.MAX_SAFE_INTEGER), STORIES_A_PAGE + 1);
  const older = rows[STORIES_A_PAGE];
  return context.show(
    privately(
      text(t("stories-title", { count: rows.length })),
      rows.slice(0, STORIES_A_PAGE).flatMap((row) => listing(context, access, row)),
      buttons(
        backHome(t),
        from !== undefined && button(t.plain("button-newest"), control("home.stories")),
        older && button(t.plain("button-older"), control("home.stories", older.id)),
      ),
    ),
  );
}

interface BookChoices extends Pick<BookReply, "page"> {
  language?: string;

  telling?: string;
}

/** A game's book, for whoever may see that game. It is in the table's language unless another is asked for. */
export function bookOf(context: Context, gameId: number, { language, telling, page }: BookChoices = {}): Reply {
  const { app, request, t } = context;
  const row = app.store.games.byId(gameId);
  const here = row?.channelId === request.channelId;
  if (!here && !request.access) return { kind: "needs-access", about: row?.channelId };
  const visible = here || (request.access && visibleGames(context, request.access, gameId, 1)[0]?.id === gameId);
  if (!row || !visible) throw new RefusalError(t("refusal-story-hidden"));
  if (app.store.erasures.next(app.now(), row.channelId)) throw new RefusalError(t("refusal-erasing"));
  const table = loadTable(app, row);
  const until = request.access && sightEndsAt(context, request.access, table);
  const mayReadHistory = here
    ? request.mayReadHistory
    : until === undefined && request.access?.withHistory.includes(row.parentId ?? row.channelId);
  const reader = {
    language: languageFor(language) ?? table.meta.language,
    mayReadHistory: mayReadHistory === true,
    until,
    telling: TELLINGS.find((one) => one === telling),
  };
  context.table = table;
  return { kind: "book", gameId, reader, noteLanguage: t.language, page, mayGiveTitles: mayGiveTitles(context) };
}

/** A finished story goes to the showcase only at its host's word. */
function showcaseFor(context: Context): string {
  const { table, actor, t } = context;
  context.require(unlessHost(actor, "share"));
  if (!table.showcaseId) throw new RefusalError(t("refusal-no-showcase"));
  return table.showcaseId;
}

function askToShare(context: Context): Reply {
  const { t } = context;
  const question = t("ask-share", { channel: channelLink(showcaseFor(context)) });
  return context.show(
    confirmation(t, question, t.plain("button-share-now"), control("game.share-now", showcaseFor(context))),
  );
}

function share(context: Context, [agreed]: string[]): Reply {
  const showcaseId = showcaseFor(context);
  if (showcaseId !== agreed) return askToShare(context);
  const { access } = context.request;
  if (!access) return { kind: "needs-access" };
  if (!mayShowIn(access, context.table.row, showcaseId)) {
    const id = access.ageRestricted.length > 0 ? "refusal-showcase-not-restricted" : "refusal-showcase-failed";
    throw new RefusalError(context.t(id, { channel: channelLink(showcaseId) }));
  }
  const book = bookOf(context, context.table.row.id);
  return book.kind === "book"
    ? { ...book, showcaseId, asSpoiler: isSpoilerIn(access, context.table.row, showcaseId) }
    : book;
}

export const stories: Handlers = {
  presses: {
    "home.stories": list,
    "home.book": (context, [id, telling, language]) => bookOf(context, Number(id), { language, telling }),
    "game.read": (context, [id, telling, language]) =>
      bookOf(context, Number(id), { language, telling, page: { number: 1, replaces: false } }),
    "game.page": (context, [id, telling, language, number]) =>
      bookOf(context, Number(id), { language, telling, page: { number: Number(number), replaces: true } }),
    "home.again": continueStory,
    "game.share": askToShare,
    "game.share-now": share,
  },
  opensLobby: ["home.again"],
  anyGame: ["home.again", "home.stories", "home.book", "game.read", "game.page"],
};
