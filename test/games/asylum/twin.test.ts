import { expect, test } from "vitest";
import { asylumSimulation, twin } from "./simulated.ts";
import { asylum } from "./story.ts";

test("P6, A2: a twin is legal, and differs only for those who know its secret", () => {
  const { state, rules } = asylum(["bo"]).rolled({ ana: "++-0", bo: "+--0", cy: "+000" });
  let seed = 1;
  const random = (below) => {
    seed = (seed * 48271) % 2147483647;
    return seed % below;
  };
  const twins = Array.from({ length: 40 }, () => twin(state, random)).filter(Boolean);
  expect(new Set(twins.map((one) => one.knows(state).length))).toEqual(new Set([1, 2, 3]));
  for (const { state: other, knows, revealed } of twins) {
    asylumSimulation.check(rules.stored.state.parse(other));
    expect([rules.publicView(other), revealed(state, other)]).toEqual([rules.publicView(state), false]);
    const differs = (seat) =>
      JSON.stringify(rules.seatView(state, seat)) !== JSON.stringify(rules.seatView(other, seat));
    expect(["dee", "ana", "bo", "cy", "zed"].filter(differs).sort()).toEqual(knows(other).sort());
  }
});
