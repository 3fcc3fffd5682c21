/**
 * Lets time be skipped. It replaces `Date.now` for the whole process, which holds nothing but the practice table,
 * so that the bot needs no second clock of its own.
 */
export class SkippingClock {
  skippedMs = 0;
  readonly #realNow = Date.now;

  constructor() {
    Date.now = () => this.#realNow() + this.skippedMs;
  }

  restore(): void {
    Date.now = this.#realNow;
  }
}
