import type { Pace } from "../engine/world.ts";
import { AuthoredRows } from "./authored-rows.ts";

const OF_A_GAME = [
  "seats",
  "snapshots",
  "outbox",
  "old_boards",
  "exchange_steps",
  "exchange_messages",
  "dms",
  "game_adventures",
];

export interface ServerSettings {
  pace: Pace;
  threads: boolean;
  language: string | null;
  /** The channel that finished stories can be posted to. */
  showcaseId: string | null;
}

/** Each server's settings, which servers the bot has been removed from, and the deleting of their data. */
export class Servers extends AuthoredRows {
  settings(guildId: string): ServerSettings {
    const sql = "SELECT pace, threads, language, showcase_id showcaseId FROM server_settings WHERE guild_id = ?";
    const row = this.one<ServerSettings>(sql, guildId);
    return { pace: "live", language: null, showcaseId: null, ...row, threads: Boolean(row?.threads) };
  }

  saveSettings(guildId: string, { pace, threads, language, showcaseId }: ServerSettings): void {
    this.run(
      "REPLACE INTO server_settings VALUES (?, ?, ?, ?, ?)",
      guildId,
      pace,
      Number(threads),
      language,
      showcaseId,
    );
  }

  withData(): string[] {
    const sql = `SELECT DISTINCT guild_id id FROM games UNION SELECT guild_id FROM list_entries
      UNION SELECT guild_id FROM shelf UNION SELECT guild_id FROM server_settings`;
    return this.all<{ id: string }>(sql).map((row) => row.id);
  }

  isAbsent(guildId: string): boolean {
    return this.one("SELECT 1 FROM absent_servers WHERE guild_id = ?", guildId) !== undefined;
  }

  absentSince(before: number): string[] {
    const sql = "SELECT guild_id id FROM absent_servers WHERE since <= ?";
    return this.all<{ id: string }>(sql, before).map((row) => row.id);
  }

  markAbsent(guildId: string, now: number): void {
    this.run("INSERT OR IGNORE INTO absent_servers VALUES (?, ?)", guildId, now);
  }

  markPresent(guildId: string): void {
    this.run("DELETE FROM absent_servers WHERE guild_id = ?", guildId);
  }

  /** Deletes some of the pictures or steps that a deleted game has left. Returns false once there are none. */
  deleteRemains(gameId: number, most: { pictures: number; steps: number }): boolean {
    const some = (table: string, key: string, limit: number) =>
      this.all(
        `DELETE FROM ${table} WHERE game_id = @gameId AND ${key} IN (
           SELECT ${key} FROM ${table} WHERE game_id = @gameId LIMIT @limit) RETURNING 1`,
        { gameId, limit },
      ).length === limit;
    return some("picture_uses", "picture_id", most.pictures) || some("steps", "number", most.steps);
  }

  /** All but its pictures and steps, which can be too many for one transaction. */
  deleteGame(gameId: number): void {
    this.run(
      "UPDATE last_erasure SET highest_game = max(highest_game, id, number + button_offset) FROM games WHERE id = ?",
      gameId,
    );
    for (const table of OF_A_GAME) this.run(`DELETE FROM ${table} WHERE game_id = ?`, gameId);
    this.run("DELETE FROM boards WHERE channel_id = (SELECT channel_id FROM games WHERE id = ?)", gameId);
    this.run("DELETE FROM unerased WHERE game_id = ? AND part != 'game'", gameId);
    this.deleteText("DELETE FROM writings WHERE game_id = ?", gameId);
    this.run("DELETE FROM games WHERE id = ?", gameId);
  }

  /** All but its games. */
  deleteServer(guildId: string): void {
    for (const table of ["list_entries", "shelf"]) this.deleteText(`DELETE FROM ${table} WHERE guild_id = ?`, guildId);
    for (const table of ["server_settings", "absent_servers"])
      this.run(`DELETE FROM ${table} WHERE guild_id = ?`, guildId);
  }
}
