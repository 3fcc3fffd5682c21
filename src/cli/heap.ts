// On a roomy machine V8 lets the heap grow far beyond what is in use, and nearly all of that is garbage here.
// Node's own options for this must be on its command line, which a program run as `byways` does not control.
import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

// With less, collecting takes an eighth of a busy bot's time. V8 would go on to 32 MB, or more on a newer Node.
const YOUNG_GENERATION_BYTES = 4 * 2 ** 20;

/** V8 reads its limit only as it starts, but reads how fast to grow each time that it does. */
function limitYoungGeneration(): void {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
  const hasRoom = young !== undefined && 2 * young.space_size <= YOUNG_GENERATION_BYTES;
  setFlagsFromString(`--semi-space-growth-factor=${hasRoom ? 2 : 1}`);
}

export function keepHeapSmall(): void {
  setFlagsFromString("--heap-growing-percent=20");
  // These kinds of optimising take memory that is never given back. The only WebAssembly is the HTTP parser.
  setFlagsFromString("--no-turbo-inlining");
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
  setFlagsFromString("--semi-space-growth-factor=1");
  new PerformanceObserver(limitYoungGeneration).observe({ type: "gc" });
}
