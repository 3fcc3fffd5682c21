import { RESTJSONErrorCodes } from "discord.js";
import { askedPause, hasCode, wasRefused, wasTurnedAway } from "./failures.ts";

const LONGEST_PAUSE_MS = 3_600_000;
const GIVE_UP_MS = 24 * 3_600_000;

/** When a channel that would not take the bot's own post is next worth trying. */
export class BackOff {
  /** By the steady clock. Infinite once the bot has given up, until someone comes to the table. */
  notBefore = 0;
  /** Discord will not have the bot's posts here, which is not the same as failing to take them. */
  barred = false;
  #outage: { since: number; failures: number } | undefined;

  /** One failure is not enough: that post may have landed, and only its own route can repeat it safely. */
  get shut(): boolean {
    return this.barred || (this.#outage?.failures ?? 0) > 1;
  }

  /** An interaction says afresh what the bot may do, and someone is waiting. */
  reconsider(mayPost: boolean): void {
    this.barred = !mayPost;
    if (mayPost) this.notBefore = 0;
  }

  succeeded(byChannel: boolean): void {
    this.notBefore = 0;
    if (byChannel) this.#outage = undefined;
  }

  /** Pauses grow with time and not with tries, or a few impatient clicks would put the next try off for an hour. */
  failed(error: unknown, waitedMs: number): void {
    const now = performance.now();
    this.barred ||= wasTurnedAway(error);
    const pause = (since: number, growth: number, shortest: number) =>
      now - since > GIVE_UP_MS
        ? Number.POSITIVE_INFINITY
        : Math.max(Math.min((now - since) * growth, LONGEST_PAUSE_MS), shortest, askedPause(error));

    if (hasCode(error, RESTJSONErrorCodes.UnknownChannel)) this.notBefore = Number.POSITIVE_INFINITY;
    // Too many refusals get a bot banned, so their count of time goes on across restarts.
    else if (wasRefused(error)) this.notBefore = now + pause(now - waitedMs, 3, 4000);
    else {
      this.#outage ??= { since: now, failures: 0 };
      this.#outage.failures += 1;
      this.notBefore = now + pause(this.#outage.since, 1, 500);
    }
  }
}
