import { setTimeout as sleep } from "node:timers/promises";

/** Polls until `check` returns something truthy, and returns that. A check that throws counts as not yet. */
export async function until(check, { timeout = 10_000 } = {}) {
  const deadline = performance.now() + timeout;
  for (;;) {
    let failure;
    try {
      const result = await check();
      if (result) return result;
    } catch (error) {
      failure = error;
    }
    if (performance.now() > deadline) throw failure ?? new Error(`Never came true: ${check}`);
    await sleep(10);
  }
}
