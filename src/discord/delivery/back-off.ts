import { pauseBeforeRetry, type RetryPolicy } from "../../app/clocks/retry.ts";
import { askedPause, wasRefused, wasTurnedAway } from "../rest/failures.ts";

const HOUR_MS = 3_600_000;
const FOR_A_DAY = { longestMs: HOUR_MS, withinMs: 25 * HOUR_MS };
const AFTER_OUTAGE: RetryPolicy = { firstMs: 500, growth: 1, ...FOR_A_DAY };
// Too many refusals get a bot banned.
const AFTER_REFUSAL: RetryPolicy = { firstMs: 4000, growth: 3, ...FOR_A_DAY };

/** When a channel that would not take the bot's own post is next worth trying. */
export class BackOff {
  /** By the steady clock. Infinite once the bot has given up, until someone comes to the table. */
  notBefore = 0;
  /** Discord will not have the bot's posts here, which is not the same as failing to take them. */
  refused = false;
  #outage: { since: number; failures: number } | undefined;

  /** One failure is not enough: that post may have landed, and only its own route can repeat it safely. */
  get cannotPost(): boolean {
    return this.refused || (this.#outage?.failures ?? 0) > 1;
  }

  /** An interaction says afresh what the bot may do, and someone is waiting. */
  reconsider(mayPost: boolean): void {
    this.refused = !mayPost;
    if (mayPost) this.notBefore = 0;
  }

  giveUp(): void {
    this.notBefore = Number.POSITIVE_INFINITY;
  }

  succeeded(byChannel: boolean): void {
    this.notBefore = 0;
    if (byChannel) this.#outage = undefined;
  }

  /** `waitedMs` is the age of what could not be sent, so that pauses after a refusal keep growing across restarts. */
  failed(error: unknown, waitedMs: number): void {
    const now = performance.now();
    this.refused ||= wasTurnedAway(error);
    if (wasRefused(error)) this.notBefore = now + pauseBeforeRetry(AFTER_REFUSAL, 1, waitedMs);
    else {
      this.#outage ??= { since: now, failures: 0 };
      const { since } = this.#outage;
      this.notBefore = now + pauseBeforeRetry(AFTER_OUTAGE, ++this.#outage.failures, now - since, askedPause(error));
    }
  }
}
