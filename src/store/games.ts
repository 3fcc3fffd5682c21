import { Queries } from "./queries.ts";

export interface GameRow {
  id: number;
  guildId: string;
  channelId: string;
  number: number;
  kind: string;
  live: 0 | 1;
  dueAt: number | null;
  format: number;
  meta: string;
  state: string;
}

export interface GameListing {
  id: number;
  number: number;
  title: string;
  startedAt: number;
}

export interface SeatRow {
  seat: string;
  userId: string | null;
  name: string | null;
}

const GAME =
  "SELECT id, guild_id guildId, channel_id channelId, number, kind, live, due_at dueAt, format, meta, state FROM games";
const BY_ID = `${GAME} WHERE id = ?`;
const LATEST = `${GAME} WHERE channel_id = ? ORDER BY number DESC LIMIT 1`;

export class Games extends Queries {
  byId(id: number): GameRow | undefined {
    return this.one(BY_ID, id);
  }

  latestIn(channelId: string): GameRow | undefined {
    return this.one(LATEST, channelId);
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
      "SELECT id, number, title, started_at startedAt FROM games WHERE channel_id = ? ORDER BY number DESC",
      channelId,
    );
  }

  create(game: Pick<GameRow, "guildId" | "channelId" | "number" | "kind"> & { title: string; at: number }): number {
    return this.run(
      `INSERT INTO games (guild_id, channel_id, number, kind, title, started_at, live, format, meta, state)
       VALUES (@guildId, @channelId, @number, @kind, @title, @at, 1, 0, '', '')`,
      game,
    );
  }

  save(id: number, format: number, meta: string, state: string): void {
    this.run("UPDATE games SET format = ?, meta = ?, state = ? WHERE id = ?", format, meta, state, id);
  }

  /** Apart from `save`, since naming an indexed column rewrites its index even when the value is the same. */
  saveWithDue(id: number, format: number, meta: string, state: string, dueAt: number | null): void {
    this.run(
      "UPDATE games SET format = ?, meta = ?, state = ?, due_at = ? WHERE id = ?",
      format,
      meta,
      state,
      dueAt,
      id,
    );
  }

  finish(id: number): void {
    this.run("UPDATE games SET live = 0, due_at = NULL WHERE id = ? AND live", id);
  }

  /** A game whose channel has not heard its last step is left out: nobody there knows that a clock is running. */
  due(now: number): number[] {
    return this.all<{ id: number }>(
      `SELECT id FROM games WHERE due_at <= ?
       AND NOT EXISTS (SELECT 1 FROM outbox WHERE outbox.channel_id = games.channel_id) ORDER BY due_at`,
      now,
    ).map((row) => row.id);
  }

  idsInGuild(guildId: string): number[] {
    return this.all<{ id: number }>("SELECT id FROM games WHERE guild_id = ?", guildId).map((row) => row.id);
  }

  seats(gameId: number): SeatRow[] {
    return this.all("SELECT seat, user_id userId, name FROM seats WHERE game_id = ?", gameId);
  }

  saveSeat(gameId: number, { seat, userId, name }: SeatRow): void {
    this.run("REPLACE INTO seats (game_id, seat, user_id, name) VALUES (?, ?, ?, ?)", gameId, seat, userId, name);
  }

  seatsOf(userId: string): { gameId: number; seat: string }[] {
    return this.all("SELECT game_id gameId, seat FROM seats WHERE user_id = ?", userId);
  }
}
