import type { Typed } from "../engine/text.ts";
import { Queries } from "./queries.ts";

export interface Preferences {
  reminders: boolean;
  dms: boolean;
}

/** What people have stored outside any game: their preferences, and their servers' lists. */
export class People extends Queries {
  preferences(userId: string): Preferences {
    const row = this.one<Record<keyof Preferences, number>>("SELECT * FROM preferences WHERE user_id = ?", userId);
    return { reminders: row?.reminders !== 0, dms: row?.dms !== 0 };
  }

  savePreferences(userId: string, { reminders, dms }: Preferences): void {
    this.run("REPLACE INTO preferences VALUES (?, ?, ?)", userId, Number(reminders), Number(dms));
  }

  list(guildId: string, list: string): Typed[] {
    return this.all(
      `SELECT 'list-' || author_id "by", text FROM list_entries WHERE guild_id = ? AND list = ? ORDER BY position`,
      ...[guildId, list],
    );
  }

  /** An entry that was already there keeps its author. */
  saveList(guildId: string, list: string, editorId: string, entries: string[]): void {
    const before = this.all<{ author: number; text: string }>(
      "DELETE FROM list_entries WHERE guild_id = ? AND list = ? RETURNING author_id author, text",
      ...[guildId, list],
    );
    entries.forEach((text, position) => {
      const author = before.find((entry) => entry.text === text)?.author ?? this.#authorId(guildId, editorId);
      this.run("INSERT INTO list_entries VALUES (?, ?, ?, ?, ?)", guildId, list, position, author, text);
    });
  }

  #authorId(guildId: string, userId: string): number {
    return (
      this.one<{ id: number }>("SELECT id FROM list_authors WHERE user_id = ? AND guild_id = ?", userId, guildId)?.id ??
      this.run("INSERT INTO list_authors (user_id, guild_id) VALUES (?, ?)", userId, guildId)
    );
  }

  /** Returns the names under which their list entries may have been copied into each server's games. */
  erase(userId: string): { guildId: string; author: string }[] {
    this.run("DELETE FROM preferences WHERE user_id = ?", userId);
    this.run(
      "DELETE FROM list_entries WHERE (guild_id, author_id) IN (SELECT guild_id, id FROM list_authors WHERE user_id = ?)",
      userId,
    );
    return this.all(
      "DELETE FROM list_authors WHERE user_id = ? RETURNING guild_id guildId, 'list-' || id author",
      userId,
    );
  }
}
