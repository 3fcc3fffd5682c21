import { Sublimited } from "../errors.ts";
import type { Channel, Message } from "../model.ts";

const OLD_AFTER_MS = 3_600_000;
// Discord publishes no figure. This one is what bots have reported.
const LIMIT = { edits: 3, withinMs: 6000 };

/** Discord's limit, for each channel, on edits of messages that are over an hour old. */
export class OldEditLimit {
  readonly #now: () => number;
  readonly #editedAt = new WeakMap<Channel, number[]>();

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Counts an edit, and throws if it is one too many. */
  count({ channel, createdAt }: Message): void {
    const now = this.#now();
    if (now - createdAt <= OLD_AFTER_MS) return;
    const recent = (this.#editedAt.get(channel) ?? []).filter((at) => now - at < LIMIT.withinMs);
    if (recent.length >= LIMIT.edits) {
      const message = "Maximum number of edits to messages older than 1 hour reached";
      throw new Sublimited(30046, message, Math.min(...recent) + LIMIT.withinMs - now);
    }
    this.#editedAt.set(channel, [...recent, now]);
  }
}
