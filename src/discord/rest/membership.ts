import type { App } from "../../app/app.ts";
import { syncServers } from "../../app/privacy/servers.ts";
import type { BotApi } from "./bot-api.ts";

const CHECK_EVERY_MS = 24 * 3_600_000;
const CHECK_AT_MOST_EVERY_MS = 10 * 60_000;

/**
 * Keeps track of which servers the bot is in. No event tells of a removal without the Guilds intent, which costs
 * much memory, so it asks: daily, and when a post is refused.
 */
export class Membership {
  readonly #app: App;
  readonly #api: BotApi;
  #askedAt = Number.NEGATIVE_INFINITY;
  #dueAt = performance.now() + CHECK_EVERY_MS;

  constructor(app: App, api: BotApi) {
    this.#app = app;
    this.#api = api;
  }

  checkSoon(): void {
    this.#dueAt = Math.min(this.#dueAt, this.#askedAt + CHECK_AT_MOST_EVERY_MS);
  }

  async checkIfDue(): Promise<void> {
    if (performance.now() < this.#dueAt) return;
    this.#askedAt = performance.now();
    this.#dueAt = this.#askedAt + CHECK_EVERY_MS;
    await this.#api.servers().then(
      (present) => this.sync(present),
      (err) => this.#failed(err),
    );
  }

  sync(present: Set<string>): void {
    try {
      syncServers(this.#app, present);
    } catch (err) {
      this.#failed(err);
    }
  }

  #failed(err: unknown): void {
    this.#app.log.warn({ err }, "the list of servers could not be checked");
    this.checkSoon();
  }
}
