import { copyFileSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Logger } from "pino";
import { writeWhole } from "./files.ts";

// They hold people who are erased later, and the privacy notice allows that for 30 days.
export const KEPT_DAYS = 28;
const LOOK_EVERY_MS = 3_600_000;
const KEPT_ENDING = /^\.(schema-\d+\.bak(\.partial|-wal|-shm)?|replaced-[\dT-]+Z|restore-partial)$/;

export function replacedPath(databasePath: string): string {
  return `${databasePath}.replaced-${new Date().toISOString().replace(/[:.]/g, "-")}`;
}

/** Byte for byte, so that a damaged page does not bar an upgrade. No connection may be open in this process. */
export function keepBeforeMigrating(path: string, version: number): void {
  const db = new Sqlite(path);
  const busy = db.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
  db.close();
  if (busy) throw new Error("another program is using it, and it has to be migrated");
  writeWhole(`${path}.schema-${version}.bak`, statSync(path).size, (partial) => {
    copyFileSync(path, partial);
    // macOS and Windows carry the original's time over.
    utimesSync(partial, new Date(), new Date());
  });
}

/** Deletes, in time, the copies that an upgrade or a restore left beside the database. */
export class KeptCopies {
  readonly #path: string | undefined;
  #lookedAt = Number.NEGATIVE_INFINITY;

  constructor(db: Sqlite.Database) {
    this.#path = db.memory ? undefined : db.name;
  }

  deleteOld(now: number, log: Pick<Logger, "info" | "warn">): void {
    if (!this.#path || Math.abs(now - this.#lookedAt) < LOOK_EVERY_MS) return;
    this.#lookedAt = now;
    const [folder, database] = [dirname(this.#path), basename(this.#path)];
    try {
      for (const name of readdirSync(folder)) {
        if (!name.startsWith(database) || !KEPT_ENDING.test(name.slice(database.length))) continue;
        const copy = join(folder, name);
        if (now - statSync(copy).mtimeMs < KEPT_DAYS * 86_400_000) continue;
        rmSync(copy, { recursive: true });
        log.info({ copy }, "an old copy of the database was deleted");
      }
    } catch (err) {
      log.warn({ err }, "an old copy of the database could not be deleted");
    }
  }
}
