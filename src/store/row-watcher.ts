import type { Database } from "better-sqlite3";
import { Queries } from "./queries.ts";

/** Null if any game may have changed. */
type Listener = (gameId: number | null) => void;

// Triggers, so that no statement can forget to tell. They are this connection's own, and are not stored.
const TRIGGERS = {
  "UPDATE ON games": "old.id",
  "DELETE ON games": "old.id",
  "INSERT ON seats": "new.game_id",
  "UPDATE ON seats": "old.game_id",
  "DELETE ON seats": "old.game_id",
  "UPDATE ON game_adventures": "old.game_id",
  "INSERT ON outages": "NULL",
};

/** Tells whoever keeps a game in memory when its row, its seats, its adventure or the outages are no longer what was read. */
export class RowWatcher extends Queries {
  readonly #listeners: Listener[] = [];
  #told = 0;
  #version: number | undefined;

  constructor(db: Database) {
    super(db);
    db.function("game_changed", (gameId) => this.#tell(gameId as number | null));
    for (const [event, gameId] of Object.entries(TRIGGERS))
      db.exec(`CREATE TEMP TRIGGER "${event}" AFTER ${event} BEGIN SELECT game_changed(${gameId}); END`);
  }

  listen(listener: Listener): void {
    this.#listeners.push(listener);
  }

  #tell(gameId: number | null): void {
    this.#told += 1;
    for (const listener of this.#listeners) listener(gameId);
  }

  /** Finds out whether another program has written to the database, such as an operator who mends a row. */
  checkOtherWriters(): void {
    const version = this.one<{ data_version: number }>("PRAGMA data_version")?.data_version;
    if (version !== this.#version) this.#tell(null);
    this.#version = version;
  }

  /** A rollback fires no trigger, and what was read since the first write is then untrue. */
  watchRollback<T>(transaction: () => T): T {
    const before = this.#told;
    try {
      return transaction();
    } catch (error) {
      if (this.#told !== before) this.#tell(null);
      throw error;
    }
  }
}
