import { expect, test } from "vitest";
import { isRefusal, refuse } from "../../src/engine/outcome.ts";
import { adventureSimulations } from "../games/wildpath/simulated-adventure.ts";
import { simulate } from "./simulate.ts";

test.each(adventureSimulations)(
  "random evenings of $name break no invariant, and twins read the same",
  (simulation) => {
    for (const seed of [1, 2]) expect(simulate(simulation, seed).twin).toBeGreaterThan(10);
  },
);

const [simulation] = adventureSimulations;
const { game } = simulation;
const { rules } = game;

const LEAKS = {
  "a refusal names the ending": {
    move(state, actor, command, world) {
      const outcome = rules.move(state, actor, command, world);
      return isRefusal(outcome) ? refuse({ why: "has-fallen", name: world.adventure.endings[0].title }) : outcome;
    },
  },
  "a player is given the script": {
    seatView: (state, seat, adventure) => ({
      ...rules.seatView(state, seat, adventure),
      script: rules.seatView(state, state.director.seat, adventure).script,
    }),
  },
};

test.each(Object.keys(LEAKS))("twins notice if %s", (leak) => {
  const leaking = { ...simulation, game: { ...game, rules: { ...rules, ...LEAKS[leak] } } };
  expect(() => [1, 2, 3].map((seed) => simulate(leaking, seed))).toThrow(/a secret shows/);
});
