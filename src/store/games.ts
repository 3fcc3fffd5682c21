import type { Seat } from "../table/table.ts";
import { Queries } from "./queries.ts";

export interface GameRow {
  id: number;
  guildId: string;
  channelId: string;
  /** For a game in a thread, the channel that the thread is in. */
  parentId: string | null;
  inPrivateThread: 0 | 1;
  /** It ended in its lobby. */
  unplayed: 0 | 1;
  shared: 0 | 1;
  number: number;
  /** Its buttons carry this. No other game in its channel has had it, even one that was deleted. */
  buttonNumber: number;
  kind: string;
  live: 0 | 1;
  dueAt: number | null;
  storyLines: number;
  format: number;
  meta: string;
  state: string;
}

export interface GameWithDeadline {
  id: number;
  byPost: 0 | 1;
}

export interface GameListing {
  id: number;
  number: number;
  buttonNumber: number;
  kind: string;
  startedAt: number;
}

const GAME =
  "SELECT id, guild_id guildId, channel_id channelId, parent_id parentId, in_private_thread inPrivateThread, unplayed, shared, number, number + button_offset buttonNumber, kind, live, due_at dueAt, story_lines storyLines, format, meta, state FROM games";
const WITH_DEADLINE = `SELECT id, instr(meta, '"pace":"post"') > 0 byPost FROM games`;
const BY_ID = `${GAME} WHERE id = ?`;
const LATEST = `${GAME} WHERE channel_id = ? ORDER BY number DESC LIMIT 1`;

/** The channel whose readers can see a game. It must match the index `games_by_audience`. */
export const AUDIENCE = "iif(in_private_thread, channel_id, coalesce(parent_id, channel_id))";

/** The row of a game that is not stored yet. */
export function newGameRow(
  game: Pick<GameRow, "guildId" | "channelId" | "parentId" | "inPrivateThread" | "number" | "kind">,
): GameRow {
  return {
    ...game,
    id: 0,
    buttonNumber: game.number,
    live: 1,
    unplayed: 0,
    shared: 0,
    dueAt: null,
    storyLines: 0,
    format: 0,
    meta: "",
    state: "",
  };
}

export class Games extends Queries {
  byId(id: number): GameRow | undefined {
    return this.one(BY_ID, id);
  }

  latestIn(channelId: string): GameRow | undefined {
    return this.one(LATEST, channelId);
  }

  /** In a channel or its public threads. */
  latestOfKind(channelId: string, kind: string): GameRow | undefined {
    return this.one(
      `${GAME} WHERE ${AUDIENCE} = ? AND NOT unplayed AND kind = ? ORDER BY id DESC LIMIT 1`,
      channelId,
      kind,
    );
  }

  numbered(channelId: string, number: number): GameRow | undefined {
    return this.one(`${GAME} WHERE channel_id = ? AND number = ?`, channelId, number);
  }

  /** How many games this person has opened since then. */
  countStartedBy(userId: string, since: number): number {
    const sql = `SELECT count(*) count FROM seats JOIN steps USING (game_id, seat)
                 WHERE user_id = ? AND number = 1 AND at > ?`;
    return this.one<{ count: number }>(sql, userId, since)?.count ?? 0;
  }

  live(): GameRow[] {
    return this.all(`${GAME} WHERE live`);
  }

  isLiveIn(channelId: string): boolean {
    return this.one("SELECT 1 FROM games WHERE channel_id = ? AND live", channelId) !== undefined;
  }

  /** Newest first. */
  listIn(channelId: string): GameListing[] {
    return this.all(
      "SELECT id, number, number + button_offset buttonNumber, kind, started_at startedAt FROM games WHERE channel_id = ? ORDER BY number DESC",
      channelId,
    );
  }

  create(row: GameRow, at: number): GameRow {
    const deleted = this.one<{ highest: number }>("SELECT highest_game highest FROM last_erasure")?.highest ?? 0;
    const id = this.run(
      `INSERT INTO games (id, guild_id, channel_id, parent_id, in_private_thread, number, button_offset, kind, started_at, live, format, meta, state)
       VALUES (max(@deleted, coalesce((SELECT max(id) FROM games), 0)) + 1,
         @guildId, @channelId, @parentId, @inPrivateThread, @number, @deleted, @kind, @at, 1, 0, '', '')`,
      { ...row, at, deleted },
    );
    return { ...row, id, buttonNumber: row.number + deleted };
  }

  save(row: Pick<GameRow, "id" | "format" | "meta" | "state" | "dueAt" | "storyLines">): void {
    this.run(
      "UPDATE games SET format = ?, meta = ?, state = ?, due_at = ?, story_lines = ? WHERE id = ?",
      ...[row.format, row.meta, row.state, row.dueAt, row.storyLines, row.id],
    );
  }

  /** For a game that cannot be read, and so cannot be ended by its rules. */
  setAside(id: number): void {
    this.run("UPDATE games SET due_at = NULL WHERE id = ?", id);
    this.finish(id);
  }

