// On a roomy machine V8 lets the heap grow far beyond what is in use, and nearly all of that is garbage here.
// Node's own options for this must be on its command line, which a program run as `byways` does not control.
import { constants, PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, getHeapStatistics, setFlagsFromString } from "node:v8";

// With less, collecting takes a tenth of a busy bot's time. V8 would go on to 32 MB, or more on a newer Node.
const YOUNG_GENERATION_BYTES = 8 * 2 ** 20;
/** About what a bot with few tables keeps: code, catalogues and caches. */
const BASE_BYTES = 48 * 2 ** 20;
const GROWTH_PERCENT = { least: 20, most: 100 };

/** V8 reads its limit only as it starts, but reads how fast to grow each time that it does. */
function limitYoungGeneration(): void {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
  const hasRoom = young !== undefined && 2 * young.space_size <= YOUNG_GENERATION_BYTES;
  setFlagsFromString(`--semi-space-growth-factor=${hasRoom ? 2 : 1}`);
}

/**
 * How far the heap may grow before the next full collection, which slows every answer for a fifth of a second.
 * Garbage comes from play, so the room for it is three times what tables have added to the base.
 */
export function growthPercent(liveBytes: number): number {
  const percent = Math.round((300 * (liveBytes - BASE_BYTES)) / liveBytes);
  return Math.min(Math.max(percent, GROWTH_PERCENT.least), GROWTH_PERCENT.most);
}

function limitOldGeneration(): void {
  setFlagsFromString(`--heap-growing-percent=${growthPercent(getHeapStatistics().used_heap_size)}`);
}

function isFullCollection(entry: object): boolean {
  return (entry as { detail: { kind: number } }).detail.kind === constants.NODE_PERFORMANCE_GC_MAJOR;
}

export function keepHeapSmall(): void {
  limitOldGeneration();
  setFlagsFromString("--semi-space-growth-factor=1");
  // So small a young generation is collected before other threads could be woken to help.
  setFlagsFromString("--no-parallel-scavenge");
  // Optimising a large function takes memory that is never given back. The only WebAssembly is the HTTP parser.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150");
  setFlagsFromString("--max-inlined-bytecode-size-absolute=400");
  setFlagsFromString("--no-wasm-tier-up");
  setFlagsFromString("--no-wasm-dynamic-tiering");
  new PerformanceObserver((collections) => {
    limitYoungGeneration();
    if (collections.getEntries().some(isFullCollection)) limitOldGeneration();
  }).observe({ type: "gc" });
}
