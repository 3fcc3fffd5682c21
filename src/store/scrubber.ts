import { closeSync, fstatSync, fsyncSync, openSync, readSync, writeSync } from "node:fs";
import type { Database } from "better-sqlite3";
import type { Logger } from "pino";
import { frameOffsets, MOST_PAGES, zeroFreeSpace } from "./free-space.ts";
import { Queries } from "./queries.ts";

const SLICE_BYTES = 4 * 1024 * 1024;
const BETWEEN_SLICES_MS = 200;
const BETWEEN_PASSES_MS = 3_600_000;
const RETRY_MS = 60_000;
const AUTOCHECKPOINT_PAGES = 1000;
// SQLite keeps its locks here and stores nothing. Windows would refuse to read it.
const LOCK_BYTE = 2 ** 30;

interface Pass {
  nextPage: number;
  /** The last row of `unscrubbed` when the pass began. Later ones need another pass. */
  covers: number;
}

/**
 * Gets erased text out of the files. `secure_delete` overwrites a row, but not its copies in the write-ahead log,
 * nor those that SQLite left in a page's free space when it moved the row. No SQL reaches the latter except VACUUM,
 * which stops every table and needs twice the disk. So this zeroes them in the file itself, a slice at a time.
 * It changes no byte that SQLite reads, so a crash at any point does no harm.
 */
export class Scrubber extends Queries {
  readonly #db: Database;
  #files: { database?: number; log?: number } = {};
  #pass: Pass | undefined;
  #pause = { from: 0, ms: 0 };
  // True at the start, in case a crash came between an erasure and its scrubbing.
  #mayBeOwed = true;

  constructor(db: Database) {
    super(db);
    this.#db = db;
  }

  /** Call it in the erasure's own transaction. */
  noteErasure(now: number): void {
    this.run("INSERT INTO unscrubbed VALUES (?)", now);
    this.#mayBeOwed = true;
  }

  /** While it is, only its slices empty the log. */
  get isUnderWay(): boolean {
    return this.#pass !== undefined;
  }

  /** Does one slice, if one is due. Call it outside any transaction. A failure is logged, and tried again later. */
  scrubIfDue(now: number, log: Pick<Logger, "warn">): void {
    if (!this.#mayBeOwed || Math.abs(now - this.#pause.from) < this.#pause.ms) return;
    try {
      this.#pause = { from: now, ms: this.#scrubSlice() };
    } catch (err) {
      log.warn({ err }, "erased data could not yet be overwritten in the database file");
      this.#endPass();
      this.#pause = { from: now, ms: RETRY_MS };
    }
  }

  /** A whole pass at once, for when no table is waiting. */
  scrubNow(): void {
    do this.#scrubSlice();
    while (this.#pass);
  }

  /** Call it after closing the database: on Unix, closing any handle on a file drops all of the process's locks on it. */
  close(): void {
    for (const file of Object.values(this.#files)) closeSync(file);
    this.#files = {};
  }

  #setting(name: string): number {
    return this.#db.pragma(name, { simple: true }) as number;
  }

  /** Returns how long to pause. */
  #scrubSlice(): number {
    const pass = this.#pass ?? this.#beginPass();
    if (!pass) return 0;
    const { database, log } = this.#open();
    const pageSize = this.#setting("page_size");
    // SQLite renumbers pages, free space and all, so one that is still to do can turn up among those already done.
    const pages = new Set(this.#pagesInLog(log, pageSize).filter((number) => number < pass.nextPage));
    this.#emptyLog();

    const finished = this.#db
      .transaction(() => {
        // While this holds the write lock and the log is empty, nothing else can write to the file.
        if (fstatSync(log).size > 0) throw new Error("Another program is writing to the database");
        const pageCount = this.#setting("page_count");
        if (pageCount > MOST_PAGES) throw new Error("The database has too many pages to scrub");
        const last = Math.min(pageCount, pass.nextPage - 1 + SLICE_BYTES / pageSize);
        while (pass.nextPage <= last) pages.add(pass.nextPage++);
        this.#zeroPages(database, pages, pageSize);
        return last === pageCount;
      })
      .immediate();
    if (!finished) return BETWEEN_SLICES_MS;
    this.run("DELETE FROM unscrubbed WHERE rowid <= ?", pass.covers);
    this.#endPass();
    return BETWEEN_PASSES_MS;
  }

  #beginPass(): Pass | undefined {
    const covers = this.one<{ last: number | null }>("SELECT max(rowid) last FROM unscrubbed")?.last;
    if (!covers || this.#db.memory) {
      this.#mayBeOwed = false;
      return undefined;
    }
    // Its pointer-map pages cannot be told from b-tree pages.
    if (this.#setting("auto_vacuum") !== 0) throw new Error("A database with auto_vacuum cannot be scrubbed");
    // The log must keep every page that changes between two slices.
    this.#db.pragma("wal_autocheckpoint = 0");
    // Page 1 holds only the schema.
    this.#pass = { nextPage: 2, covers };
    return this.#pass;
  }

  #endPass(): void {
    this.#pass = undefined;
    this.#db.pragma(`wal_autocheckpoint = ${AUTOCHECKPOINT_PAGES}`);
  }

  #open() {
    this.#files.database ??= openSync(this.#db.name, "r+");
    this.#files.log ??= openSync(`${this.#db.name}-wal`, "r");
    return { database: this.#files.database, log: this.#files.log };
  }

  #pagesInLog(log: number, pageSize: number): number[] {
    const number = Buffer.alloc(4);
    return Array.from(frameOffsets(fstatSync(log).size, pageSize), (offset) => {
      readSync(log, number, 0, number.length, offset);
      return number.readUInt32BE();
    });
  }

  #emptyLog(): void {
    const outcome = this.one<{ busy: number }>("PRAGMA wal_checkpoint(TRUNCATE)");
    if (outcome?.busy !== 0) throw new Error("Another program, such as a backup, is reading the database");
  }

  #zeroPages(database: number, numbers: Set<number>, pageSize: number): void {
    // Or else SQLite would write its cached copies back, as they were.
    this.#db.pragma("shrink_memory");
    const page = Buffer.alloc(pageSize);
    for (const number of numbers) {
      const offset = (number - 1) * pageSize;
      if (offset <= 0 || offset === LOCK_BYTE) continue;
      const whole = readSync(database, page, 0, pageSize, offset) === pageSize;
      if (whole && zeroFreeSpace(page)) writeSync(database, page, 0, pageSize, offset);
    }
    fsyncSync(database);
  }
}
