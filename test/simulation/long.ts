import { parseArgs } from "node:util";
import { adventureSimulations } from "../games/wildpath/simulated-adventure.ts";
import { simulateCampaigns } from "./campaigns.ts";
import { simulations } from "./games.ts";
import { simulate } from "./simulate.ts";

const options = { seed: { type: "string", default: "1" }, seeds: { type: "string", default: "1000" } };
const { values } = parseArgs({ options });
const first = Number(values.seed);
const last = first + Number(values.seeds) - 1;

for (const simulation of [...simulations, ...adventureSimulations]) {
  const accepted = {};
  for (let seed = first; seed <= last; seed++) {
    for (const [kind, count] of Object.entries(simulate(simulation, seed)))
      accepted[kind] = (accepted[kind] ?? 0) + count;
  }
  console.log(`${simulation.name}, seeds ${first} to ${last}, accepted: ${JSON.stringify(accepted)}`);
}

for (let seed = first; seed <= last; seed++) simulateCampaigns(seed);
console.log(`Campaigns over several tables, seeds ${first} to ${last}: nothing was lost`);
