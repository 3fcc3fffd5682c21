import type { Database } from "better-sqlite3";
import { ErasureRecord } from "./erasure-record.ts";
import { Queries } from "./queries.ts";

/** A game's parts are erased apart, so that a damaged page under one does not keep the others. */
type GamePart = "seat" | "state" | "steps";

export interface ErasureTask {
  id: number;
  gameId: number;
  /** A seat or an author. For the record or pictures, a user id or `server-<id>`. */
  author: string;
  /** `game` deletes the whole game. */
  part: GamePart | "record" | "game" | "pictures";
  /** For pictures, the id of the last one to delete. */
  afterStep: number;
}

const TASK = "SELECT id, game_id gameId, author, part, after_step afterStep FROM unerased WHERE retry_at <= ?";
const IN_CHANNEL = "EXISTS (SELECT 1 FROM unerased) AND game_id IN (SELECT id FROM games WHERE channel_id = ?)";

/** What erasures have still to do. The task queued last is done first, so a long erasure holds up no later one. */
export class Erasures extends Queries {
  readonly #record: ErasureRecord;
  /** When a whole slice last failed. Waiting for a locked database holds up every table, so the next try waits. */
  failedAt = Number.NEGATIVE_INFINITY;

  constructor(db: Database) {
    super(db);
    this.#record = new ErasureRecord(db);
  }

  /** A task that was set aside stays so. */
  queue(gameId: number, author: string, part: ErasureTask["part"]): void {
    this.run(
      "INSERT INTO unerased (game_id, author, part) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET after_step = 0",
      ...[gameId, author, part],
    );
  }

  queuePictures(userId: string): void {
    this.run(
      `REPLACE INTO unerased (game_id, author, part, after_step)
       SELECT 0, user_id, 'pictures', max(id) FROM pictures WHERE user_id = ? GROUP BY user_id`,
      userId,
    );
  }

  queueServer(guildId: string): void {
    this.run(
      "REPLACE INTO unerased (game_id, author, part) SELECT id, '', 'game' FROM games WHERE guild_id = ? ORDER BY id",
      guildId,
    );
  }

  /** Without a channel, the next task of all. */
  next(now: number, channelId?: string): ErasureTask | undefined {
    if (!channelId) return this.one(`${TASK} ORDER BY id DESC LIMIT 1`, now);
    return this.one(`${TASK} AND ${IN_CHANNEL} ORDER BY game_id DESC, id DESC LIMIT 1`, now, channelId);
  }

  finish({ id }: ErasureTask): void {
    this.run("DELETE FROM unerased WHERE id = ?", id);
  }

  continueAfter({ id }: ErasureTask, step: number): void {
    this.run("UPDATE unerased SET after_step = ? WHERE id = ?", step, id);
  }

  postpone({ gameId, author, part, afterStep }: ErasureTask, until: number): void {
    this.run(
      "REPLACE INTO unerased (game_id, author, part, after_step, retry_at) VALUES (?, ?, ?, ?, ?)",
      ...[gameId, author, part, part === "pictures" ? afterStep : 0, until],
    );
  }

  hasFailedTasks(): boolean {
    return this.one("SELECT 1 FROM unerased WHERE retry_at > 0") !== undefined;
  }

  /** Whether a game's state, or one that undo could bring back, holds that text. */
  statesHold(gameId: number, fragment: string): boolean {
    const sql = `SELECT 1 FROM games WHERE id = @gameId AND instr(state, @fragment)
      UNION ALL SELECT 1 FROM snapshots WHERE game_id = @gameId AND instr(state, @fragment)`;
    return this.one(sql, { gameId, fragment }) !== undefined;
  }

  /** In order. `events` is null where it does not hold the text. */
  stepsAfter({ gameId, afterStep }: ErasureTask, fragment: string, limit: number) {
    return this.all<{ number: number; events: string | null }>(
      `SELECT number, iif(instr(events, ?), events, NULL) events FROM steps
       WHERE game_id = ? AND number > ? ORDER BY number LIMIT ?`,
      ...[fragment, gameId, afterStep, limit],
    );
  }

  record(userId: string, now: number): void {
    this.run("UPDATE last_erasure SET at = ?", this.#record.add(userId, now));
  }

  /** Whoever is stored here though the record has them erased since. Erase them in the same transaction. */
  takeMissed(): string[] {
    const missed = this.#record.after(this.one<{ at: number }>("SELECT at FROM last_erasure")?.at ?? 0);
    if (!missed) return [];
    this.run("UPDATE last_erasure SET at = ?", missed.latest);
    const everyone = this.all<{ id: string }>(
      `SELECT user_id id FROM seats WHERE user_id IS NOT NULL
       UNION SELECT user_id FROM preferences UNION SELECT user_id FROM authors
       UNION SELECT user_id FROM saved_characters UNION SELECT user_id FROM pictures
       UNION SELECT 'server-' || guild_id FROM games UNION SELECT 'server-' || guild_id FROM shelf
       UNION SELECT 'server-' || guild_id FROM list_entries UNION SELECT 'server-' || guild_id FROM server_settings`,
    );
    return everyone.map(({ id }) => id).filter(missed.has);
  }
}
