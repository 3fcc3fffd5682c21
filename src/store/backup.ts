import { closeSync, existsSync, fsyncSync, mkdirSync, openSync, renameSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { messageOf, Problem } from "../problem.ts";

/** Copies one moment of the database, however busy it is. The copy gets its name only once it is whole. */
export function copyDatabase(db: Database, target: string): void {
  const partial = `${target}.partial`;
  const file = openSync(partial, "w", 0o600);
  try {
    db.prepare("VACUUM INTO ?").run(partial);
    fsyncSync(file);
    renameSync(partial, target);
  } finally {
    closeSync(file);
    rmSync(partial, { force: true });
  }
}

export function backUp(databasePath: string, target: string): void {
  if (!existsSync(databasePath)) throw new Problem(`There is no database at ${databasePath}. Check DATABASE_PATH.`);
  if (existsSync(target)) throw new Problem(`${target} already exists. Give the backup a new name.`);
  try {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    const db = new Sqlite(databasePath, { readonly: true });
    copyDatabase(db, target);
    db.close();
  } catch (error) {
    throw new Problem(`Could not back up ${databasePath} to ${target}: ${messageOf(error)}`);
  }
}
