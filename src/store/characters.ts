import { SAVED_CHARACTER_LIMIT } from "../engine/world.ts";
import { authorIdsIn } from "./people.ts";
import { Queries } from "./queries.ts";

export interface CharacterRow {
  id: number;
  key: string;
  character: string;
}

const CHARACTER = "SELECT id, key, character FROM saved_characters";

/** The characters that people keep from game to game. */
export class Characters extends Queries {
  /** Latest first. */
  of(userId: string): CharacterRow[] {
    return this.all(`${CHARACTER} WHERE user_id = ? ORDER BY saved_at DESC, id DESC`, userId);
  }

  get(userId: string, key: string): string | undefined {
    return this.one<CharacterRow>(`${CHARACTER} WHERE user_id = ? AND key = ?`, userId, key)?.character;
  }

  hasRoom(userId: string, key: string): boolean {
    const sql = "SELECT count(*) count FROM saved_characters WHERE user_id = ? AND key != ?";
    return (this.one<{ count: number }>(sql, userId, key)?.count ?? 0) < SAVED_CHARACTER_LIMIT;
  }

  save(userId: string, key: string, character: string, now: number): void {
    const saved = this.one<{ id: number }>(
      `INSERT INTO saved_characters (user_id, key, saved_at, character) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET saved_at = excluded.saved_at, character = excluded.character RETURNING id`,
      ...[userId, key, now, character],
    );
    for (const author of authorIdsIn(character))
      this.run("INSERT OR IGNORE INTO character_writings VALUES (?, ?)", author, saved?.id);
  }

  forget(userId: string, id: number): void {
    this.run("DELETE FROM saved_characters WHERE user_id = ? AND id = ?", userId, id);
  }

  erase(userId: string): void {
    this.run("DELETE FROM saved_characters WHERE user_id = ?", userId);
  }

  /** Those that may hold this person's words, whoever keeps them. */
  quoting(userId: string): CharacterRow[] {
    return this.all(
      `${CHARACTER} WHERE id IN (
         SELECT character_id FROM character_writings JOIN authors ON authors.id = author_id WHERE authors.user_id = ?)`,
      userId,
    );
  }

  rewrite(id: number, character: string): void {
    this.run("UPDATE saved_characters SET character = ? WHERE id = ?", character, id);
  }
}
