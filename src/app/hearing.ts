import { isStoreUnavailable } from "../store/failures.ts";
import type { App } from "./app.ts";

const PROBE_EVERY_MS = 5000;
// A connection may send 120 events a minute.
const PROBE_AT_MOST_EVERY_MS = 1000;
const LONGEST_SILENCE_MS = PROBE_EVERY_MS + 2000;
const CLOCK_TOLERANCE_MS = 1000;

/** How far the system clock is from the steady one. It changes when the clock is set, or the machine sleeps. */
function clockOffset(): number {
  return Date.now() - performance.now();
}

/**
 * Knows up to when players could reach the bot, by asking the gateway for a sign of life. Any time in which they
 * could not is stored as an outage, which every deadline then allows for.
 */
export class Hearing {
  /** Every move made before this time has arrived. Null while that is not known. */
  heardThrough: number | null = null;
  readonly #app: App;
  readonly #probe: () => Promise<boolean>;
  readonly #onOutage: () => void;
  #offset = clockOffset();
  #probing = false;
  #writable = true;
  #probedAt = Number.NEGATIVE_INFINITY;
  // By the process's uptime, which skipping ahead at the practice table does not move.
  #answeredAt = 0;

  /** `probe` resolves to true once Discord has answered, or to false if a connection is down. */
  constructor(app: App, probe: () => Promise<boolean>, onOutage: () => void) {
    this.#app = app;
    this.#probe = probe;
    this.#onOutage = onOutage;
  }

  /** Moves are not arriving, or cannot be saved. The outage ends with the next answered probe. */
  interrupt(): void {
    this.heardThrough = null;
  }

  /** Call it before anything reads the time, or a deadline set now would be moved with the older ones. */
  noticeClockChange(): void {
    const jump = Math.round(clockOffset() - this.#offset);
    if (Math.abs(jump) < CLOCK_TOLERANCE_MS) return;
    const { outages } = this.#app.store;
    const now = Date.now();
    const recorded = this.#record(() => {
      outages.add(now - jump, now);
      outages.saveHeardAt((outages.heardAt() ?? now - jump) + jump);
    });
    if (!recorded) return;
    this.#offset += jump;
    if (this.heardThrough !== null) this.heardThrough += jump;
    this.#onOutage();
  }

  /** Probes if it is time to, and sooner if `urgent`. Resolves when that probe has been answered. */
  async listen(urgent: boolean): Promise<void> {
    const pause = urgent || this.heardThrough === null ? PROBE_AT_MOST_EVERY_MS : PROBE_EVERY_MS;
    if (this.#probing || performance.now() - this.#probedAt < pause) return;
    const probedAt = performance.now();
    this.#probedAt = probedAt;
    this.#probing = true;
    const answered = await this.#probe();
    this.#probing = false;
    if (answered) this.#heard(performance.now() - probedAt);
    else this.interrupt();
  }

  #heard(roundTripMs: number): void {
    this.noticeClockChange();
    const { outages } = this.#app.store;
    const now = Date.now();
    const uptime = process.uptime() * 1000;
    const afterOutage = this.heardThrough === null || uptime - this.#answeredAt > LONGEST_SILENCE_MS;
    const recorded = this.#record(() => {
      if (afterOutage) outages.add(outages.heardAt() ?? now, now);
      outages.saveHeardAt(now);
    });
    if (!recorded) return;
    this.#answeredAt = uptime;
    this.heardThrough = now - roundTripMs;
    if (afterOutage) this.#onOutage();
  }

  #record(write: () => void): boolean {
    try {
      this.#app.store.atomically(write);
      this.#writable = true;
      return true;
    } catch (error) {
      this.interrupt();
      if (!isStoreUnavailable(error)) throw error;
      if (this.#writable) this.#app.log.warn({ err: error }, "the database cannot be written");
      this.#writable = false;
      return false;
    }
  }
}
