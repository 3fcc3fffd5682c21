import { describe, expect, test } from "vitest";
import { asylum as asylumGame } from "../../../src/games/asylum/index.ts";
import { wildpath as game } from "../../../src/games/wildpath/index.ts";
import { en } from "../../support/english.ts";
import { asylum } from "../asylum/story.ts";
import { boardOf, followUpsOf, people, press, read, run } from "./pressing.ts";
import { TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++++", bo: "++00", cy: "++--" };
const slip = (person) => person.tries("slip", { to: "Cy", real: false });

test("the one Follow up button brings the presser's own choices, and tells anyone else whose turn it is", () => {
  const { table, ana, bo, cy } = asylum().rolled(HANDS);
  ana.succeeds({ target: "Cy" });
  cy.succeeds({ target: "Bo" });
  bo.does("act");
  expect(boardOf(table).text).toContain("A follow-up is open for Ana (ANA) and Cy (CY).");
  const own = followUpsOf(ana);
  expect(followUpsOf(bo).refused).toContain("That follow-up belongs to Cy");
  expect(press(cy, own.control(en("asylum-button-steal"))).refused).toContain("That follow-up belongs to Ana");
  press(ana, own.control(en("wildpath-button-complicate", { ability: "Smart" })));
  expect([table.figure("Cy").blocked, table.figure("Bo").blocked]).toEqual([["smart"], []]);
});

describe("P19: a follow-up lapses, and frees its target", () => {
  test.each([
    ["is done", ({ ana }) => ana.does("done")],
    ["presses No follow-up", ({ ana }) => press(ana, followUpsOf(ana).control(en("wildpath-button-decline")))],
    ["types decline", ({ ana }) => run(ana, "wildpath decline")],
  ])("when its actor %s", (_how, giveUp) => {
    const { table, ana, bo } = asylum().rolled(HANDS);
    ana.succeeds({ target: "Bo" });
    expect([slip(bo), bo.tries("decline")]).toEqual(["targeted", "no-success"]);
    giveUp(table);
    expect([slip(bo), ana.tries("complicate"), table.play.successes, ana.dice]).toEqual([
      "accepted",
      "no-success",
      [],
      "3/0",
    ]);
  });

  test.each([
    ["has no difficulties", (table) => table.overrule("difficulties", -9)],
    ["is done", ({ director }) => director.does("done")],
    ["declines", ({ director }) => director.does("decline")],
    ["leaves", ({ director }) => director.leaves()],
  ])("for an NPC whose Director %s", (_how, giveUp) => {
    const { table, bo, director } = wildpath(TRIO, { game: asylumGame }).with("npc", "Ogre").rolled(HANDS);
    director.does("npc-act", { npc: "Ogre", target: "Bo" });
    bo.does("pass");
    expect(slip(bo)).toBe("targeted");
    giveUp(table);
    expect([slip(bo), boardOf(table).labels]).toEqual([
      "accepted",
      [en("wildpath-button-act"), en("wildpath-button-say"), en("wildpath-button-done")],
    ]);
  });

  test("but someone who was done, and then succeeds, gets theirs", () => {
    const { ana } = asylum().rolled(HANDS);
    ana.does("done");
    ana.succeeds({ target: "Bo" });
    expect(ana.tries("complicate")).toBe("accepted");
  });
});

test("P19: the table hears when a declared follow-up does not come", () => {
  const { table, ana } = wildpath().rolled({ ana: "----", bo: "---0" });
  ana.succeeds();
  ana.succeeds({ target: "Bo", plan: "complication" });
  expect(read(game.screens.tell(table.event("plan-dropped"), people)).text).toBe(
    "-# No complication follows after all",
  );
});

describe("P20: an item's new holder always has the chance to react", () => {
  const scene = () => wildpath(TRIO).with("prop", "Knife", ["tough"]).rolled(HANDS);

  test.each([
    ["its taker gives it away", ({ ana }) => [ana.does("take"), ana.does("give", { item: "Knife", to: "Bo" })]],
    ["a rival takes it first", ({ bo }) => [bo.succeeds({ target: "Knife" }), bo.does("take")]],
    ["the Director hands it over", ({ director }) => director.does("move-item", { item: "Knife", to: "Bo" })],
  ])("so it cannot be complicated after %s", (_how, changeHands) => {
    const { table, ana } = scene();
    ana.succeeds({ target: "Knife" });
    changeHands(table);
    expect([ana.tries("complicate"), ana.tries("gain-asset")]).toEqual(["needs-target", "accepted"]);
  });

  test("even to an action whose window had closed", () => {
    const { table, ana, bo, cy } = scene();
    bo.succeeds({ target: "Knife" });
    cy.does("act", { target: "Ana" });
    ana.succeeds({ target: "Knife" });
    bo.does("take");
    expect(table.awaiting[1]).toContain("bo");
  });
});
