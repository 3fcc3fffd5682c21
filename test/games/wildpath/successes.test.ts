import { describe, expect, test } from "vitest";
import { asylum as asylumGame } from "../../../src/games/asylum/index.ts";
import { wildpath as game } from "../../../src/games/wildpath/index.ts";
import { en } from "../../support/english.ts";
import { asylum } from "../asylum/story.ts";
import { boardOf, people, press, read, run, sheetOf } from "./pressing.ts";
import { TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++++", bo: "++00", cy: "++--" };
const slip = (person) => person.tries("slip", { to: "Cy", real: false });

test.each([
  en("wildpath-button-complicate", { ability: "Clever" }),
  en("asylum-button-steal"),
  en("wildpath-button-gain-asset"),
  en("wildpath-button-other-ways"),
  en("wildpath-button-decline"),
])("another's %s says whose it is, and brings the presser's own", (label) => {
  const { table, ana, bo, cy } = asylum().rolled(HANDS);
  ana.succeeds({ target: "Cy" });
  cy.succeeds({ target: "Bo" });
  bo.does("act");
  const board = boardOf(table);
  expect(board.text).toContain("Ana may follow up too");
  const own = press(ana, board.control(label));
  expect(own.text).toContain("That follow-up is Cy's");
  expect(press(bo, board.control(label)).refused).toContain("That follow-up is Cy's");
  press(ana, own.control(en("wildpath-button-complicate", { ability: "Smart" })));
  expect([table.figure("Cy").blocked, table.figure("Bo").blocked]).toEqual([["smart"], []]);
});

describe("P19: a follow-up lapses, and frees its target", () => {
  test.each([
    ["is done", ({ ana }) => ana.does("done")],
    ["presses No follow-up", ({ ana }) => press(ana, sheetOf(ana).control(en("wildpath-button-decline")))],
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
      [en("wildpath-button-act"), en("wildpath-button-say"), en("wildpath-button-done"), en("button-sheet")],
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
  const { table, ana } = wildpath().rolled({ ana: "----", bo: "----" });
  ana.succeeds();
  ana.succeeds({ target: "Bo", plan: "complication" });
  expect(read(game.screens.tell(table.event("plan-dropped"), people)).text).toBe(
    "Ana meant a complication to follow, but none does.",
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
