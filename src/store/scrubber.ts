import { isStoreUnavailable } from "./failures.ts";
import { Queries } from "./queries.ts";

// Rebuilding holds up every table. Up to this size nobody notices; beyond it, it waits for a lull, or for a day.
const SMALL_BYTES = 32 * 1024 * 1024;
const LULL_MS = 60_000;
const LONGEST_WAIT_MS = 24 * 3_600_000;
const RETRY_MS = 5000;

/**
 * Gets erased text out of the files. `secure_delete` overwrites a row, but not its copies in the write-ahead log,
 * nor those that SQLite left in a page's free space when it moved the row. Only a rebuild reaches the latter.
 */
export class Scrubber extends Queries {
  // Due at the start, in case a crash came between an erasure and its scrubbing.
  #lookAt = 0;
  #logIsDirty = true;

  /** Call it in the erasure's own transaction. */
  noteErasure(now: number): void {
    this.run("INSERT INTO unscrubbed VALUES (?)", now);
    this.#lookAt = 0;
    this.#logIsDirty = true;
  }

  scrubIfDue(now: number, lastRequestAt: number): void {
    if (now < this.#lookAt) return;
    this.#lookAt = now + RETRY_MS;
    try {
      const rebuilt = this.#rebuildIfDue(now, lastRequestAt);
      if (this.#logIsDirty)
        this.#logIsDirty = this.one<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)")?.busy !== 0;
      if (rebuilt && !this.#logIsDirty) this.#lookAt = Number.POSITIVE_INFINITY;
    } catch (error) {
      if (!isStoreUnavailable(error)) throw error;
      this.#lookAt = now + LULL_MS;
    }
  }

  /** False while a rebuild is still owed. */
  #rebuildIfDue(now: number, lastRequestAt: number): boolean {
    const owed = this.one<{ at: number; bytes: number }>(
      "SELECT at, page_count * page_size bytes FROM unscrubbed, pragma_page_count, pragma_page_size ORDER BY at",
    );
    if (!owed) return true;
    if (owed.bytes > SMALL_BYTES && now - lastRequestAt < LULL_MS && now - owed.at < LONGEST_WAIT_MS) return false;
    this.run("VACUUM");
    this.run("DELETE FROM unscrubbed");
    this.#logIsDirty = true;
    return true;
  }
}
