import { AuthoredRows } from "./authored-rows.ts";

export interface ShelfListing {
  id: number;
  title: string;
  blurb: string;
}

export interface ShelfEntry extends ShelfListing {
  guildId: string;
  /** As JSON. */
  adventure: string;
  /** As it was uploaded. */
  file: string;
}

/** The adventures that each server keeps. */
export class Shelf extends AuthoredRows {
  /** Newest first. */
  list(guildId: string): ShelfListing[] {
    return this.all("SELECT id, title, blurb FROM shelf WHERE guild_id = ? ORDER BY id DESC", guildId);
  }

  get(id: number): ShelfEntry | undefined {
    return this.one("SELECT id, guild_id guildId, title, blurb, adventure, file FROM shelf WHERE id = ?", id);
  }

  /** The uploader must already have a signature. */
  add(uploaderId: string, entry: Omit<ShelfEntry, "id">): number {
    return this.run(
      `INSERT INTO shelf (guild_id, author_id, title, blurb, adventure, file)
       VALUES (@guildId, (SELECT id FROM authors WHERE user_id = @uploaderId), @title, @blurb, @adventure, @file)`,
      { ...entry, uploaderId },
    );
  }

  remove(id: number): void {
    this.deleteText("DELETE FROM shelf WHERE id = ?", id);
  }

  idsUploadedBy(userId: string): number[] {
    const sql = "SELECT shelf.id FROM shelf JOIN authors ON authors.id = author_id WHERE user_id = ?";
    return this.all<{ id: number }>(sql, userId).map(({ id }) => id);
  }
}