  finish(id: number, { unplayed = false, prepared = false } = {}): void {
    this.run(
      "UPDATE games SET live = 0, unplayed = ?, prepared = ? WHERE id = ? AND live",
      Number(unplayed),
      Number(prepared),
      id,
    );
    this.run("UPDATE seats SET live = 0 WHERE game_id = ? AND live", id);
  }

  /** Leaves out a game in which nobody can know that a clock is running: its last step is unposted, or the bot is gone. */
  due(now: number): GameWithDeadline[] {
    return this.all(
      `${WITH_DEADLINE} WHERE due_at <= ? AND guild_id NOT IN (SELECT guild_id FROM absent_servers)
       AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.channel_id = games.channel_id)
       ORDER BY due_at`,
      now,
    );
  }

  markShared(id: number): void {
    this.run("UPDATE games SET shared = 1 WHERE id = ?", id);
  }

  /** The live games in which this person has a seat, newest first, in servers that the bot is still in. */
  liveOf(userId: string, limit: number): GameRow[] {
    return this.all(
      `${GAME} WHERE id IN (SELECT game_id FROM seats INDEXED BY live_seats_by_user WHERE user_id = ? AND live)
       AND guild_id NOT IN (SELECT guild_id FROM absent_servers) ORDER BY id DESC LIMIT ?`,
      ...[userId, limit],
    );
  }

  /**
   * A server's games from this id down: those in a channel that the person can see, and those that they played in
   * unless the channel is known to be hidden from them. It reads no more than `limit` games of any channel.
   */
  visibleTo(
    userId: string,
    guildId: string,
    { visible, hidden }: { visible: string[]; hidden: string[] },
    fromId: number,
    limit: number,
  ): GameRow[] {
    const seen = this.all<{ id: number }>(
      `SELECT DISTINCT games.id FROM json_each(@visible) channel CROSS JOIN games ON games.id IN (
         SELECT id FROM games INDEXED BY games_by_audience
         WHERE ${AUDIENCE} = channel.value AND NOT unplayed AND id <= @fromId ORDER BY id DESC LIMIT @limit
       ) ORDER BY games.id DESC LIMIT @limit`,
      { visible: JSON.stringify(visible), fromId, limit },
    );
    const played = this.all<{ id: number }>(
      `SELECT game_id id FROM seats INDEXED BY seats_by_user CROSS JOIN games ON games.id = game_id
       WHERE user_id = @userId AND game_id BETWEEN @toId AND @fromId AND played AND guild_id = @guildId
       AND (prepared OR NOT unplayed)
         AND coalesce(parent_id, channel_id) NOT IN (SELECT value FROM json_each(@hidden))
       ORDER BY game_id DESC LIMIT @limit`,
      { userId, guildId, hidden: JSON.stringify(hidden), toId: seen[limit - 1]?.id ?? 0, fromId, limit },
    );
    const ids = [...new Set([...seen, ...played].map(({ id }) => id))].sort((one, other) => other - one);
    return ids.slice(0, limit).flatMap((id) => this.byId(id) ?? []);
  }

  /** Soonest first. */
  withDeadlines(): GameWithDeadline[] {
    return this.all(`${WITH_DEADLINE} WHERE due_at IS NOT NULL ORDER BY due_at`);
  }

  hasDeadlineBetween(from: number, to: number): boolean {
    return this.one("SELECT 1 FROM games WHERE due_at BETWEEN ? AND ?", from, to) !== undefined;
  }

  liveInGuild(guildId: string): GameRow[] {
    return this.all(`${GAME} WHERE guild_id = ? AND live`, guildId);
  }

  seats(gameId: number): Seat[] {
    const sql = "SELECT seat, user_id userId, name, username, language, played, computer FROM seats WHERE game_id = ?";
    const rows = this.all<Omit<Seat, "played"> & { played: 0 | 1 }>(sql, gameId);
    return rows.map((row) => ({ ...row, played: Boolean(row.played) }));
  }

  saveSeat(gameId: number, row: Pick<Seat, "seat" | "userId" | "name"> & Partial<Seat>): void {
    this.run(
      `INSERT INTO seats (game_id, seat, user_id, name, username, language, played, computer, live) VALUES (?, ?, ?, ?, ?, ?, ?, ?, (SELECT live FROM games WHERE id = ?))
       ON CONFLICT DO UPDATE SET user_id = excluded.user_id, name = excluded.name, username = excluded.username, language = excluded.language,
         played = played OR excluded.played, computer = excluded.computer`,
      ...[
        gameId,
        row.seat,
        row.userId,
        row.name,
        row.username ?? null,
        row.language ?? null,
        row.played ? 1 : 0,
        row.computer ?? null,
        gameId,
      ],
    );
  }

  seatsOf(userId: string): { gameId: number; seat: string }[] {
    return this.all("SELECT game_id gameId, seat FROM seats WHERE user_id = ?", userId);
  }
}
