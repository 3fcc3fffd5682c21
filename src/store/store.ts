import Sqlite, { type Database, type Transaction } from "better-sqlite3";
import { Games } from "./games.ts";
import { People } from "./people.ts";
import { Steps } from "./steps.ts";
import { Unsent } from "./unsent.ts";

export function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(BUSY|LOCKED)/.test(error.code);
}

/** The disk is full or failing, or something else holds the database: nothing to do with the move itself. */
export function isStoreUnavailable(error: unknown): boolean {
  return isBusy(error) || (error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|READONLY)/.test(error.code));
}

export class Store {
  readonly games: Games;
  readonly steps: Steps;
  readonly unsent: Unsent;
  readonly people: People;
  readonly close: () => void;
  readonly #db: Database;
  readonly #transaction: Transaction<(work: () => unknown) => unknown>;

  constructor(db: Database, close: () => void) {
    this.games = new Games(db);
    this.steps = new Steps(db);
    this.unsent = new Unsent(db);
    this.people = new People(db);
    this.close = close;
    this.#db = db;
    this.#transaction = db.transaction((work) => work());
  }

  /** All of `work` is on disk when this returns, or none of it is. */
  atomically<T>(work: () => T): T {
    let begun = false;
    try {
      return this.#transaction.immediate(() => {
        begun = true;
        return work();
      }) as T;
    } catch (error) {
      if (begun || !isBusy(error)) throw error;
      // Someone else is writing. Work that only reads can still be done; any write in it will fail.
      return this.#transaction.deferred(work) as T;
    }
  }

  /** Deleted text lingers in the write-ahead log until it is emptied. False if a reader is in the way. */
  emptyLog(): boolean {
    try {
      const [result] = this.#db.pragma("wal_checkpoint(TRUNCATE)") as { busy: number }[];
      return result?.busy === 0;
    } catch (error) {
      if (isStoreUnavailable(error)) return false;
      throw error;
    }
  }
}
