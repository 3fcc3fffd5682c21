// Measures the balance of the adventures and of Asylum, prints the tables in the docs, and fails if a "must" does not hold.
// npm run balance -- [adventures|asylum] [--games 100]
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { setAutoFreeze } from "immer";
import { adventures } from "./balance-adventures.mjs";
import { asylum } from "./balance-asylum.mjs";

const SUITES = { adventures, asylum };

/** Every `parts`th game at each table. A game's seed does not depend on how the work is shared out. */
function playPart({ name, games, part, parts }) {
  const { tables, play } = SUITES[name];
  const numbers = Array.from({ length: games }, (_, number) => number).filter((number) => number % parts === part);
  return tables.map((table, at) =>
    numbers.map((number) => play({ ...table, number, seed: (number * tables.length + at) * 7919 })),
  );
}

async function playAll(name, games) {
  const parts = Math.min(availableParallelism(), games);
  const played = await Promise.all(
    Array.from({ length: parts }, async (_, part) => {
      const child = fork(new URL(import.meta.url), ["--child"]);
      child.on("exit", (code) => code && process.exit(code));
      child.send({ name, games, part, parts });
      const [results] = await once(child, "message");
      child.disconnect();
      return results;
    }),
  );
  return SUITES[name].tables.map((_, at) => played.flatMap((results) => results[at]));
}

async function main() {
  const { values, positionals } = parseArgs({ options: { games: { type: "string" } }, allowPositionals: true });
  const names = positionals.length > 0 ? positionals : Object.keys(SUITES);
  const games = values.games === undefined ? undefined : Number(values.games);
  if (!names.every((name) => Object.hasOwn(SUITES, name))) return "Name adventures or asylum, or neither for both.";
  if (games !== undefined && !(Number.isInteger(games) && games > 0)) return "--games takes a whole number above 0.";
  for (const name of names) {
    console.log(`## ${name}\n`);
    SUITES[name].report(await playAll(name, games ?? SUITES[name].games));
    console.log();
  }
}

if (process.argv[2] === "--child") {
  // Freezing only guards against faults that the tests look for, and is slow.
  setAutoFreeze(false);
  process.once("message", (work) => process.send(playPart(work)));
} else {
  const problem = await main();
  if (problem) {
    console.error(problem);
    process.exitCode = 2;
  }
}
