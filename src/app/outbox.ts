import type { BoardRow, OutboxRow } from "../store/unsent.ts";
import type { App } from "./app.ts";
import { runAsBot } from "./commit.ts";
import { DamagedGame, isLatest, tableById } from "./load.ts";
import { type Detail, damageReport, newPost, type Post, redrawn } from "./posts.ts";

const RECORD_AFTER_MS = 5;
const RECORD_AGAIN_AFTER_MS = 2000;
// With this many channels being posted to at once, a sync every few milliseconds would slow them all.
const BUSY = { channels: 8, recordAfterMs: 100 };

/** How to draw a row of the outbox that Discord would not take as it was. With `anew`, a post stands in for an edit. */
export interface Drawing {
  id: number;
  anew: boolean;
  detail: Detail;
}

/** What each channel has yet to hear, in order, and the record of what it has. */
export class Outbox {
  readonly #app: App;
  // Recorded in batches, to spare each move a second sync. Losing one to a crash repeats a post, and nothing worse.
  readonly #unrecorded = new Map<string, { through: number; board: BoardRow | undefined }>();
  #timer: NodeJS.Timeout | undefined;
  #busy = false;
  #lastSeen = 0;

  constructor(app: App) {
    this.#app = app;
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

  #board(channelId: string, gameId: number): BoardRow | undefined {
    const board = this.#unrecorded.get(channelId)?.board ?? this.#app.store.unsent.board(channelId);
    return board?.gameId === gameId ? board : undefined;
  }

  /** The oldest new post or, if only edits wait, one edit for all of them. */
  next(channelId: string, drawing?: Drawing): Post | null {
    const app = this.#app;
    const waiting = this.waiting(channelId);
    const posts = waiting.filter(({ kind }) => kind !== "edit");
    const row = posts[0] ?? waiting.at(-1);
    if (!row) return null;
    const { anew = false, detail = "full" } = drawing?.id === row.id ? drawing : {};
    try {
      const table = tableById(app, row.gameId);
      const old = this.#board(channelId, row.gameId);
      const edit = old && row.kind === "edit" && !anew && detail === "full" ? redrawn(app, table, old, row) : null;
      const withBoard = !posts.some((later) => later.id > row.id && later.gameId >= row.gameId) && isLatest(app, table);
      return edit ?? newPost(app, table, row, { withBoard, detail, old });
    } catch (error) {
      if (error instanceof DamagedGame)
        return damageReport(waiting.findLast((one) => one.gameId === row.gameId) ?? row);
      if (detail === "bare") throw error;
      app.log.error({ game: row.gameId, step: row.step, err: error }, "a step could not be drawn");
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

  sent(channelId: string, { row, board, lateAt, announcesClaim = false }: Post, messageId: string | undefined): void {
    const app = this.#app;
    this.#unrecorded.set(channelId, {
      through: row.id,
      board: board && messageId ? { ...board, messageId } : this.#unrecorded.get(channelId)?.board,
    });
    this.#timer ??= setTimeout(() => this.record(), this.#busy ? BUSY.recordAfterMs : RECORD_AFTER_MS);
    // A window starts once its message is posted, and so does the host's time to object to a claim.
    if (lateAt && app.now() > lateAt) {
      this.#attempt(() =>
        runAsBot(app, tableById(app, row.gameId), { type: "restart-clocks", ofStep: row.step, claim: announcesClaim }),
      );
    }
  }

  /** Stores what has been sent. */
  record(): void {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#busy = this.#unrecorded.size >= BUSY.channels;
    if (this.#unrecorded.size === 0) return;
    const { unsent } = this.#app.store;
    const recorded = this.#attempt(() => {
      for (const [channelId, { through, board }] of this.#unrecorded) {
        unsent.removePosts(channelId, through);
        if (board) unsent.saveBoard(channelId, board);
      }
    });
    if (recorded) this.#unrecorded.clear();
    else this.#timer = setTimeout(() => this.record(), RECORD_AGAIN_AFTER_MS).unref();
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
