import { expect, test } from "vitest";
import { growthPercent } from "../src/cli/heap.ts";

test("the heap may grow by twice what its tables take, but by a fifth at least and to double at most", () => {
  const room = (megabytes) => Math.round((megabytes * growthPercent(megabytes * 2 ** 20)) / 100);
  expect([5, 45, 62, 500].map(room)).toEqual([1, 9, 40, 500]);
});
