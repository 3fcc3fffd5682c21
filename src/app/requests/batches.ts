import type { App } from "../app.ts";
import { continueErasing } from "../privacy/erasure.ts";
import { upkeep } from "../privacy/upkeep.ts";
import type { Reply, Request } from "../request.ts";
import { handle } from "./handle.ts";

const LARGEST_BATCH = 32;

interface Waiting {
  request: Request;
  resolve(reply: Reply): void;
}

/**
 * Handles requests that arrive together in one transaction, so that they share one wait for the disk. A channel
 * gets one place in each batch, so a flooded table queues behind itself and not in front of the others.
 */
export class Batches {
  readonly #app: App;
  readonly #backlog: (channelId: string) => number;
  readonly #queues = new Map<string, Waiting[]>();

  constructor(app: App, backlog: (channelId: string) => number) {
    this.#app = app;
    this.#backlog = backlog;
  }

  /** Resolves once whatever the request changed is on disk. */
  take(request: Request): Promise<Reply> {
    return new Promise((resolve) => {
      if (this.#queues.size === 0) setImmediate(() => this.#handleBatch());
      const queue = this.#queues.get(request.channelId);
      if (queue) queue.push({ request, resolve });
      else this.#queues.set(request.channelId, [{ request, resolve }]);
    });
  }

  #handleBatch(): void {
    const batch: Waiting[] = [];
    for (const [channelId, queue] of [...this.#queues].slice(0, LARGEST_BATCH)) {
      batch.push(...queue.splice(0, 1));
      this.#queues.delete(channelId);
      if (queue.length > 0) this.#queues.set(channelId, queue);
    }
    if (this.#queues.size > 0) setImmediate(() => this.#handleBatch());

    const app = this.#app;
    // A long erasure gets to a channel before its next request does.
    for (const { request } of batch) continueErasing(app, request.channelId);
    const answered = app.store.together(
      batch,
      ({ request, resolve }) => ({ resolve, reply: handle(app, request, () => this.#backlog(request.channelId)) }),
      (err) => app.log.warn({ err }, "requests could not be saved together, and are tried one by one"),
    );
    // Before the replies, so that "You are erased" is already true.
    upkeep(app);
    for (const { resolve, reply } of answered) resolve(reply);
  }
}
