import { createHmac, randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import Sqlite, { type Database } from "better-sqlite3";
import { messageOf, Problem } from "../problem.ts";
import { createPrivately } from "./files.ts";

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS hash_key (value BLOB NOT NULL) STRICT;
  CREATE TABLE IF NOT EXISTS erased (hash TEXT PRIMARY KEY, at INTEGER NOT NULL) STRICT, WITHOUT ROWID;
  CREATE INDEX IF NOT EXISTS erased_by_time ON erased (at)`;

export function recordPath(databasePath: string): string {
  return `${databasePath}.erased`;
}

function hasher(record: Database): (userId: string) => string {
  const key = record.prepare("SELECT value FROM hash_key").pluck().get() as Buffer;
  return (userId) => createHmac("sha256", key).update(userId).digest("base64");
}

function latest(record: Database): number {
  return record.prepare("SELECT coalesce(max(at), 0) FROM erased").pluck().get() as number;
}

/**
 * Who was erased and when, so that no backup can bring them back. It is a file of its own, which outlives a damaged
 * database, and it holds a keyed hash in place of each id.
 */
export class ErasureRecord {
  readonly #path: string | undefined;

  constructor(db: Database) {
    this.#path = db.memory ? undefined : recordPath(db.name);
  }

  #use<T>(work: (record: Database) => T): T {
    let record: Database | undefined;
    try {
      if (this.#path) createPrivately(this.#path);
      record = new Sqlite(this.#path ?? ":memory:", { timeout: 100 });
      record.pragma("fullfsync = ON");
      record.exec(`BEGIN; ${SCHEMA}`);
      record.prepare("INSERT INTO hash_key SELECT ? WHERE NOT EXISTS (SELECT 1 FROM hash_key)").run(randomBytes(32));
      const result = work(record);
      record.exec("COMMIT");
      return result;
    } catch (error) {
      // Not as SQLite's own error, which would pass for a failure of the database.
      throw new Problem(
        `Cannot use the record of erasures, ${this.#path}: ${messageOf(error)}. Check who owns it. If it is damaged, move it away and make a new backup.`,
      );
    } finally {
      record?.close();
    }
  }

  /** Returns the entry's time, which is later than every other's even if the clock was set back. */
  add(userId: string, now: number): number {
    return this.#use((record) => {
      const at = Math.max(now, latest(record) + 1);
      record.prepare("REPLACE INTO erased VALUES (?, ?)").run(hasher(record)(userId), at);
      return at;
    });
  }

  /** Undefined if nobody was erased after that time. */
  after(at: number): { latest: number; has(userId: string): boolean } | undefined {
    if (!this.#path || !existsSync(this.#path)) return undefined;
    return this.#use((record) => {
      const hashes = new Set(record.prepare("SELECT hash FROM erased WHERE at > ?").pluck().all(at));
      const hash = hasher(record);
      return hashes.size > 0 ? { latest: latest(record), has: (userId) => hashes.has(hash(userId)) } : undefined;
    });
  }
}
