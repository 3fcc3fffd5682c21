import type { AnchorRow, OutboxRow } from "../store/unsent.ts";
import { commit } from "./commit.ts";
import { claimDelay } from "./deadlines.ts";
import { type Detail, damageReport, newPost, type Post, redrawn } from "./posts.ts";
import { DamagedGame, type Venue } from "./venue.ts";

const FLUSH_AFTER_MS = 5;
// With this many channels being posted to at once, a sync every few milliseconds would slow them all.
const BUSY = { channels: 8, flushAfterMs: 100 };

/** How to draw a step that Discord would not take as it was. With `anew`, a post stands in for an edit. */
export interface Drawing {
  id: number;
  anew: boolean;
  detail: Detail;
}

const AS_IT_IS = { anew: false, detail: "full" } as const;

interface Progress {
  through: number;
  anchor: AnchorRow | undefined;
}

/** What each channel has yet to hear, in order, and the record of what it has. */
export class Outbox {
  readonly #venue: Venue;
  // Written in batches, to spare each move a second sync. Losing one to a crash repeats a post, and nothing worse.
  readonly #unwritten = new Map<string, Progress>();
  #flushTimer: NodeJS.Timeout | undefined;
  #busy = false;

  constructor(venue: Venue) {
    this.#venue = venue;
  }

  waiting(channelId: string): OutboxRow[] {
    return this.#venue.store.unsent.posts(channelId, this.#unwritten.get(channelId)?.through);
  }

  #anchor(channelId: string): AnchorRow | undefined {
    return this.#unwritten.get(channelId)?.anchor ?? this.#venue.store.unsent.anchor(channelId);
  }

  /** The oldest story step or, if only bookkeeping waits, one edit for all of it. */
  next(channelId: string, drawing?: Drawing): Post | null {
    const venue = this.#venue;
    const waiting = this.waiting(channelId);
    const stories = waiting.filter(({ weight }) => weight !== "edit");
    const row = stories[0] ?? waiting.at(-1);
    if (!row) return null;
    const { anew, detail } = drawing?.id === row.id ? drawing : AS_IT_IS;
    try {
      // A commit that was rolled back left no row, so one that matches is known to have stood.
      const fresh = venue.justCommitted.get(row.gameId);
      const table = fresh?.lastStep?.number === row.step ? fresh : venue.tableById(row.gameId);
      const anchor = () => this.#anchor(channelId);
      const editable = row.weight === "edit" && !anew && detail === "full" ? anchor() : undefined;
      const edit = editable?.gameId === row.gameId ? redrawn(venue, table, editable, row) : null;
      const last = !stories.some((later) => later.id > row.id && later.gameId >= row.gameId) && venue.isLatest(table);
      const post = edit ?? newPost(venue, table, row, { last, detail, anchor });
      post.clears = row === waiting.at(-1);
      return post;
    } catch (error) {
      if (error instanceof DamagedGame)
        return damageReport(waiting.findLast((one) => one.gameId === row.gameId) ?? row);
      if (detail === "bare") throw error;
      venue.log.error({ game: row.gameId, step: row.step, err: error }, "a step could not be drawn");
      return this.next(channelId, { ...row, anew, detail: detail === "full" ? "no-story" : "bare" });
    }
  }

  /** The channel's latest message as it should now read, for when no new one can be posted. */
  redraw(channelId: string): Post | null {
    const anchor = this.#anchor(channelId);
    const row = this.waiting(channelId).findLast(({ gameId }) => gameId === anchor?.gameId);
    return anchor && row ? redrawn(this.#venue, this.#venue.tableById(row.gameId), anchor, row) : null;
  }

  /** The bot has been removed from this channel's server, so a post could only be refused. */
  isOutOfReach(channelId: string): boolean {
    const { games, servers } = this.#venue.store;
    return servers.isAbsent(games.latestIn(channelId)?.guildId ?? "");
  }

  sent(channelId: string, post: Post, messageId: string | undefined): void {
    const anchor = post.anchor && messageId ? { ...post.anchor, messageId } : this.#unwritten.get(channelId)?.anchor;
    this.#unwritten.set(channelId, { through: post.id, anchor });
    this.#flushTimer ??= setTimeout(() => this.flush(), this.#busy ? BUSY.flushAfterMs : FLUSH_AFTER_MS);
    if (post.lateAt && this.#venue.now() > post.lateAt) this.#attempt(() => this.#restartClocks(post));
  }

  /** A window starts once its message is posted, and so does the host's time to object to a claim. */
  #restartClocks({ gameId, step, announcesClaim }: Post): void {
    const table = this.#venue.tableById(gameId);
    const { meta } = table;
    meta.clocks = meta.clocks.filter(({ since }) => since !== step);
    if (meta.claim && announcesClaim) meta.claim.due = this.#venue.now() + claimDelay(meta);
    commit(this.#venue, table, { by: null });
  }

  flush(): void {
    clearTimeout(this.#flushTimer);
    this.#flushTimer = undefined;
    this.#busy = this.#unwritten.size >= BUSY.channels;
    if (this.#unwritten.size === 0) return;
    const { unsent } = this.#venue.store;
    const written = this.#attempt(() => {
      for (const [channelId, { through, anchor }] of this.#unwritten) {
        unsent.removePosts(channelId, through);
        if (anchor) unsent.saveAnchor(channelId, anchor);
      }
    });
    if (written) this.#unwritten.clear();
    else this.#flushTimer = setTimeout(() => this.flush(), 2000).unref();
  }

  #attempt(work: () => void): boolean {
    try {
      this.#venue.store.atomically(work);
      return true;
    } catch (error) {
      this.#venue.log.warn({ err: error }, "what was posted could not be recorded yet");
      return false;
    }
  }
}
