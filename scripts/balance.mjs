// Measures Asylum's balance, prints the table in docs/asylum.md, and fails if a "must" does not hold.
// npm run balance -- --games 100
import { fork } from "node:child_process";
import { once } from "node:events";
import { availableParallelism } from "node:os";
import { parseArgs } from "node:util";
import { setAutoFreeze } from "immer";
import { DIRECTORS, playAsylum } from "./balance-games.mjs";

const SIZES = [2, 4, 6, 10];
const TABLES = SIZES.flatMap((size) => Object.keys(DIRECTORS).map((director) => ({ size, director })));

const count = (games, test) => games.filter(test).length;
const share = (games, test) => count(games, test) / games.length;
const percent = (part) => `${Math.round(part * 100)}%`;
const rounds = (games) => games.map((game) => game.rounds).sort((a, b) => a - b);
const isMiddling = ({ size }) => size === 4 || size === 6;

function strategyRow(name) {
  const fairShare = (games) => games.reduce((sum, { field }) => sum + share(field, (one) => one === name), 0);
  return {
    label: `Wins by *${name}*, times its fair share`,
    must: "under 1.6",
    aim: "0.5 to 1.3",
    appliesTo: isMiddling,
    measure: (games) => count(games, ({ winner }) => winner === name) / fairShare(games),
    show: (times) => times.toFixed(2),
    holds: (times) => times < 1.6,
  };
}

const ROWS = [
  {
    label: "Ends with exactly one standing",
    must: "all",
    measure: (games) => share(games, ({ standing }) => standing === 1),
    show: percent,
    holds: (part) => part === 1,
  },
  {
    label: "Games with a fall before round 3",
    must: "none",
    measure: (games) => count(games, ({ firstFall }) => firstFall < 3),
    holds: (games) => games === 0,
  },
  {
    label: "Rounds, median",
    must: "8 at most",
    measure: (games) => rounds(games)[Math.floor(games.length / 2)],
    holds: (median) => median <= 8,
  },
  {
    label: "Rounds, worst",
    must: "12 at most",
    measure: (games) => rounds(games).at(-1),
    holds: (worst) => worst <= 12,
  },
  {
    label: "Last blow from a rival or a killer",
    must: "half",
    aim: "70%",
    appliesTo: ({ size, director }) => size >= 4 && director === "computer",
    measure: (games) => share(games, ({ endedByMountain }) => !endedByMountain),
    show: percent,
    holds: (part) => part >= 0.5,
  },
  ...["hide", "brawl", "steal"].map(strategyRow),
  {
    label: "Most pieces at the boat goes on to win",
    aim: "40% to 70%",
    appliesTo: ({ size }) => size === 4,
    measure: (games) =>
      share(
        games.filter(({ leaderWon }) => leaderWon !== null),
        ({ leaderWon }) => leaderWon,
      ),
    show: percent,
  },
];

/** Every `parts`th game at each table. A game's seed does not depend on how the work is shared out. */
function playPart({ games, part, parts }) {
  const numbers = Array.from({ length: games }, (_, number) => number).filter((number) => number % parts === part);
  return TABLES.map((table, at) =>
    numbers.map((number) => playAsylum({ ...table, seed: (number * TABLES.length + at) * 7919 })),
  );
}

async function playAll(games) {
  const parts = Math.min(availableParallelism(), games);
  const played = await Promise.all(
    Array.from({ length: parts }, async (_, part) => {
      const child = fork(new URL(import.meta.url), ["--child"]);
      child.on("exit", (code) => code && process.exit(code));
      child.send({ games, part, parts });
      const [results] = await once(child, "message");
      child.disconnect();
      return results;
    }),
  );
  return TABLES.map((_, at) => played.flatMap((results) => results[at]));
}

function report(results) {
  const print = (cells) => console.log(`| ${cells.join(" | ")} |`);
  const headings = ["Measure", "Must", "Aim", ...TABLES.map(({ size, director }) => `${size}, ${director}`)];
  print(headings);
  print(headings.map(() => "---"));
  for (const {
    label,
    must = "",
    aim = "",
    appliesTo = () => true,
    measure,
    show = String,
    holds = () => true,
  } of ROWS) {
    const cells = TABLES.map((table, at) => {
      const value = measure(results[at]);
      if (!appliesTo(table)) return `(${show(value)})`;
      if (!holds(value)) process.exitCode = 1;
      return holds(value) ? show(value) : `${show(value)} FAILS`;
    });
    print([label, must, aim, ...cells]);
  }
}

if (process.argv[2] === "--child") {
  // Freezing only guards against faults that the tests look for, and is slow.
  setAutoFreeze(false);
  process.once("message", (work) => process.send(playPart(work)));
} else {
  const games = Number(parseArgs({ options: { games: { type: "string", default: "1000" } } }).values.games);
  if (Number.isInteger(games) && games > 0) report(await playAll(games));
  else {
    console.error("--games takes a whole number above 0.");
    process.exitCode = 2;
  }
}
