import { Queries } from "./queries.ts";

export interface StepRow {
  number: number;
  seat: string | null;
  at: number;
  format: number;
  events: string;
}

export interface SnapshotRow {
  step: number;
  format: number;
  state: string;
}

const STEP = "SELECT number, seat, at, format, events FROM steps WHERE game_id = ?";
const ONE = `${STEP} AND number = ?`;

export class Steps extends Queries {
  add(gameId: number, interactionId: string | null, { number, seat, at, format, events }: StepRow): void {
    this.run(
      "INSERT INTO steps (game_id, number, interaction_id, seat, at, format, events) VALUES (?, ?, ?, ?, ?, ?, ?)",
      ...[gameId, number, interactionId, seat, at, format, events],
    );
  }

  has(interactionId: string): boolean {
    return this.one("SELECT 1 FROM steps WHERE interaction_id = ?", interactionId) !== undefined;
  }

  get(gameId: number, number: number): StepRow | undefined {
    return this.one(ONE, gameId, number);
  }

  /** In order, without those that were undone. A negative `limit` is none. */
  standing(gameId: number, after = 0, limit = -1): StepRow[] {
    return this.all(`${STEP} AND number > ? AND NOT undone ORDER BY number LIMIT ?`, gameId, after, limit);
  }

  /** The numbers of the latest few after a step, without those that were undone. */
  latestAfter(gameId: number, after: number, limit: number): number[] {
    const sql = "SELECT number FROM steps WHERE game_id = ? AND number > ? AND NOT undone ORDER BY number DESC LIMIT ?";
    return this.all<{ number: number }>(sql, gameId, after, limit).map(({ number }) => number);
  }

  /** The number of the last step that this seat's person asked for themselves, or 0. */
  lastAskedBy(gameId: number, seat: string): number {
    const sql =
      "SELECT number FROM steps WHERE game_id = ? AND seat = ? AND interaction_id IS NOT NULL ORDER BY number DESC LIMIT 1";
    return this.one<{ number: number }>(sql, gameId, seat)?.number ?? 0;
  }

  /** In order, with those that were undone. */
  after(gameId: number, after: number, limit: number): StepRow[] {
    return this.all(`${STEP} AND number > ? ORDER BY number LIMIT ?`, gameId, after, limit);
  }

  containing(gameId: number, fragment: string): StepRow[] {
    return this.all(`${STEP} AND instr(events, ?)`, gameId, fragment);
  }

  rewrite(gameId: number, number: number, events: string): void {
    this.run("UPDATE steps SET events = ? WHERE game_id = ? AND number = ?", events, gameId, number);
  }

  markUndone(gameId: number, number: number): void {
    this.run("UPDATE steps SET undone = 1 WHERE game_id = ? AND number = ?", gameId, number);
  }

  saveSnapshot(gameId: number, slot: number, { step, format, state }: SnapshotRow): void {
    this.run(
      `INSERT INTO snapshots (game_id, slot, step, format, state) VALUES (?, ?, ?, ?, ?)
       ON CONFLICT DO UPDATE SET step = excluded.step, format = excluded.format, state = excluded.state`,
      ...[gameId, slot, step, format, state],
    );
  }

  snapshot(gameId: number, slot: number): SnapshotRow | undefined {
    return this.one("SELECT step, format, state FROM snapshots WHERE game_id = ? AND slot = ?", gameId, slot);
  }

  snapshotsOf(gameId: number): SnapshotRow[] {
    return this.all("SELECT step, format, state FROM snapshots WHERE game_id = ?", gameId);
  }

  dropSnapshots(gameId: number): void {
    this.run("DELETE FROM snapshots WHERE game_id = ?", gameId);
  }
}
