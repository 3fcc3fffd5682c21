import { expect, test } from "vitest";
import { done, fillIn, inPlay, succeed } from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

test("twin games that differ in one hand look the same to everyone else until the round ends", async () => {
  // Cy pays with dice in one game, and in the other with abilities until nothing is left.
  const play = async (cysDice) => {
    const { table, ana, bo, cy, max } = await startTable({ patient: true });
    await inPlay(table, ["+++0", cysDice]);
    await fillIn(cy, en("wildpath-button-act"), { target: "Guard" });
    await done(ana.press(en("wildpath-button-pass")));
    await done(cy.run("wildpath complicate"));
    await done(bo.run("wildpath act", { target: "Cora" }));
    await done(ana.run("director adjust", { what: "reactions", by: -1, target: "Cora" }));
    await done(cy.press(en("wildpath-button-pass")));
    for (const other of [ana, bo]) await other.run("game me");
    await bo.autocomplete("wildpath act", "using");
    await done(ana.run("director resolve"));
    await succeed(table, bo);
    await max.run("game table");
    for (const as of ["story", "record"]) await max.run("game recap", { as });
    const before = [ana, bo, max].map((other) => other.received());
    await done(ana.run("director next-round"));
    return { before, own: cy.received(), after: max.received() };
  };
  const [one, twin] = await Promise.all([play("++++"), play("----")]);
  expect(one.before).toEqual(twin.before);
  expect(one.own).not.toEqual(twin.own);
  expect(one.after).not.toEqual(twin.after);
});
