import type { PostKind } from "../ui/game.ts";
import { Queries } from "./queries.ts";

export interface OutboxRow {
  id: number;
  gameId: number;
  step: number;
  at: number;
  kind: PostKind | "board";
  pings: string;
  anonymous: 0 | 1;
}

export interface DmRow {
  id: number;
  gameId: number;
  seat: string;
  at: number;
  expected: 0 | 1;
  format: number;
  secrets: string;
}

export interface UnsentDm {
  id: number;
  userId: string | null;
  /** Null if that person's DM has yet to be opened. */
  channelId: string | null;
  byPost: 0 | 1;
  /** Each of its secrets is of the type `receipt`, which only confirms what its reader has paid. */
  isReceipt: 0 | 1;
}

/** What Discord has yet to be sent. */
export class Unsent extends Queries {
  addPost(channelId: string, { gameId, step, at, kind, pings, anonymous }: Omit<OutboxRow, "id">): number {
    return this.run(
      "INSERT INTO outbox (channel_id, game_id, step, at, kind, pings, anonymous) VALUES (?, ?, ?, ?, ?, ?, ?)",
      ...[channelId, gameId, step, at, kind, pings, anonymous],
    );
  }

  /** Oldest first. */
  posts(channelId: string, afterId = 0): OutboxRow[] {
    return this.all(
      "SELECT id, game_id gameId, step, at, kind, pings, anonymous FROM outbox WHERE channel_id = ? AND id > ? ORDER BY id",
      ...[channelId, afterId],
    );
  }

  removePosts(channelId: string, throughId: number): void {
    this.run("DELETE FROM outbox WHERE channel_id = ? AND id <= ?", channelId, throughId);
  }

  /** The channel of each post queued since this one. */
  postsAfter(id: number): { id: number; channelId: string }[] {
    return this.all("SELECT id, channel_id channelId FROM outbox WHERE id > ? ORDER BY id", id);
  }

  addDm(dm: Omit<DmRow, "id">): void {
    this.run(
      "INSERT INTO dms (game_id, seat, at, expected, format, secrets) VALUES (@gameId, @seat, @at, @expected, @format, @secrets)",
      dm,
    );
  }

  /** Oldest first. */
  dmsAfter(id: number): UnsentDm[] {
    return this.all(
      `SELECT dms.id, user_id userId, dm_channels.channel_id channelId, instr(meta, '"pace":"post"') > 0 byPost,
         iif(json_valid(secrets), NOT EXISTS (
           SELECT 1 FROM json_each(secrets) WHERE secrets ->> (fullkey || '.type') IS NOT 'receipt'), 0) isReceipt
       FROM dms JOIN seats USING (game_id, seat) JOIN games ON games.id = game_id LEFT JOIN dm_channels USING (user_id)
       WHERE dms.id > ? ORDER BY dms.id`,
      id,
    );
  }

  dm(id: number): DmRow | undefined {
    return this.one("SELECT id, game_id gameId, seat, at, expected, format, secrets FROM dms WHERE id = ?", id);
  }

  dmsOf(gameId: number): Pick<DmRow, "id" | "seat" | "secrets">[] {
    return this.all("SELECT id, seat, secrets FROM dms WHERE game_id = ?", gameId);
  }

  rewriteDm(id: number, secrets: string): void {
    this.run("UPDATE dms SET secrets = ? WHERE id = ?", secrets, id);
  }

  removeDm(id: number): void {
    this.run("DELETE FROM dms WHERE id = ?", id);
  }
}
