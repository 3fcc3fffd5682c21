import { expect, test } from "vitest";
import { growthPercent } from "../src/cli/heap.ts";

test("the heap may grow by three times what its tables add, but by a fifth at least and to double at most", () => {
  const room = (megabytes) => Math.round((megabytes * growthPercent(megabytes * 2 ** 20)) / 100);
  expect([5, 50, 60, 500].map(room)).toEqual([1, 10, 36, 500]);
});
