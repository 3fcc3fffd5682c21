import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/app/languages.ts";
import { clippedLabels } from "./clipped.ts";
import { simulations } from "./games.ts";
import { simulate } from "./simulate.ts";

const SEEDS = Number(process.env.SEEDS ?? 1);
const LARGEST_TABLES = { wrongturn: 12, wildpath: 13, asylum: 13 };
const oneOfEach = [...new Map(simulations.map((one) => [one.game.key, one])).values()];

test.each(LANGUAGES)("in %s, the largest tables keep within Discord's limits, with no label clipped", (language) => {
  const clipped = new Set();
  const onReceived = (received) => clippedLabels(received).forEach((label) => void clipped.add(label));
  for (const simulation of oneOfEach)
    for (let seed = 1; seed <= SEEDS; seed++) {
      const options = { language, crowd: LARGEST_TABLES[simulation.game.key], moves: 100, onReceived };
      simulate({ ...simulation, twin: () => null }, seed + LANGUAGES.indexOf(language), options);
    }
  expect([...clipped]).toEqual([]);
});

test("a clipped label is told from one that ends in dots of its own", () => {
  const long = `${"x".repeat(44)}…`;
  expect(clippedLabels([{ form: { title: long } }, { type: 2, label: "End…" }, { type: 2, label: long }])).toEqual([
    long,
  ]);
});
