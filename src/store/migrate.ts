import { readdirSync, readFileSync } from "node:fs";
import type { Database } from "better-sqlite3";
import { Problem } from "../problem.ts";

const FOLDER = new URL("../../migrations/", import.meta.url);

export function shippedMigrations(): string[] {
  return readdirSync(FOLDER)
    .filter((name) => /^\d.*\.sql$/.test(name))
    .sort()
    .map((name) => readFileSync(new URL(name, FOLDER), "utf8"));
}

/** How many migrations this database has had. One that is not ours to change is refused. */
export function schemaVersion(db: Database, migrations: string[]): number {
  const version = db.pragma("user_version", { simple: true }) as number;
  if (version > migrations.length) {
    throw new Problem(
      `The database ${db.name} is from a newer release of Byways (schema ${version}; this one knows ${migrations.length}). Upgrade Byways, or restore an older backup.`,
    );
  }
  if (version === 0 && db.prepare("SELECT 1 FROM sqlite_schema").get()) {
    throw new Problem(`${db.name} is some other program's database. Point DATABASE_PATH somewhere else.`);
  }
  return version;
}

export function migrate(db: Database, migrations: string[]): void {
  const version = schemaVersion(db, migrations);
  if (version === migrations.length) return;
  db.transaction(() => {
    for (const migration of migrations.slice(version)) db.exec(migration);
    db.pragma(`user_version = ${migrations.length}`);
  }).immediate();
}
