import Sqlite from "better-sqlite3";
import { messageOf, Problem } from "../problem.ts";

export const HOW_TO_RESTORE = "Stop the bot, and run byways restore FILE with your latest backup";

function hasCode(error: unknown, codes: RegExp): boolean {
  return error instanceof Sqlite.SqliteError && codes.test(error.code);
}

export function isStoreFailure(error: unknown): boolean {
  return error instanceof Sqlite.SqliteError;
}

export function isBusy(error: unknown): boolean {
  return hasCode(error, /^SQLITE_(BUSY|LOCKED)/);
}

/** The disk is full or failing, or something else holds the database: nothing to do with the move itself. */
export function isStoreUnavailable(error: unknown): boolean {
  return isBusy(error) || hasCode(error, /^SQLITE_(FULL|IOERR|READONLY)/);
}

/** npm can install better-sqlite3 without building it, and a build works with only one major version of Node. */
export function requireSqlite(): void {
  try {
    new Sqlite(":memory:").close();
  } catch (error) {
    throw new Problem(
      `better-sqlite3 is not built for this Node (${messageOf(error).slice(0, 80)}). Install Byways again with the commands in docs/running.md, which let npm build it.`,
    );
  }
}

export function explainDatabaseFailure(error: unknown, path: string): Problem {
  if (error instanceof Problem) return error;
  const mend = hasCode(error, /^SQLITE_(CORRUPT|NOTADB)/)
    ? `If that is the right file, restore a backup. ${HOW_TO_RESTORE}`
    : "Check the path, who owns it, and the room on its disk";
  return new Problem(`Cannot open the database ${path} (DATABASE_PATH): ${messageOf(error)}. ${mend}.`);
}
