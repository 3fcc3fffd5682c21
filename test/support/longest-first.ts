import { BaseSequencer } from "vitest/node";

// On a fresh clone vitest knows no durations, and goes by size. These are small files that take long.
const LONG = ["simulation/", "e2e/faults/latency", "e2e/operator", "browser/", "e2e/", "torture/", "practice/"];

function rank({ moduleId }) {
  const at = LONG.findIndex((start) => moduleId.includes(`/test/${start}`));
  return at < 0 ? LONG.length : at;
}

/** Starts the long files first, so that no core is idle while the last one ends. */
export class LongestFirst extends BaseSequencer {
  async sort(files) {
    return (await super.sort(files)).toSorted((one, other) => rank(one) - rank(other));
  }
}
