import { existsSync, lchownSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import type { Database } from "better-sqlite3";
import type { Logger } from "pino";
import { createApp } from "../app/app.ts";
import { continueErasing, eraseAgain } from "../app/privacy/erasure.ts";
import { messageOf, Problem } from "../problem.ts";
import { copyDatabase, openToRead } from "../store/backup.ts";
import { recordPath } from "../store/erasure-record.ts";
import { requireSqlite } from "../store/failures.ts";
import { KEPT_DAYS } from "../store/kept-copies.ts";
import { schemaVersion, shippedMigrations } from "../store/migrate.ts";
import { connect, type Lock, lockDatabase, openLocked } from "../store/open.ts";
import { finishReplacing, incomingPath, restoringPath } from "../store/replacing.ts";
import type { Game } from "../ui/game.ts";

interface Restoring {
  backupPath: string;
  databasePath: string;
  games: readonly Game[];
  log: Logger;
  print(line: string): void;
}

function check(backup: Database): void {
  if (schemaVersion(backup, shippedMigrations()) === 0) throw new Error("it is empty");
  const verdict = backup.pragma("integrity_check(1)", { simple: true });
  if (verdict !== "ok") throw new Error(`it is damaged (${verdict})`);
}

/** Gets an up-to-date copy of the backup ready. The last rename is the moment from which the restore will happen. */
function prepare(backupPath: string, path: string): void {
  const folder = `${path}.restore-partial`;
  rmSync(folder, { recursive: true, force: true });
  let backup: Database | undefined;
  try {
    backup = openToRead(backupPath);
    check(backup);
    mkdirSync(folder, { mode: 0o700 });
    copyDatabase(backup, incomingPath(folder, path));
    connect(incomingPath(folder, path), shippedMigrations()).close();
    renameSync(folder, restoringPath(path));
  } catch (error) {
    throw new Problem(`Cannot restore ${backupPath}, and nothing has changed: ${messageOf(error)}`);
  } finally {
    backup?.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The bot would do the same at its next start, but then the files would hold those people until it did. */
function eraseMissed(lock: Lock, { games, log, print }: Restoring): void {
  const store = openLocked(lock, shippedMigrations());
  try {
    const app = createApp({ store, games, log });
    const count = eraseAgain(app);
    while (continueErasing(app));
    store.rebuilds.emptyLogIfOwed(app.now());
    print(
      existsSync(recordPath(lock.path))
        ? `Erased again: ${count} ${count === 1 ? "player" : "players"} who asked for it after the backup was made.`
        : `Erased again: nobody, since there is no record of erasures at ${recordPath(lock.path)}. If you have one, copy it there before you start the bot.`,
    );
  } finally {
    store.close();
  }
}

/** What root restores has to be usable by the account that runs the bot. */
function giveFilesTo({ uid, gid }: { uid: number; gid: number }, path: string): void {
  if (process.getuid?.() !== 0) return;
  const own = readdirSync(dirname(path)).filter((name) => name.startsWith(basename(path)));
  for (const name of own) {
    const file = join(dirname(path), name);
    // Links are not followed, since that account can make one to any file.
    if (lstatSync(file).uid === 0) lchownSync(file, uid, gid);
  }
}

export function restore(restoring: Restoring): void {
  const { backupPath, databasePath, print } = restoring;
  requireSqlite();
  if (!existsSync(backupPath)) throw new Problem(`There is no backup at ${backupPath}.`);
  let lock: Lock | undefined;
  try {
    const present = existsSync(databasePath) ? statSync(databasePath) : undefined;
    lock = lockDatabase(databasePath);
    const { path } = lock;
    const owner = present ?? statSync(dirname(path));
    try {
      const keptEarlier = finishReplacing(path);
      prepare(backupPath, path);
      const keptNow = finishReplacing(path);
      print(`Restored ${databasePath} from ${backupPath}.`);
      for (const kept of [keptEarlier, keptNow]) {
        if (kept) print(`What was replaced is in ${kept}, which the bot deletes after ${KEPT_DAYS} days.`);
      }
      eraseMissed(lock, restoring);
    } finally {
      giveFilesTo(owner, path);
    }
    print("Start the bot, and have each table run /game table.");
  } catch (error) {
    throw error instanceof Problem ? error : new Problem(`The restore did not finish: ${messageOf(error)}`);
  } finally {
    lock?.release();
  }
}
