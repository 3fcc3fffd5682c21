import { execFile } from "node:child_process";
import { statSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Database } from "better-sqlite3";
import { messageOf } from "../problem.ts";
import { emptyLog, lackOfRoom } from "./files.ts";
import { Queries } from "./queries.ts";

const PROGRAM = fileURLToPath(new URL("vacuum.js", import.meta.url));
// The moves that wait for it can be answered for 15 minutes.
const TIMEOUT_MS = 10 * 60_000;
const LOG_RETRY_MS = 60_000;

/**
 * Gets erased text out of the files. `secure_delete` overwrites a row, a checkpoint its copies in the write-ahead log,
 * and only VACUUM those that SQLite left in a page's free space when it moved the row.
 */
export class Rebuilds extends Queries {
  readonly #db: Database;
  /** Resolves when the database can be written again. */
  underWay: Promise<unknown> | undefined;
  #stop: (() => void) | undefined;
  // True at the start, in case a kill came between an erasure and its checkpoint.
  #logHoldsErased = true;
  #logTriedAt = Number.NEGATIVE_INFINITY;

  constructor(db: Database) {
    super(db);
    this.#db = db;
  }

  /** Call it in the erasure's own transaction. */
  noteErasure(now: number): void {
    this.run("UPDATE rebuild SET owed_since = ? WHERE owed_since IS NULL", now);
    this.#logHoldsErased = true;
  }

  owed(): { since: number; lastAt: number; failure: string | null } | undefined {
    return this.one("SELECT owed_since since, last_at lastAt, failure FROM rebuild WHERE owed_since IS NOT NULL");
  }

  /** Call it outside any transaction. After a failure, which it throws, it does nothing for a minute. */
  emptyLogIfOwed(now: number): void {
    if (!this.#logHoldsErased || this.underWay || Math.abs(now - this.#logTriedAt) < LOG_RETRY_MS) return;
    this.#logTriedAt = now;
    if (this.owed()) emptyLog(this.#db);
    this.#logTriedAt = Number.NEGATIVE_INFINITY;
    this.#logHoldsErased = false;
  }

  /** VACUUM makes a temporary copy of the database, and then another in the log. */
  lackOfRoom(): string | undefined {
    return lackOfRoom(this.#db.name, 2 * statSync(this.#db.name).size);
  }

  /** Rebuilds the file in another process. From `onPause` until it settles, the store can only be read. */
  async rebuild(now: number, onPause: () => void): Promise<void> {
    try {
      const lack = this.lackOfRoom();
      if (lack) throw new Error(lack);
      this.run("UPDATE rebuild SET failure = 'the last try has not finished'");
      // A backup that is under way would hold up the rebuild, and every move with it.
      emptyLog(this.#db);
      onPause();
      await this.#vacuum();
      this.run("UPDATE rebuild SET owed_since = NULL, last_at = ?, failure = NULL", now);
    } catch (error) {
      // Emptying the log gives back the room that half a copy took.
      this.#logHoldsErased = true;
      this.run("UPDATE rebuild SET failure = ?", messageOf(error));
      throw error;
    }
  }

  #vacuum(): Promise<void> {
    // The usual temporary folder may be off the encrypted disk. Windows reads the second name.
    const env = { SQLITE_TMPDIR: dirname(this.#db.name), TMP: dirname(this.#db.name) };
    const options = { env, timeout: TIMEOUT_MS, killSignal: "SIGKILL" } as const;
    // Writes fail at once, and so no erasure can fall between the copy and the record that it was made.
    this.#db.pragma("query_only = ON");
    const done = new Promise<void>((resolve, reject) => {
      const child = execFile(process.execPath, [PROGRAM, this.#db.name], options, (error, reason) =>
        error
          ? reject(new Error(error.signal ? "it was stopped before it finished" : reason || error.message))
          : resolve(),
      );
      this.#stop = () => child.kill("SIGKILL");
    }).finally(() => {
      this.underWay = undefined;
      this.#db.pragma("query_only = OFF");
    });
    this.underWay = Promise.allSettled([done]);
    return done;
  }

  /** Gives up a rebuild that is under way. It stays owed. */
  stop(): void {
    this.#stop?.();
  }
}
