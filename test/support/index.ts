import { onTestFinished } from "vitest";
import { openTable } from "./table.ts";

export { requests } from "./faults.ts";
export { until } from "./until.ts";

/** `openTable` for a test: it is closed when the test ends, and any problem fails the test. */
export async function startTable(options = {}) {
  const opened = await openTable(options);
  onTestFinished(() => opened.table.close());
  return opened;
}
