// On a roomy machine V8 lets the heap grow far beyond what is in use, and nearly all of that is garbage here.
// Node's own options for this must be on its command line, which a program run as `byways` does not control.
import { PerformanceObserver } from "node:perf_hooks";
import { getHeapSpaceStatistics, setFlagsFromString } from "node:v8";

// With less, collecting takes an eighth of a busy bot's time. V8 would go on to 32 MB, or more on a newer Node.
const YOUNG_GENERATION_BYTES = 4 * 2 ** 20;
const GROWTH_PERCENT = { least: 20, forEachTable: 0.04 };

let countTables = () => 0;

/**
 * A full collection slows every answer for a fifth of a second. More tables make garbage faster, so the heap may grow
 * further between two collections.
 */
export function growHeapWithTables(count: () => number): void {
  countTables = count;
}

/** V8 reads its limits only as it starts, but reads how fast to grow each time that it does. */
function limitGrowth(): void {
  const young = getHeapSpaceStatistics().find(({ space_name }) => space_name === "new_space");
  const youngHasRoom = young !== undefined && 2 * young.space_size <= YOUNG_GENERATION_BYTES;
  const percent = Math.round(GROWTH_PERCENT.least + GROWTH_PERCENT.forEachTable * countTables());
  setFlagsFromString(`--semi-space-growth-factor=${youngHasRoom ? 2 : 1} --heap-growing-percent=${percent}`);
}

export function keepHeapSmall(): void {
  setFlagsFromString(`--semi-space-growth-factor=1 --heap-growing-percent=${GROWTH_PERCENT.least}`);
  // So small a young generation is collected before other threads could be woken to help.
  setFlagsFromString("--no-parallel-scavenge");
  // Node 24 would let the young generation grow all through a full collection. Later ones have no such flag.
  if (process.version.startsWith("v24.")) setFlagsFromString("--no-separate-gc-phases");
  // Optimising a large function takes memory that is never given back. The only WebAssembly is the HTTP parser.
  setFlagsFromString("--max-inlined-bytecode-size-cumulative=150 --max-inlined-bytecode-size-absolute=400");
  setFlagsFromString("--no-wasm-tier-up --no-wasm-dynamic-tiering");
  new PerformanceObserver(limitGrowth).observe({ type: "gc" });
}
