import { closeSync, existsSync, fsyncSync, openSync, renameSync, rmSync, statfsSync } from "node:fs";
import { dirname } from "node:path";
import type { Database } from "better-sqlite3";

// What a copy must leave free, so that the games on the same disk can go on.
const SPARE_BYTES = 16 * 2 ** 20;

/** SQLite gives its journal files the database's own mode, so this covers them too. */
export function createPrivately(path: string): void {
  if (!existsSync(path)) closeSync(openSync(path, "a", 0o600));
}

/** The database and the files that SQLite keeps beside it. They belong together, and corrupt any other database. */
export function withJournals(path: string): string[] {
  return ["", "-wal", "-shm", "-journal"].map((ending) => path + ending);
}

/** Moves the write-ahead log into the database, and cuts it to nothing. */
export function emptyLog(db: Database): void {
  const busy = db.pragma("wal_checkpoint(TRUNCATE)", { simple: true });
  if (busy) throw new Error("another program, such as a backup, is using the database");
}

function megabytes(bytes: number): string {
  return `${Math.ceil(bytes / 2 ** 20)} MB`;
}

/** Says so if the disk of `target` cannot spare that many bytes. */
export function lackOfRoom(target: string, bytes: number): string | undefined {
  const { bavail, bsize } = statfsSync(dirname(target));
  const [needed, free] = [bytes + SPARE_BYTES, bavail * bsize];
  return free < needed ? `${target} needs ${megabytes(needed)}, and its disk has ${megabytes(free)} free` : undefined;
}

/** Has `write` fill a private file of about `bytes`, which gets its name only once it is whole and on the disk. */
export function writeWhole(target: string, bytes: number, write: (partial: string) => void): void {
  const lack = lackOfRoom(target, bytes);
  if (lack) throw new Error(lack);
  const partial = `${target}.partial`;
  const file = openSync(partial, "w", 0o600);
  try {
    write(partial);
    fsyncSync(file);
    renameSync(partial, target);
  } finally {
    closeSync(file);
    rmSync(partial, { force: true });
  }
}
