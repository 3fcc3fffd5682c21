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

/** Which servers the bot has been removed from, and the deleting of their data. */
export class Servers extends Queries {
  withData(): string[] {
    const sql = "SELECT DISTINCT guild_id id FROM games UNION SELECT guild_id FROM list_entries";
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

  /** Deletes one of a server's games or, once there are none, the rest. False when nothing is left. */
  deleteSome(guildId: string): boolean {
    const game = this.one<{ id: number }>("SELECT id FROM games WHERE guild_id = ?", guildId);
    if (game) {
      for (const table of OF_A_GAME) this.run(`DELETE FROM ${table} WHERE game_id = ?`, game.id);
      this.run("DELETE FROM games WHERE id = ?", game.id);
      return true;
    }
    for (const table of ["list_entries", "absent_servers"])
      this.run(`DELETE FROM ${table} WHERE guild_id = ?`, guildId);
    // An author stays for as long as any of their text does.
    this.run(
      `DELETE FROM authors WHERE id NOT IN (SELECT author_id FROM writings UNION SELECT author_id FROM list_entries)
       AND 'author-' || id NOT IN (SELECT atom FROM saved_characters, json_tree(character) node WHERE node.key = 'by')`,
    );
    return false;
  }
}
