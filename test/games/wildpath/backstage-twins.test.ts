import { expect, test } from "vitest";
import { isRefusal, refuse } from "../../../src/engine/outcome.ts";
import { simulate } from "../../simulation/simulate.ts";
import { backstageTwin, wildpathSimulation } from "./simulated.ts";

const simulation = { ...wildpathSimulation, twin: backstageTwin };
const { game } = simulation;
const { rules } = game;

const LEAKS = {
  "a refusal": {
    move(state, ...rest) {
      const outcome = rules.move(state, ...rest);
      return isRefusal(outcome) ? refuse({ why: "backstage-full", limit: state.backstage.items.length }) : outcome;
    },
  },
  "a player's view": {
    seatView: (state, seat) => ({ ...rules.seatView(state, seat), backstage: state.backstage.items }),
  },
};

test.each(Object.keys(LEAKS))("P31: twins notice backstage in %s", (leak) => {
  const leaking = { ...simulation, game: { ...game, rules: { ...rules, ...LEAKS[leak] } } };
  expect(() => simulate(leaking, 1)).toThrow(/a secret shows/);
});

test("P31: without a leak, that evening passes", () => {
  expect(simulate(simulation, 1).twin).toBeGreaterThan(10);
});
