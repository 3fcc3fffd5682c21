import type { BoardRow, OldBoard } from "../../store/boards.ts";
import { isStoreUnavailable } from "../../store/failures.ts";
import type { OutboxRow } from "../../store/unsent.ts";
import type { Page } from "../../ui/paging.ts";
import type { App } from "../app.ts";
import { runAsBot } from "../tables/commit.ts";
import { DamagedGame, isLatest, tableById, tableIn, unlessDamaged } from "../tables/load.ts";
import { ExchangeMessages } from "./exchange-messages.ts";
import { type Detail, newPost, notice, type Post, redrawn, storyLeft, toldBelow } from "./posts.ts";

const RECORD_AFTER_MS = 5;
const RECORD_AGAIN_AFTER_MS = 2000;
// With this many channels being posted to in so short a time, a sync after each would slow them all.
const BUSY = { channels: 8, withinMs: 100 };

/** How to draw a row of the outbox that Discord would not take as it was. With `anew`, a post stands in for an edit. */
export interface Drawing {
  id: number;
  anew: boolean;
  detail: Detail;
  /** The step as of which it was first drawn. Discord may have kept that copy, and take a later one for a repeat. */
  drawnAt?: number;
}

/** The channel's board once this post is out, and the messages that should then lose theirs. */
function replaceBoard(old: BoardRow | undefined, { board, pages }: Post, messageIds: (string | undefined)[]) {
  const messageId = messageIds[pages.length - 1];
  if (!board || !messageId || messageId === old?.messageId) return { board: old, replaced: [] };
  const { called, awaited, ...drawn } = board;
  const ownExtras = pages.slice(0, -1).flatMap((page, at) => {
    const id = page.story.length === 0 && messageIds[at];
    return id ? { messageId: id, seats: page.call ? called : [] } : [];
  });
  const stillCalls = (seat: string) => old?.gameId === board.gameId && awaited.includes(seat) && !called.includes(seat);
  const oldExtras = (old?.extras ?? []).map((extra) => ({ ...extra, seats: extra.seats.filter(stillCalls) }));
  const spent = oldExtras
    .filter(({ seats }) => seats.length === 0)
    .map((extra) => ({ messageId: extra.messageId, step: null }));
  return {
    board: { ...drawn, messageId, extras: [...oldExtras.filter(({ seats }) => seats.length > 0), ...ownExtras] },
    replaced: old
      ? [old, ...spent].map((one) => ({
          messageId: one.messageId,
          step: one.step,
          gameId: old.gameId,
          grown: 0 as const,
        }))
      : [],
  };
}

/** What each channel has yet to hear, in order, and the record of what it has. */
export class Outbox {
  readonly #app: App;
  // Recorded in batches, to spare each move a second sync. Losing one to a crash repeats a post, and nothing worse.
  readonly #unrecorded = new Map<string, { through: number; board: BoardRow | undefined }>();
  readonly #oldBoards = new Map<string, OldBoard | "tidied">();
  readonly #exchanges: ExchangeMessages;
  readonly #startedAt: number;
  #timer: NodeJS.Timeout | undefined;
  #postedLately = { since: 0, channels: new Set<string>() };
  #lastSeen = 0;

  constructor(app: App) {
    this.#app = app;
    this.#exchanges = new ExchangeMessages(app);
    this.#startedAt = app.now();
  }

  /** The channels for which a post has been queued since the last call. */
  newChannels(): Set<string> {
    const rows = this.#app.store.unsent.postsAfter(this.#lastSeen);
    this.#lastSeen = rows.at(-1)?.id ?? this.#lastSeen;
    return new Set(rows.map(({ channelId }) => channelId));
  }

  waiting(channelId: string): OutboxRow[] {
    return this.#app.store.unsent.posts(channelId, this.#unrecorded.get(channelId)?.through);
  }

  board(channelId: string): BoardRow | undefined {
    return this.#unrecorded.get(channelId)?.board ?? this.#app.store.boards.current(channelId);
  }

