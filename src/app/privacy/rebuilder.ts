import type { App } from "../app.ts";

const HOUR_MS = 3_600_000;
/** The privacy notice allows this long from an erasure to its rebuild. */
export const DAY_MS = 24 * HOUR_MS;
const LONGEST_WAIT_MS = DAY_MS - HOUR_MS;
const PERIOD_MS = HOUR_MS / 4;
const PERIODS_A_DAY = DAY_MS / PERIOD_MS;

const periodOf = (time: number) => Math.floor(time / PERIOD_MS);

/** Chooses when to rebuild the database after an erasure: at most once a day, and when play is quietest. */
export class Rebuilder {
  readonly #app: App;
  /** How many interactions came in each period of the last day. */
  readonly #counts = new Map<number, number>();
  #failedAt = Number.NEGATIVE_INFINITY;

  constructor(app: App) {
    this.#app = app;
    // Nothing is known of the time before a start, so it must not pass for a lull.
    this.noteInteraction();
  }

  noteInteraction(): void {
    const period = periodOf(this.#app.now());
    if (!this.#counts.has(period))
      for (const old of this.#counts.keys()) if (old < period - PERIODS_A_DAY) this.#counts.delete(old);
    this.#counts.set(period, this.#count(period) + 1);
  }

  #count(period: number): number {
    return this.#counts.get(period) ?? 0;
  }

  /** Whether, to judge by yesterday, no quieter time will come before `latest`. */
  #isQuietest(now: number, latest: number): boolean {
    const lately = Math.max(this.#count(periodOf(now) - 1), this.#count(periodOf(now)));
    for (let period = periodOf(now) + 1; period <= periodOf(latest); period++)
      if (this.#count(period - PERIODS_A_DAY) < lately) return false;
    return true;
  }

  isDue(): boolean {
    const { rebuilds, erasures } = this.#app.store;
    const now = this.#app.now();
    if (Math.abs(now - this.#failedAt) < HOUR_MS) return false;
    const owed = rebuilds.owed();
    if (!owed || Math.abs(now - owed.lastAt) < DAY_MS) return false;
    // A rebuild in the middle of an erasure would leave the rest of it for tomorrow.
    return !erasures.next(now) && this.#isQuietest(now, Math.min(owed.since, now) + LONGEST_WAIT_MS);
  }

  /** Resolves when the rebuild is over. A failure is logged, and tried again after an hour. */
  async rebuildIfDue(onPause: () => void): Promise<void> {
    const { store, log, now } = this.#app;
    try {
      if (!this.isDue()) return;
      const began = now();
      await store.rebuilds.rebuild(began, onPause);
      log.info({ ms: now() - began }, "the database was rebuilt");
    } catch (err) {
      this.#failedAt = now();
      log.warn({ err }, "the database could not be rebuilt; run byways doctor");
    }
  }
}
