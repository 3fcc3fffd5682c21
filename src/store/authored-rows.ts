import { Queries } from "./queries.ts";

const HAS_NO_TEXT = ["writings", "list_entries", "character_writings", "shelf"]
  .map((table) => `NOT EXISTS (SELECT 1 FROM ${table} WHERE author_id = authors.id)`)
  .join(" AND ");

/** For queries that delete rows with an `author_id`. */
export class AuthoredRows extends Queries {
  /** An author stays for as long as any of their text does. */
  protected deleteText(sql: string, owner: string | number): void {
    for (const { id } of this.all<{ id: number }>(`${sql} RETURNING author_id id`, owner))
      this.run(`DELETE FROM authors WHERE id = ? AND ${HAS_NO_TEXT}`, id);
  }
}
