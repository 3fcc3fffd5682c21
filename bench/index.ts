import { availableParallelism, cpus } from "node:os";
import { rounds, stored } from "./history.ts";
import { latency, memory, requests, throughput } from "./load.ts";

const MEASURES = { throughput, latency, requests, rounds, stored, memory };
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = wanted.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(`There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(1);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
for (const name of wanted) {
  for (const [measure, result, met] of await MEASURES[name]())
    console.log(`${met ? "met   " : "MISSED"} ${measure}: ${result}`);
}
