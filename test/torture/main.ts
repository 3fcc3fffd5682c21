import { randomUUID } from "node:crypto";
import { parseArgs } from "node:util";
import { torture } from "./torture.ts";

const { values } = parseArgs({
  options: {
    kills: { type: "string", default: "100" },
    tables: { type: "string", default: "12" },
    seed: { type: "string", default: randomUUID().slice(0, 8) },
  },
});
const [kills, tables] = [values.kills, values.tables].map(Number);
if (![kills, tables].every((count) => Number.isInteger(count) && count > 0)) {
  throw new RangeError("--kills and --tables take whole numbers above zero");
}

console.log(`Seed ${values.seed}: ${kills} kills at ${tables} tables`);
const { faults, ...totals } = await torture({
  kills,
  tables,
  seed: values.seed,
  onProgress: (soFar) => console.log(`${soFar.kills} kills, ${soFar.answeredMoves} answered moves, no faults`),
});
console.table(totals);
console.log(faults.join("\n") || "No faults");
// Waits for answers that never came would keep the process alive.
process.exit(faults.length > 0 ? 1 : 0);
