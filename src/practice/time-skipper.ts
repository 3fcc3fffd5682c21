/**
 * Lets time be skipped. It replaces `Date.now` and `performance.now` for the whole process, which holds nothing but
 * the practice table, so that the bot needs no second clock of its own.
 */
export class TimeSkipper {
  skippedMs = 0;
  readonly #realDate = Date.now;
  readonly #realPerformance = performance.now;

  constructor() {
    Date.now = () => this.#realDate() + this.skippedMs;
    performance.now = () => this.#realPerformance.call(performance) + this.skippedMs;
  }

  restore(): void {
    Date.now = this.#realDate;
    performance.now = this.#realPerformance;
  }
}
