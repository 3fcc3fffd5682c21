// Work that takes seconds or minutes, such as a book or shrinking a picture, beside tables that must not wait.
import { setImmediate as nextTurn } from "node:timers/promises";
import pLimit, { type LimitFunction } from "p-limit";

const SLICE_MS = 2;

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

export interface QueueLimits {
  atOnce: number;
  waiting: number;
  /** Running or waiting. */
  forOnePerson: number;
}

/** Lets only a few pieces of long work run at once, which caps their memory and their share of Discord's requests. */
export class LongWorkQueue {
  readonly #limits: QueueLimits;
  readonly #inTurn: LimitFunction;
  /** Whose work is running or waiting. */
  readonly #owners: string[] = [];

  constructor(limits: QueueLimits) {
    this.#limits = limits;
    this.#inTurn = pLimit(limits.atOnce);
  }

  /** Resolves to what `work` gives or, if it gets no turn, to what `refuse` does. */
  async run<Result>(
    userId: string,
    work: () => Promise<Result>,
    refuse: (why: "full" | "own-share") => Result | Promise<Result>,
  ): Promise<Result> {
    const { atOnce, waiting, forOnePerson } = this.#limits;
    if (this.#owners.filter((owner) => owner === userId).length >= forOnePerson) return refuse("own-share");
    if (this.#owners.length >= atOnce + waiting) return refuse("full");
    const askedAt = performance.now();
    this.#owners.push(userId);
    try {
      return await this.#inTurn(() => (performance.now() - askedAt > LONGEST_WAIT_MS ? refuse("full") : work()));
    } finally {
      this.#owners.splice(this.#owners.indexOf(userId), 1);
    }
  }
}
