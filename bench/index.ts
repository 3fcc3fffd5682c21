import { availableParallelism, cpus } from "node:os";
import { adventure } from "./adventure.ts";
import { burst } from "./burst.ts";
import { campaign, rounds } from "./campaign.ts";
import { channel, requests } from "./channel.ts";
import { SCALE, timed } from "./figures.ts";
import { files } from "./files.ts";
import { latency } from "./latency.ts";
import { memory } from "./memory.ts";
import { messages } from "./messages.ts";
import { Rig } from "./rig.ts";
import { stored } from "./stored.ts";
import { language, throughput } from "./throughput.ts";
import { week } from "./week.ts";

const MEASURES = {
  channel,
  messages,
  week,
  requests,
  throughput,
  language,
  latency,
  burst,
  rounds,
  campaign,
  adventure,
  stored,
  memory,
  files,
};
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(MEASURES);
const unknown = wanted.find((name) => !(name in MEASURES));
if (unknown) {
  console.error(`There is no measure "${unknown}". Choose from: ${Object.keys(MEASURES).join(", ")}.`);
  process.exit(1);
}

function print({ measure, result, detail, bar, met }) {
  const verdict = bar ? (met ? "met" : "MISSED") : "";
  console.log(`  ${verdict.padEnd(6)} ${measure}: ${result}${bar ? ` [${bar}]` : ""}${detail && ` (${detail})`}`);
}

console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
if (SCALE !== 1) console.log(`A trial at ${SCALE} of the stated sizes`);
let failed = false;
for (const name of wanted) {
  console.log(name);
  const took = await timed(async () => {
    try {
      for (const row of await MEASURES[name]()) print(row);
    } catch (error) {
      failed = true;
      console.log("  FAILED", error);
    }
    await Rig.closeAll();
  });
  console.log(`         took ${Math.round(took / 1000)} s`);
}
// The players of a measure that failed may still be waiting.
process.exit(failed ? 1 : 0);
