import type { Authored } from "../engine/text.ts";
import { Queries } from "./queries.ts";

export interface Preferences {
  reminders: boolean;
  dms: boolean;
  /** In place of their Discord's. */
  language: string | null;
}

/** The authors who have text in this JSON. */
export function authorIdsIn(json: string): Set<number> {
  return new Set(Array.from(json.matchAll(/"by":"author-(\d+)"/g), ([, id]) => Number(id)));
}

/** What people have stored outside any game: their preferences, and their servers' lists. */
export class People extends Queries {
  preferences(userId: string): Preferences {
    const row = this.one<{ reminders: number; dms: number; language: string | null }>(
      "SELECT * FROM preferences WHERE user_id = ?",
      userId,
    );
    return { reminders: row?.reminders !== 0, dms: row?.dms !== 0, language: row?.language ?? null };
  }

  savePreferences(userId: string, { reminders, dms, language }: Preferences): void {
    this.run("REPLACE INTO preferences VALUES (?, ?, ?, ?)", userId, Number(reminders), Number(dms), language);
  }

  list(guildId: string, list: string): Authored[] {
    return this.all(
      `SELECT 'author-' || author_id "by", text FROM list_entries WHERE guild_id = ? AND list = ? ORDER BY position`,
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
      const author = before.find((entry) => entry.text === text)?.author ?? this.#authorId(editorId);
      this.run("INSERT INTO list_entries VALUES (?, ?, ?, ?, ?)", guildId, list, position, author, text);
    });
  }

  #authorId(userId: string): number {
    return (
      this.one<{ id: number }>("SELECT id FROM authors WHERE user_id = ?", userId)?.id ??
      this.run("INSERT INTO authors (user_id) VALUES (?)", userId)
    );
  }

  entriesBy(userId: string): { server: string; list: string; text: string }[] {
    return this.all(
      "SELECT guild_id server, list, text FROM list_entries JOIN authors ON id = author_id WHERE user_id = ?",
      userId,
    );
  }

  /** How this person's text is signed outside the game that it was written in. */
  signatureOf(userId: string): string {
    return `author-${this.#authorId(userId)}`;
  }

  isErasedAuthor(signature: string): boolean {
    const [, id] = /^author-(\d+)$/.exec(signature) ?? [];
    return id !== undefined && !this.one("SELECT 1 FROM authors WHERE id = ?", Number(id));
  }

  /** Empty if they have written no such text. */
  signaturesOf(userId: string): string[] {
    return this.all<{ id: number }>("SELECT id FROM authors WHERE user_id = ?", userId).map(({ id }) => `author-${id}`);
  }

  /** The games that may hold text of theirs from elsewhere. */
  gamesQuoting(userId: string): number[] {
    const sql = "SELECT game_id id FROM writings JOIN authors ON authors.id = author_id WHERE user_id = ?";
    return this.all<{ id: number }>(sql, userId).map(({ id }) => id);
  }

  /** Records which authors have text in this JSON, which is part of a game. */
  noteWritings(gameId: number, json: string): void {
    for (const id of authorIdsIn(json))
      this.run("INSERT OR IGNORE INTO writings SELECT id, ? FROM authors WHERE id = ?", gameId, id);
  }

  /** Returns the games that may hold their text from elsewhere, and how it is signed there. */
  erase(userId: string): { gameId: number; author: string }[] {
    const theirs = "author_id IN (SELECT id FROM authors WHERE user_id = ?)";
    this.run("DELETE FROM preferences WHERE user_id = ?", userId);
    for (const table of ["list_entries", "character_writings", "shelf"])
      this.run(`DELETE FROM ${table} WHERE ${theirs}`, userId);
    const writings = this.all<{ gameId: number; author: string }>(
      `DELETE FROM writings WHERE ${theirs} RETURNING game_id gameId, 'author-' || author_id author`,
      userId,
    );
    this.run("DELETE FROM authors WHERE user_id = ?", userId);
    return writings;
  }
}
