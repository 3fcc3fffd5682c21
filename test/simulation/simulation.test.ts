import { expect, test } from "vitest";
import { isRefusal, refuse } from "../../src/engine/outcome.ts";
import { simulations } from "./games.ts";
import { simulate } from "./simulate.ts";

const EVERY_KIND = [
  "move",
  "press",
  "deadline",
  "undo",
  "leave",
  "drop",
  "replace",
  "pause",
  "xcard",
  "resume",
  "erase",
  "twin",
];

test.each(simulations)("random evenings of $name break no invariant", (simulation) => {
  let neverAccepted = EVERY_KIND;
  for (let seed = 1; seed <= 8 || (neverAccepted.length > 0 && seed <= 40); seed++) {
    const tally = simulate(simulation, seed);
    neverAccepted = neverAccepted.filter((kind) => !tally[kind]);
  }
  expect(neverAccepted).toEqual([]);
});

test.each(simulations.filter(({ game }) => game.computer))(
  "nor do evenings of $name with computer players",
  (simulation) => {
    // A computer that knows a secret may rightly play otherwise for it, so there are no twins here.
    const mixed = { ...simulation, withComputers: true, twin: () => null };
    const tallies = [1, 2, 3].map((seed) => simulate(mixed, seed));
    expect(tallies.filter(({ computer }) => computer)).not.toEqual([]);
  },
);

function broken(name, rule, fault) {
  const simulation = simulations.find((one) => one.name === name);
  const { rules } = simulation.game;
  const faulty = (...given) => {
    const outcome = rules[rule](...given);
    return isRefusal(outcome) ? outcome : fault(outcome, ...given);
  };
  return { ...simulation, game: { ...simulation.game, rules: { ...rules, [rule]: faulty } } };
}

const changed = (change) => (move) => {
  const state = structuredClone(move.state);
  change(state);
  return { ...move, state };
};

test.each([
  [
    "overspends",
    "Wildpath",
    "move",
    changed(({ phase }) => phase.name === "playing" && phase.difficulties--),
    /too_small/,
  ],
  ["mints a piece", "Asylum", "move", changed(({ island }) => island.pieces.push(null)), /too_big/],
  ["keeps what the store would lose", "Wildpath", "move", changed((state) => Object.assign(state, { x: 1 })), /a trip/],
  ["marks a card", "Wrongturn", "move", changed(({ phase }) => phase.cards && phase.cards[0].number++), /sum to zero/],
  ["changes its input", "Wildpath", "timeout", (move, before) => Object.assign(before, move.state), /read only/],
  ["lets nobody go", "Asylum", "unseat", () => refuse({ why: "not-begun" }), /refused to let a player leave/],
  [
    "never lets a round end",
    "Asylum",
    "move",
    (move, _before, _actor, { type }) => (["done", "next-round"].includes(type) ? refuse({ why: "not-begun" }) : move),
    /can still move/,
  ],
])("a rule that %s is noticed, and the failure gives its seed", (_fault, name, rule, fault, complaint) => {
  // Some faults need a rare event to show, and the first seed that shows one ends the search.
  const seeds = Array.from({ length: 100 }, (_, index) => index + 1);
  const run = () => seeds.map((seed) => simulate(broken(name, rule, fault), seed));
  expect(run).toThrow(new RegExp(`^${name} failed with seed \\d+: [\\s\\S]*${complaint.source}`));
});
