import Sqlite from "better-sqlite3";

export function isBusy(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError && /^SQLITE_(BUSY|LOCKED)/.test(error.code);
}

/** The disk is full or failing, or something else holds the database: nothing to do with the move itself. */
export function isStoreUnavailable(error: unknown): boolean {
  return isBusy(error) || (error instanceof Sqlite.SqliteError && /^SQLITE_(FULL|IOERR|READONLY)/.test(error.code));
}
