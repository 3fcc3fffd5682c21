// Asylum's measures, for the table in docs/asylum.md.
import { DIRECTORS, playAsylum } from "./balance-games.mjs";
import { count, percent, report, rounds, share } from "./balance-report.mjs";

const SIZES = [2, 4, 6, 10];
const TABLES = SIZES.flatMap((size) => Object.keys(DIRECTORS).map((director) => ({ size, director })));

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
  {
    label: "A player's actions that are stopped",
    measure: (games) => games.reduce((sum, { stopped }) => sum + stopped, 0) / games.length,
    show: percent,
  },
];

export const asylum = {
  games: 1000,
  tables: TABLES,
  play: playAsylum,
  report: (results) =>
    report(
      ROWS,
      TABLES.map((table, at) => ({ ...table, heading: `${table.size}, ${table.director}`, games: results[at] })),
    ),
};
