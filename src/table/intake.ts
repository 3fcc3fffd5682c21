import { answer } from "./answer.ts";
import { continueErasing } from "./erasure.ts";
import type { Answer, Request } from "./request.ts";
import { upkeep } from "./upkeep.ts";
import type { Venue } from "./venue.ts";

const LARGEST_BATCH = 32;

interface Waiting {
  request: Request;
  resolve(reply: Answer): void;
}

/**
 * Answers requests that arrive together in one transaction, so that they share one wait for the disk. A channel
 * gets one place in each batch, so a flooded table queues behind itself and not in front of the others.
 */
export class Intake {
  readonly #venue: Venue;
  readonly #isFlooded: (channelId: string) => boolean;
  readonly #queues = new Map<string, Waiting[]>();

  constructor(venue: Venue, isFlooded: (channelId: string) => boolean) {
    this.#venue = venue;
    this.#isFlooded = isFlooded;
  }

  /** Resolves once whatever the request changed is on disk. */
  take(request: Request): Promise<Answer> {
    return new Promise((resolve) => {
      if (this.#queues.size === 0) setImmediate(() => this.#answerBatch());
      const queue = this.#queues.get(request.channelId);
      if (queue) queue.push({ request, resolve });
      else this.#queues.set(request.channelId, [{ request, resolve }]);
    });
  }

  #answerBatch(): void {
    const batch: Waiting[] = [];
    for (const [channelId, queue] of [...this.#queues].slice(0, LARGEST_BATCH)) {
      batch.push(...queue.splice(0, 1));
      this.#queues.delete(channelId);
      if (queue.length > 0) this.#queues.set(channelId, queue);
    }
    if (this.#queues.size > 0) setImmediate(() => this.#answerBatch());

    const venue = this.#venue;
    // A long erasure gets to a channel before its next request does.
    for (const { request } of batch) continueErasing(venue, request.channelId);
    const answered = venue.store.together(batch, ({ request, resolve }) => ({
      resolve,
      reply: answer(venue, request, () => this.#isFlooded(request.channelId)),
    }));
    // Before the answers, so that "You are erased" is already true.
    upkeep(venue);
    for (const { resolve, reply } of answered) resolve(reply);
  }
}