  #board(channelId: string, gameId: number): BoardRow | undefined {
    const board = this.board(channelId);
    return board?.gameId === gameId ? board : undefined;
  }

  /** The oldest new post or, if only edits wait, one edit for all of them. */
  next(channelId: string, drawing?: Drawing): Post | null {
    const app = this.#app;
    const waiting = this.waiting(channelId);
    const posts = waiting.filter(({ kind }) => kind !== "edit");
    const row = posts[0] ?? waiting.at(-1);
    if (!row) return null;
    const { anew = false, detail = "full", drawnAt } = drawing?.id === row.id ? drawing : {};
    try {
      const table = tableById(app, row.gameId);
      const old = this.#board(channelId, row.gameId);
      const edit = old && row.kind === "edit" && !anew && detail === "full" ? redrawn(app, table, old, row) : null;
      if (edit) return edit;
      const withBoard = !posts.some((later) => later.id > row.id && later.gameId >= row.gameId) && isLatest(app, table);
      const firstUnheard = waiting.find(({ gameId }) => gameId === row.gameId)?.step ?? row.step;
      const post = newPost(app, table, row, { withBoard, firstUnheard, old }, detail);
      if (!post.story) return post;
      // A row from before a restart may have gone out already, as it stood at any step since its own.
      post.story.drawnAt = drawnAt ?? (row.at < this.#startedAt ? row.step : post.story.drawnAt);
      if (withBoard && posts.length === 1 && post.story.drawnAt === table.meta.step)
        post.coversRow = waiting.at(-1)?.id;
      return post;
    } catch (error) {
      if (error instanceof DamagedGame)
        return notice(waiting.findLast((one) => one.gameId === row.gameId) ?? row, "damaged-game");
      // That passes, and is no reason to leave the story out.
      if (isStoreUnavailable(error)) throw error;
      app.log.error({ game: row.gameId, step: row.step, err: error }, "a step could not be drawn");
      if (detail === "bare") return notice(row, "post-blocked");
      return this.next(channelId, { id: row.id, anew, detail: detail === "full" ? "no-story" : "bare" });
    }
  }

  /** The message that holds the board as it should now read, for when no new one can be posted. */
  redraw(channelId: string): Post | null {
    const row = this.waiting(channelId).at(-1);
    const old = row && this.#board(channelId, row.gameId);
    return old ? redrawn(this.#app, tableById(this.#app, row.gameId), old, row) : null;
  }

  /** The bot has been removed from this channel's server, so a post could only be refused. */
  isOutOfReach(channelId: string): boolean {
    const { games, servers } = this.#app.store;
    return servers.isAbsent(games.latestIn(channelId)?.guildId ?? "");
  }

  /** Ends the game of a channel that Discord says is deleted, and drops its posts. Its book can still be read. */
  channelDeleted(channelId: string): void {
    const app = this.#app;
    const { unsent } = app.store;
    this.#attempt(() => {
      const table = unlessDamaged(() => tableIn(app, channelId));
      if (table?.row.live) runAsBot(app, table, { type: "channel-deleted" });
      unsent.removePosts(channelId, Number.MAX_SAFE_INTEGER);
    });
  }

  /** Takes the id of each page's message, and gives the older messages that must now change. */
  sent(channelId: string, post: Post, messageIds: (string | undefined)[]): OldBoard[] {
    const app = this.#app;
    const { row, lateAt, announcesClaim = false, coversRow: through = row.id } = post;
    const { board, replaced } = replaceBoard(this.board(channelId), post, messageIds);
    const waiting = this.waiting(channelId);
    this.#unrecorded.set(channelId, { through, board });
    const copies = this.#exchanges.sent(post, messageIds);
    const grown = [...new Set(waiting.map(({ gameId }) => gameId))].flatMap((gameId) =>
      this.#exchanges.takeGrown(
        channelId,
        gameId,
        ({ step, messageIds }) =>
          messageIds.some((id) => id === board?.messageId) ||
          waiting.some((later) => later.id > through && later.gameId === gameId && later.step === step),
      ),
    );
    const byId = new Map([...replaced, ...copies, ...grown].map((old) => [old.messageId, { ...old, channelId }]));
    for (const [messageId, old] of byId) this.#oldBoards.set(messageId, old);
    this.#recordSoon();
    // A window starts once its message is posted, and so does the host's time to object to a claim.
    if (lateAt && app.now() > lateAt) {
      this.#attempt(() =>
        runAsBot(app, tableById(app, row.gameId), { type: "restart-clocks", ofStep: row.step, claim: announcesClaim }),
      );
    }
    return [...byId.values()];
  }

  /** How an older message should now read. With no page, it is deleted. */
  drawOld(old: OldBoard): Page | undefined {
    const { gameId, step, messageId, grown } = old;
    const current = step === null ? undefined : this.#exchanges.of({ gameId, step })?.messageIds;
    if (current?.length && !current.includes(messageId)) return toldBelow(this.#app, gameId)[0];
    const pages = storyLeft(this.#app, old);
    if (grown && pages.length > 1) this.couldNotEdit(old);
    return pages[0];
  }

  /** Whatever the edit would have added is posted instead, with the action that it follows from. */
  couldNotEdit({ channelId, gameId, step, grown }: OldBoard): void {
    if (!grown || step === null) return;
    this.#exchanges.repost(channelId, { gameId, step });
    this.#recordSoon();
  }

  /** It tells an exchange, and so may be edited again. */
  mayGrow({ gameId, step }: OldBoard): boolean {
    return step !== null && this.#exchanges.of({ gameId, step }) !== undefined;
  }

  tidied(messageId: string): void {
    this.#oldBoards.set(messageId, "tidied");
    this.#recordSoon();
  }

  #recordSoon(): void {
    const isBusy = this.#postedLately.channels.size >= BUSY.channels;
    this.#timer ??= setTimeout(() => this.record(), isBusy ? BUSY.withinMs : RECORD_AFTER_MS);
  }

  #notePosted(): void {
    const now = performance.now();
    if (now - this.#postedLately.since >= BUSY.withinMs) this.#postedLately = { since: now, channels: new Set() };
    for (const channelId of this.#unrecorded.keys()) this.#postedLately.channels.add(channelId);
  }

  /** Stores what has been sent. */
  record(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#notePosted();
    if (this.#unrecorded.size + this.#oldBoards.size === 0 && !this.#exchanges.hasUnrecorded) return;
    const { unsent, boards } = this.#app.store;
    const recorded = this.#attempt(() => {
      for (const [channelId, { through, board }] of this.#unrecorded) {
        unsent.removePosts(channelId, through);
        if (board) boards.save(channelId, board);
      }
      for (const [messageId, old] of this.#oldBoards) {
        if (old === "tidied") boards.removeOld(messageId);
        else boards.addOld(old);
      }
      this.#exchanges.record();
    });
    if (!recorded) {
      this.#timer = setTimeout(() => this.record(), RECORD_AGAIN_AFTER_MS).unref();
      return;
    }
    for (const pending of [this.#unrecorded, this.#oldBoards]) pending.clear();
    this.#exchanges.recorded();
  }

  #attempt(work: () => void): boolean {
    try {
      this.#app.store.atomically(work);
      return true;
    } catch (error) {
      this.#app.log.warn({ err: error }, "what was posted could not be recorded yet");
      return false;
    }
  }
}
