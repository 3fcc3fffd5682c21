import type { Weight } from "../ui/game.ts";
import { Queries } from "./queries.ts";

export interface OutboxRow {
  id: number;
  gameId: number;
  step: number;
  at: number;
  weight: Weight;
  pings: string;
  anonymous: 0 | 1;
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
  format: number;
  secrets: string;
}

/** What Discord has yet to be sent, and the message that each channel's edits go to. */
export class Unsent extends Queries {
  addPost(channelId: string, { gameId, step, at, weight, pings, anonymous }: Omit<OutboxRow, "id">): void {
    this.run(
      "INSERT INTO outbox (channel_id, game_id, step, at, weight, pings, anonymous) VALUES (?, ?, ?, ?, ?, ?, ?)",
      ...[channelId, gameId, step, at, weight, pings, anonymous],
    );
  }

  /** Oldest first. */
  posts(channelId: string, afterId = 0): OutboxRow[] {
    return this.all(
      "SELECT id, game_id gameId, step, at, weight, pings, anonymous FROM outbox WHERE channel_id = ? AND id > ? ORDER BY id",
      ...[channelId, afterId],
    );
  }

  removePosts(channelId: string, throughId: number): void {
    this.run("DELETE FROM outbox WHERE channel_id = ? AND id <= ?", channelId, throughId);
  }

  /** Those with something to hear, in servers that the bot is in. */
  channels(): string[] {
    return this.all<{ id: string }>(
      `SELECT DISTINCT outbox.channel_id id FROM outbox JOIN games ON games.id = game_id
       WHERE guild_id NOT IN (SELECT guild_id FROM absent_servers)`,
    ).map((row) => row.id);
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
      "INSERT INTO whispers (game_id, seat, at, expected, format, secrets) VALUES (@gameId, @seat, @at, @expected, @format, @secrets)",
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
    return this.one("SELECT id, game_id gameId, seat, at, expected, format, secrets FROM whispers WHERE id = ?", id);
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
