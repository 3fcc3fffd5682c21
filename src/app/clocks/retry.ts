import { setTimeout as sleep } from "node:timers/promises";

export interface RetryPolicy {
  /** The shortest pause. */
  firstMs: number;
  /** A pause is this many times the time since the first failure, so that tries made sooner do not put the next off. */
  growth?: number;
  longestMs?: number;
  /** It gives up after this many tries, or if the next would come later than this. */
  tries?: number;
  withinMs?: number;
}

/** How long to wait before the next try, or Infinity to give up. `askedMs` is what a rate limit asks for. */
export function pauseBeforeRetry(policy: RetryPolicy, failures: number, elapsedMs: number, askedMs = 0): number {
  const { firstMs, growth = 0, longestMs = Infinity, tries = Infinity, withinMs = Infinity } = policy;
  const pause = Math.max(Math.min(elapsedMs * growth, longestMs), firstMs, askedMs);
  return failures >= tries || elapsedMs + pause > withinMs ? Infinity : pause;
}

/** `retryAfter` gives the least time to wait after a failure, or null if it is not worth another try. */
export async function retrying<T>(
  policy: RetryPolicy,
  work: () => Promise<T>,
  retryAfter: (error: unknown) => number | null,
  since = performance.now(),
): Promise<T> {
  for (let failures = 1; ; failures++) {
    try {
      return await work();
    } catch (error) {
      const askedMs = retryAfter(error);
      const pause =
        askedMs === null ? Infinity : pauseBeforeRetry(policy, failures, performance.now() - since, askedMs);
      if (pause === Infinity) throw error;
      await sleep(pause);
    }
  }
}
