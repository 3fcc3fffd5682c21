import { chmodSync, existsSync, mkdirSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { Problem } from "../problem.ts";
import { openToRead } from "./backup.ts";
import { explainDatabaseFailure, isBusy, requireSqlite } from "./failures.ts";
import { createPrivately, withJournals } from "./files.ts";
import { keepBeforeMigrating } from "./kept-copies.ts";
import { migrate, schemaVersion, shippedMigrations } from "./migrate.ts";
import { finishReplacing } from "./replacing.ts";
import { Store } from "./store.ts";

// Waiting blocks every table, and Discord allows 3 s for an answer.
const BUSY_TIMEOUT_MS = 100;
const LOG_LIMIT_BYTES = 8 * 2 ** 20;

export interface Lock {
  /** The database's path with links followed. Every file that belongs to it is named after this. */
  path: string;
  release(): void;
}

/** The operating system lets go of this lock however the process ends, so it cannot go stale as a pid file can. */
export function lockDatabase(givenPath: string): Lock {
  mkdirSync(dirname(givenPath), { recursive: true, mode: 0o700 });
  createPrivately(givenPath);
  const path = realpathSync(givenPath);
  createPrivately(`${path}.lock`);
  const held = new Sqlite(`${path}.lock`, { timeout: 0 });
  try {
    held.pragma("journal_mode = MEMORY");
    held.exec("BEGIN EXCLUSIVE");
    return { path, release: () => held.close() };
  } catch (error) {
    held.close();
    if (!isBusy(error)) throw error;
    throw new Problem(
      `Another Byways is already running on the database ${givenPath}. Stop it, or change DATABASE_PATH.`,
    );
  }
}

export function openToWrite(path: string, options: Sqlite.Options): Database {
  const db = new Sqlite(path, options);
  try {
    db.pragma("journal_mode = WAL");
    db.pragma("synchronous = FULL");
    // On macOS a plain fsync leaves a commit in the drive's cache. This covers checkpoints too.
    db.pragma("fullfsync = ON");
    // A temporary folder may be off the encrypted disk.
    db.pragma("temp_store = MEMORY");
    db.pragma("secure_delete = ON");
    // Gives back the disk that one large transaction took.
    db.pragma(`journal_size_limit = ${LOG_LIMIT_BYTES}`);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** Opens a database for writing, and brings it up to date. */
export function connect(path: string, migrations: string[]): Database {
  const db = openToWrite(path, { timeout: BUSY_TIMEOUT_MS });
  try {
    migrate(db, migrations);
    return db;
  } catch (error) {
    db.close();
    throw error;
  }
}

/** A connection that can write would fold the journal into a newer release's database as it closed. */
function versionOf(path: string, migrations: string[]): number {
  const looking = openToRead(path);
  try {
    return schemaVersion(looking, migrations);
  } finally {
    looking.close();
  }
}

/** Closing the store releases the lock. */
export function openLocked({ path, release }: Lock, migrations: string[]): Store {
  finishReplacing(path);
  const version = versionOf(path, migrations);
  for (const file of withJournals(path).filter(existsSync)) chmodSync(file, 0o600);
  if (version > 0 && version < migrations.length) keepBeforeMigrating(path, version);
  const db = connect(path, migrations);
  return new Store(db, () => {
    db.close();
    release();
  });
}

export function openStore(path: string, migrations = shippedMigrations()): Store {
  requireSqlite();
  let lock: Lock | undefined;
  try {
    lock = lockDatabase(path);
    return openLocked(lock, migrations);
  } catch (error) {
    lock?.release();
    throw explainDatabaseFailure(error, path);
  }
}
