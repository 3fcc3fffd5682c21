import { isStoreUnavailable } from "../../store/failures.ts";
import type { App } from "../app.ts";

// A probe is an early heartbeat, which Discord discourages. Only a deadline this near needs them.
const NEAR_MS = 10 * 60_000;
const PROBE_EVERY_MS = 5000;
// A connection may send 120 events a minute.
const PROBE_AT_MOST_EVERY_MS = 1000;
const LONGEST_SILENCE_MS = PROBE_EVERY_MS + 2000;
// Discord asks for one about every 41 s.
const HEARTBEAT_OVERDUE_MS = 47_000;
const CLOCK_TOLERANCE_MS = 1000;

/** How far the system clock is from the steady one. It changes when the clock is set, or the machine sleeps. */
function clockOffset(): number {
  return Date.now() - performance.now();
}

/** Unlike the steady clock, it does not move when the practice table skips ahead. */
function uptime(): number {
  return process.uptime() * 1000;
}

/**
 * Knows up to when players could reach the bot, by the gateway's regular heartbeats and, near a deadline, by probes.
 * Any time in which they could not is stored as an outage, which every deadline then allows for.
 */
export class OutageDetector {
  /** Every move made before this time has arrived. Null while that is not known. */
  heardThrough: number | null = null;
  readonly #app: App;
  readonly #probe: () => Promise<boolean>;
  readonly #onOutage: () => void;
  #offset = clockOffset();
  #probing = false;
  #writable = true;
  #probedAt = Number.NEGATIVE_INFINITY;
  #heartbeatAt = Number.NEGATIVE_INFINITY;
  /** By uptime: the last answer to a probe, or the last look at which none was needed. */
  #inOrderAt = 0;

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

  /** Every shard's regular heartbeat has been answered, the earliest of them so long ago. */
  noteHeartbeat(agoMs: number): void {
    this.noticeClockChange();
    this.#noticeSilence();
    // An outage is measured by the probe that ends it.
    if (this.heardThrough === null) return;
    const { outages } = this.#app.store;
    this.#heartbeatAt = performance.now();
    this.#record(() => outages.saveHeardAt(Math.max(outages.heardAt() ?? 0, Math.floor(Date.now() - agoMs))));
  }

  /** A probe has gone unanswered, or the process has been frozen. */
  #noticeSilence(): void {
    if (uptime() - this.#inOrderAt > LONGEST_SILENCE_MS) this.interrupt();
  }

  #isTimeToProbe(urgent: boolean): boolean {
    const now = performance.now();
    if (urgent || this.heardThrough === null) return now - this.#probedAt >= PROBE_AT_MOST_EVERY_MS;
    if (this.#app.store.games.hasDeadlineBetween(Date.now(), Date.now() + NEAR_MS))
      return now - this.#probedAt >= PROBE_EVERY_MS;
    this.#inOrderAt = uptime();
    return now - Math.max(this.#probedAt, this.#heartbeatAt) >= HEARTBEAT_OVERDUE_MS;
  }

  /** Call it at every tick. It probes if need be, and at once if `urgent`, and resolves when that has been answered. */
  async listen(urgent: boolean): Promise<void> {
    this.#noticeSilence();
    if (this.#probing || !this.#isTimeToProbe(urgent)) return;
    const probedAt = performance.now();
    this.#probedAt = probedAt;
    this.#probing = true;
    const answered = await this.#probe().finally(() => {
      this.#probing = false;
    });
    if (answered) this.#heard(performance.now() - probedAt);
    else this.interrupt();
  }

  #heard(roundTripMs: number): void {
    this.noticeClockChange();
    const { outages } = this.#app.store;
    const now = Date.now();
    this.#noticeSilence();
    const afterOutage = this.heardThrough === null;
    const recorded = this.#record(() => {
      if (afterOutage) outages.add(outages.heardAt() ?? now, now);
      outages.saveHeardAt(now);
    });
    if (!recorded) return;
    this.#inOrderAt = uptime();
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
