import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import Sqlite, { type Database } from "better-sqlite3";
import { messageOf, Problem } from "../problem.ts";
import { requireSqlite } from "./failures.ts";
import { writeWhole } from "./files.ts";

export function openToRead(path: string): Database {
  const db = new Sqlite(path, { readonly: true });
  // A temporary folder may be off the encrypted disk.
  db.pragma("temp_store = MEMORY");
  return db;
}

/** Copies one moment of the database, however busy it is. */
export function copyDatabase(db: Database, target: string): void {
  const size = db.prepare("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size").pluck().get();
  // The copy takes this over. Without it, pages freed while it is built would keep rows that no erasure reaches.
  db.pragma("secure_delete = ON");
  writeWhole(target, size as number, (partial) => db.prepare("VACUUM INTO ?").run(partial));
}

export function backUp(databasePath: string, target: string): void {
  requireSqlite();
  if (!existsSync(databasePath)) throw new Problem(`There is no database at ${databasePath}. Check DATABASE_PATH.`);
  if (existsSync(target)) throw new Problem(`${target} already exists. Give the backup a new name.`);
  let db: Database | undefined;
  try {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    db = openToRead(databasePath);
    copyDatabase(db, target);
  } catch (error) {
    throw new Problem(`Could not back up ${databasePath} to ${target}: ${messageOf(error)}`);
  } finally {
    db?.close();
  }
}
