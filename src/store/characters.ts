import { Queries } from "./queries.ts";

export interface CharacterRow {
  id: number;
  key: string;
  character: string;
}

/** The characters that people keep from game to game. */
export class Characters extends Queries {
  /** Latest first. */
  of(userId: string): CharacterRow[] {
    return this.all(
      "SELECT id, key, character FROM saved_characters WHERE user_id = ? ORDER BY saved_at DESC, id DESC",
      userId,
    );
  }

  save(userId: string, key: string, character: string, now: number): void {
    this.run(
      `INSERT INTO saved_characters (user_id, key, saved_at, character) VALUES (?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET saved_at = excluded.saved_at, character = excluded.character`,
      ...[userId, key, now, character],
    );
  }

  forget(userId: string, id: number): void {
    this.run("DELETE FROM saved_characters WHERE user_id = ? AND id = ?", userId, id);
  }

  erase(userId: string): void {
    this.run("DELETE FROM saved_characters WHERE user_id = ?", userId);
  }

  containing(fragment: string): CharacterRow[] {
    return this.all("SELECT id, key, character FROM saved_characters WHERE instr(character, ?)", fragment);
  }

  rewrite(id: number, character: string): void {
    this.run("UPDATE saved_characters SET character = ? WHERE id = ?", character, id);
  }
}
