import type { Pace } from "../engine/world.ts";
import { Queries } from "./queries.ts";

const OF_A_GAME = [
  "seats",
  "steps",
  "snapshots",
  "outbox",
  "boards",
  "old_boards",
  "pictures",
  "dms",
  "writings",
  "unerased",
];

export interface ServerSettings {
  pace: Pace;
  threads: boolean;
  language: string | null;
  /** The channel that finished stories can be posted to. */
  showcaseId: string | null;
}

/** Each server's settings, which servers the bot has been removed from, and the deleting of their data. */
export class Servers extends Queries {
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
    const sql =
      "SELECT DISTINCT guild_id id FROM games UNION SELECT guild_id FROM list_entries UNION SELECT guild_id FROM server_settings";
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

  deleteGame(gameId: number): void {
    this.run(
      "UPDATE last_erasure SET highest_game = max(highest_game, id, number + button_offset) FROM games WHERE id = ?",
      gameId,
    );
    // A saved character's face is its owner's, and stays with them in no game.
    this.run(
      `UPDATE pictures SET game_id = 0 WHERE game_id = ? AND id IN (
         SELECT character ->> '$.face.picture.id' FROM saved_characters WHERE user_id = pictures.user_id AND json_valid(character))`,
      gameId,
    );
    for (const table of OF_A_GAME) this.run(`DELETE FROM ${table} WHERE game_id = ?`, gameId);
    this.run("DELETE FROM games WHERE id = ?", gameId);
  }

  /** All but its games. */
  deleteServer(guildId: string): void {
    for (const table of ["list_entries", "server_settings", "absent_servers"])
      this.run(`DELETE FROM ${table} WHERE guild_id = ?`, guildId);
  }

  deleteIdleAuthors(): void {
    // An author stays for as long as any of their text does.
    this.run(
      `DELETE FROM authors WHERE id NOT IN (SELECT author_id FROM writings UNION SELECT author_id FROM list_entries)
       AND 'author-' || id NOT IN (SELECT atom FROM saved_characters, json_tree(character) node WHERE node.key = 'by')`,
    );
  }
}
