import { inLobby, isOver } from "../../engine/rules.ts";
import type { GameRow } from "../../store/games.ts";
import { unlessHost } from "../../table/change.ts";
import { channelLink, dateAndTime, lines } from "../../ui/markup.ts";
import {
  type Block,
  button,
  buttons,
  confirmation,
  control,
  privately,
  text,
  textWithButton,
} from "../../ui/screen.ts";
import { type Context, RefusalError } from "../context.ts";
import { languageFor } from "../languages.ts";
import { loadTable, unlessDamaged } from "../load.ts";
import type { BookReply, ChannelAccess, Reply } from "../request.ts";
import { castAndOutcome } from "../screens/book.ts";
import { sceneOf } from "../screens/scene.ts";
import type { Handlers } from "./handlers.ts";
import { backHome } from "./home.ts";

const STORIES_A_PAGE = 5;

function visibleGames({ app, request }: Context, access: ChannelAccess, fromId: number, limit: number): GameRow[] {
  // Wherever they are asking from, they can see.
  const visible = [...access.visible, request.channelId, request.parentId ?? []].flat();
  return app.store.games.visibleTo(request.person.id, request.guildId, { ...access, visible }, fromId, limit);
}

function listing({ app, t }: Context, row: GameRow): Block[] {
  const table = unlessDamaged(() => loadTable(app, row));
  if (!table || app.store.erasures.next(app.now(), row.channelId)) return [];
  const { game, state } = table;
  const scene = sceneOf(table, t);
  const about = lines(
    t("stories-heading", {
      game: { id: game.screens.title },
      channel: channelLink(row.channelId),
      date: dateAndTime(app.store.steps.get(row.id, 1)?.at ?? 0),
      status: isOver(state) ? "over" : inLobby(state) ? "lobby" : "playing",
    }),
    castAndOutcome(table, scene),
  );
  return [textWithButton(about, button(t.plain("button-book"), control("home.book", row.id)))];
}

function list(context: Context, [from]: string[]): Reply {
  const { request, t } = context;
  if (!request.access) return { kind: "needs-access" };
  const rows = visibleGames(context, request.access, Number(from ?? Number.MAX_SAFE_INTEGER), STORIES_A_PAGE + 1);
  const older = rows[STORIES_A_PAGE];
  return context.show(
    privately(
      text(t("stories-title", { count: rows.length })),
      rows.slice(0, STORIES_A_PAGE).flatMap((row) => listing(context, row)),
      buttons(
        backHome(t),
        from !== undefined && button(t.plain("button-newest"), control("home.stories")),
        older && button(t.plain("button-older"), control("home.stories", older.id)),
      ),
    ),
  );
}

/** A game's book, for whoever may see that game. It is in the table's language unless another is asked for. */
export function bookOf(context: Context, gameId: number, language?: string, page?: BookReply["page"]): Reply {
  const { app, request, t } = context;
  const row = app.store.games.byId(gameId);
  const here = row?.channelId === request.channelId;
  if (!here && !request.access) return { kind: "needs-access" };
  const visible = here || (request.access && visibleGames(context, request.access, gameId, 1)[0]?.id === gameId);
  if (!row || !visible) throw new RefusalError(t("refusal-story-hidden"));
  if (app.store.erasures.next(app.now(), row.channelId)) throw new RefusalError(t("refusal-erasing"));
  // From outside a private thread, the bot cannot tell who is still in it.
  const mayReadHistory = here
    ? request.mayReadHistory
    : !row.inPrivateThread && request.access?.withHistory.includes(row.parentId ?? row.channelId);
  const reader = {
    language: languageFor(language) ?? loadTable(app, row).meta.language,
    mayReadHistory: mayReadHistory === true,
  };
  return { kind: "book", gameId, reader, noteLanguage: t.language, page };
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
  const book = bookOf(context, context.table.row.id);
  return book.kind === "book" ? { ...book, showcaseId } : book;
}

export const stories: Handlers = {
  presses: {
    "home.stories": list,
    "home.book": (context, [id, language]) => bookOf(context, Number(id), language),
    "game.read": (context, [id, language]) => bookOf(context, Number(id), language, { number: 1, replaces: false }),
    "game.page": (context, [id, language, number]) =>
      bookOf(context, Number(id), language, { number: Number(number), replaces: true }),
    "game.share": askToShare,
    "game.share-now": share,
  },
  anyGame: ["home.stories", "home.book", "game.read", "game.page"],
};
