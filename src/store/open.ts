import { chmodSync, closeSync, existsSync, mkdirSync, openSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { messageOf, Problem } from "../problem.ts";
import { isBusy } from "./failures.ts";
import { migrate, schemaVersion, shippedMigrations } from "./migrate.ts";
import { Store } from "./store.ts";

// Waiting blocks every table, and Discord allows 3 s for an answer.
const BUSY_TIMEOUT_MS = 100;

/** SQLite gives its journal files the database's own mode, so this covers them too. */
function createPrivately(path: string): void {
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
}

/** The operating system lets go of this lock however the process ends, so it cannot go stale as a pid file can. */
function lock(path: string): Database {
  const lockPath = `${realpathSync(path)}.lock`;
  createPrivately(lockPath);
  const held = new Sqlite(lockPath, { timeout: 0 });
  try {
    held.pragma("journal_mode = MEMORY");
    held.exec("BEGIN EXCLUSIVE");
    return held;
  } catch (error) {
    held.close();
    if (!isBusy(error)) throw error;
    throw new Problem(`Another Byways is already running on the database ${path}. Stop it, or change DATABASE_PATH.`);
  }
}

export function openStore(path: string, migrations = shippedMigrations()): Store {
  const opened: Database[] = [];
  const close = () => {
    for (const connection of opened) connection.close();
  };
  try {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    createPrivately(path);
    opened.push(lock(path));
    // A connection that can write would fold the journal into a newer release's database as it closed.
    const looking = new Sqlite(path, { readonly: true });
    opened.unshift(looking);
    schemaVersion(looking, migrations);
    looking.close();

    for (const file of [path, `${path}-wal`, `${path}-shm`].filter(existsSync)) chmodSync(file, 0o600);
    const db = new Sqlite(path, { timeout: BUSY_TIMEOUT_MS });
    opened.unshift(db);
    db.pragma("journal_mode = WAL");
    db.pragma("synchronous = FULL");
    db.pragma("secure_delete = ON");
    // In KiB. The operating system keeps the same pages, so a larger cache costs memory and gains nothing.
    db.pragma("cache_size = -4000");
    migrate(db, migrations);
    return new Store(db, close);
  } catch (error) {
    close();
    if (error instanceof Problem) throw error;
    throw new Problem(`Cannot open the database ${path} (DATABASE_PATH): ${messageOf(error)}`);
  }
}
