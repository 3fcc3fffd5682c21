import { accessSync, constants, existsSync, realpathSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { Database } from "better-sqlite3";
import { DAY_MS } from "../app/privacy/rebuilder.ts";
import { DamagedGame, readGame } from "../app/tables/load.ts";
import { messageOf, Problem } from "../problem.ts";
import { Adventures } from "../store/adventures.ts";
import { openToRead } from "../store/backup.ts";
import { ErasureRecord } from "../store/erasure-record.ts";
import { Erasures } from "../store/erasures.ts";
import { explainDatabaseFailure, HOW_TO_RESTORE, requireSqlite } from "../store/failures.ts";
import { Games } from "../store/games.ts";
import { schemaVersion, shippedMigrations } from "../store/migrate.ts";
import { Rebuilds } from "../store/rebuilds.ts";
import type { Game } from "../ui/game.ts";

function nearestExisting(path: string): string {
  return existsSync(path) ? path : nearestExisting(dirname(path));
}

function checkRebuild(rebuilds: Rebuilds): void {
  const owed = rebuilds.owed();
  if (!owed || Date.now() - owed.since <= DAY_MS) return;
  const why = rebuilds.lackOfRoom() ?? owed.failure ?? "the bot has not been running, or could not write to it";
  throw new Problem(
    `A rebuild of the database is overdue: ${why}. It may hold traces of an erasure of ${new Date(owed.since).toISOString()}, and the privacy notice allows a day. The bot tries when it starts, and every hour.`,
  );
}

function checkContents(db: Database, games: readonly Game[]): string {
  const verdict = db.pragma("quick_check(1)", { simple: true });
  if (verdict !== "ok") throw new Problem(`${db.name} is damaged (${messageOf(verdict)}). ${HOW_TO_RESTORE}.`);
  const migrations = shippedMigrations();
  if (schemaVersion(db, migrations) < migrations.length) {
    return `${db.name} will be brought up to date at the next start`;
  }
  const live = new Games(db).live();
  const adventures = new Adventures(db);
  const damaged = live.filter((row) => readGame(games, row, adventures.of(row.id)) instanceof DamagedGame);
  if (damaged.length > 0) {
    const channels = damaged.map((row) => row.channelId).join(", ");
    throw new Problem(
      `The game in channel ${channels} cannot be read. ${HOW_TO_RESTORE}, or have a moderator run /game end there. The bot logs the cause when it meets that game.`,
    );
  }
  // Throws if the record cannot be read.
  new ErasureRecord(db).after(0);
  if (new Erasures(db).hasFailedTasks()) {
    throw new Problem("Part of an erasure failed, and the bot's log says why. It is tried again every hour.");
  }
  checkRebuild(new Rebuilds(db));
  return `${db.name} is sound, with ${live.length} ${live.length === 1 ? "game" : "games"} in play`;
}

/** Only reads, so it is safe beside a running bot. */
export function checkDatabase(path: string, games: readonly Game[]): string {
  requireSqlite();
  let db: Database | undefined;
  try {
    accessSync(nearestExisting(resolve(path)), constants.R_OK | constants.W_OK);
    if (!existsSync(path)) return `SQLite works, and ${path} will be created at the first start`;
    db = openToRead(realpathSync(path));
    return checkContents(db, games);
  } catch (error) {
    throw explainDatabaseFailure(error, path);
  } finally {
    db?.close();
  }
}
