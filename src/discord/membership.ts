import { syncServers } from "../table/servers.ts";
import type { Venue } from "../table/venue.ts";
import type { Channels } from "./channels.ts";

const CHECK_EVERY_MS = 24 * 3_600_000;
const CHECK_AT_MOST_EVERY_MS = 10 * 60_000;

/**
 * Keeps track of which servers the bot is in. No event tells of a removal without the Guilds intent, which costs
 * much memory, so it asks: daily, and when a post is refused.
 */
export class Membership {
  readonly #venue: Venue;
  readonly #channels: Channels;
  #askedAt = Number.NEGATIVE_INFINITY;
  #dueAt = performance.now() + CHECK_EVERY_MS;

  constructor(venue: Venue, channels: Channels) {
    this.#venue = venue;
    this.#channels = channels;
  }

  checkSoon(): void {
    this.#dueAt = Math.min(this.#dueAt, this.#askedAt + CHECK_AT_MOST_EVERY_MS);
  }

  async checkIfDue(): Promise<void> {
    if (performance.now() < this.#dueAt) return;
    this.#askedAt = performance.now();
    this.#dueAt = this.#askedAt + CHECK_EVERY_MS;
    await this.#channels.servers().then(
      (present) => this.sync(present),
      (err) => this.#failed(err),
    );
  }

  sync(present: Set<string>): Promise<void> {
    return syncServers(this.#venue, present).catch((err) => this.#failed(err));
  }

  #failed(err: unknown): void {
    this.#venue.log.warn({ err }, "the list of servers could not be checked");
    this.checkSoon();
  }
}
