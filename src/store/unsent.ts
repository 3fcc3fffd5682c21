import type { Weight } from "../ui/game.ts";
import { Queries } from "./queries.ts";

export interface OutboxRow {
  gameId: number;
  step: number;
  weight: Weight;
  pings: string;
}

export interface AnchorRow {
  gameId: number;
  messageId: string;
  step: number | null;
  weight: Weight;
}

export interface WhisperRow {
  id: number;
  gameId: number;
  seat: string;
  at: number;
  expected: 0 | 1;
  secrets: string;
}

/** What Discord has yet to be sent, and the message that each channel's edits go to. */
export class Unsent extends Queries {
  addPost(channelId: string, { gameId, step, weight, pings }: OutboxRow): void {
    this.run("INSERT INTO outbox VALUES (?, ?, ?, ?, ?)", channelId, gameId, step, weight, pings);
  }

  /** Oldest first. */
  posts(channelId: string, after = { gameId: 0, step: 0 }): OutboxRow[] {
    return this.all(
      `SELECT game_id gameId, step, weight, pings FROM outbox
       WHERE channel_id = ? AND (game_id, step) > (?, ?) ORDER BY game_id, step`,
      ...[channelId, after.gameId, after.step],
    );
  }

  removePosts(channelId: string, through: { gameId: number; step: number }): void {
    this.run(
      "DELETE FROM outbox WHERE channel_id = ? AND (game_id, step) <= (?, ?)",
      ...[channelId, through.gameId, through.step],
    );
  }

  channels(): string[] {
    return this.all<{ id: string }>("SELECT DISTINCT channel_id id FROM outbox").map((row) => row.id);
  }

  anchor(channelId: string): AnchorRow | undefined {
    return this.one(
      "SELECT game_id gameId, message_id messageId, step, weight FROM anchors WHERE channel_id = ?",
      channelId,
    );
  }

  saveAnchor(channelId: string, { gameId, messageId, step, weight }: AnchorRow): void {
    this.run("REPLACE INTO anchors VALUES (?, ?, ?, ?, ?)", channelId, gameId, messageId, step, weight);
  }

  addWhisper(whisper: Omit<WhisperRow, "id">): void {
    this.run(
      "INSERT INTO whispers (game_id, seat, at, expected, secrets) VALUES (@gameId, @seat, @at, @expected, @secrets)",
      whisper,
    );
  }

  /** Oldest first, with the user that each is for. */
  whispersAfter(id: number): { id: number; userId: string | null }[] {
    return this.all(
      "SELECT id, user_id userId FROM whispers JOIN seats USING (game_id, seat) WHERE id > ? ORDER BY id",
      id,
    );
  }

  whisper(id: number): WhisperRow | undefined {
    return this.one("SELECT id, game_id gameId, seat, at, expected, secrets FROM whispers WHERE id = ?", id);
  }

  whispersOf(gameId: number): Pick<WhisperRow, "id" | "seat" | "secrets">[] {
    return this.all("SELECT id, seat, secrets FROM whispers WHERE game_id = ?", gameId);
  }

  rewriteWhisper(id: number, secrets: string): void {
    this.run("UPDATE whispers SET secrets = ? WHERE id = ?", secrets, id);
  }

  removeWhisper(id: number): void {
    this.run("DELETE FROM whispers WHERE id = ?", id);
  }
}
