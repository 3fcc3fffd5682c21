// Work that takes seconds or minutes, such as a book or a copy of someone's data, beside tables that must not wait.
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit from "p-limit";

const SLICE_MS = 2;

export const QUEUE_LIMITS = { atOnce: 2, waiting: 20, forOnePerson: 2 };
// An interaction can be answered for 15 minutes, and the work itself needs some of them.
const LONGEST_WAIT_MS = 10 * 60_000;

/** Passes on what `work` gives, except its nulls, which mark where it may stop for other tables. */
export async function* inSlices<Item, Result>(
  work: Iterator<Item | null, Result>,
): AsyncGenerator<Item, Result, undefined> {
  let sliceBegan = performance.now();
  for (let next = work.next(); ; next = work.next()) {
    if (next.done) return next.value;
    if (next.value !== null) yield next.value;
    if (performance.now() - sliceBegan < SLICE_MS) continue;
    await nextTurn();
    sliceBegan = performance.now();
  }
}

/** The same, for work that gives only a result. */
export async function finishInSlices<Result>(work: Iterator<null, Result>): Promise<Result> {
  return (await inSlices<never, Result>(work).next()).value;
}

export type QueueRefusal = "full" | "own-share";

/** Lets only a few pieces of long work run at once, which caps their memory and their share of Discord's requests. */
export class LongWorkQueue {
  readonly #inTurn = pLimit(QUEUE_LIMITS.atOnce);
  /** Whose work is running or waiting. */
  readonly #owners: string[] = [];

  /** Resolves once `work` is done, or to why it will not be. */
  async run(userId: string, work: () => Promise<void>): Promise<QueueRefusal | undefined> {
    const { atOnce, waiting, forOnePerson } = QUEUE_LIMITS;
    if (this.#owners.filter((owner) => owner === userId).length >= forOnePerson) return "own-share";
    if (this.#owners.length >= atOnce + waiting) return "full";
    const askedAt = performance.now();
    this.#owners.push(userId);
    try {
      return await this.#inTurn(async () => {
        if (performance.now() - askedAt > LONGEST_WAIT_MS) return "full";
        await work();
      });
    } finally {
      this.#owners.splice(this.#owners.indexOf(userId), 1);
    }
  }
}
