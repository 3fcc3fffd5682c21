import { describe, expect, test } from "vitest";
import { draws, TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++--", bo: "++--", cy: "++00" };
const NO_BLANKS = { ana: "++--", bo: "++++" };

test("P14: one pass answers all that awaits a seat, but nothing newer than its board showed", () => {
  const { table, ana, bo, cy, director } = wildpath(TRIO).rolled(HANDS);
  for (const person of [ana, bo, cy]) person.does("act");
  director.does("pass", { upTo: table.play.actions[1].id });
  expect(table.play.actions.map(({ actor }) => actor.name.text)).toEqual(["Cy"]);
  ana.does("act");
  expect(director.does("pass")).toEqual(["passed", "passed", "succeeded", "succeeded"]);
});

describe("P14: nobody is asked who has no choice", () => {
  test("a Director with no difficulties, from the moment that the last is spent", () => {
    const { table, ana, bo, director } = wildpath().rolled({ ana: "++-0", bo: "++++" });
    ana.does("act");
    expect(director.does("bring-in", { kind: "npc", name: "Guard", abilities: [] })).toContain("succeeded");
    bo.does("act", { target: "Ana" });
    expect(table.awaiting).toEqual([["ana"]]);
  });

  test.each([
    ["open", []],
    ["private", [["bo"]]],
  ])("with %s dice, an empty hand leaves awaited: %j", (dice, awaiting) => {
    const { table, ana, bo } = wildpath(undefined, { dice }).rolled(NO_BLANKS);
    for (let left = 6; left > 0; left--) bo.does("act");
    expect([table.play.successes.length, table.play.done]).toEqual(dice === "open" ? [0, ["bo"]] : [1, []]);
    ana.does("act", { target: "Bo" });
    expect(table.awaiting).toEqual(awaiting);
  });

  test("an asset is still a choice", () => {
    const { table, ana, bo } = wildpath(undefined, { dice: "open" }).rolled(NO_BLANKS);
    table.overrule("assets", 1, "Bo");
    for (let left = 6; left > 0; left--) bo.does("act");
    ana.does("act", { target: "Bo" });
    expect([table.awaiting, table.play.done]).toEqual([[["bo"]], []]);
  });
});

describe("P10: a Director with no difficulties", () => {
  test("holds a live round open for as long as they narrate", () => {
    const { table, ana, bo, director } = wildpath().rolled(NO_BLANKS);
    for (const person of [ana, bo]) person.does("done");
    const [before] = table.clocks;
    director.does("narrate", { text: "And another thing." });
    expect(table.clocks).toEqual([{ key: expect.not.stringMatching(`^${before.key}$`), windows: 2 }]);
    expect(table.timeout("quiet")).toContain("round-ended");
  });

  test("is not waited for by post", () => {
    const { ana, bo } = wildpath(undefined, { pace: "post" }).rolled(NO_BLANKS);
    ana.does("done");
    expect(bo.does("done")).toContain("round-ended");
  });
});

test("P5: by post play opens with the round, and Roll shows the dice", () => {
  const { table, ana, director } = wildpath(undefined, { pace: "post" }).script(draws("++-0"));
  expect(director.does("begin").slice(-2)).toEqual(["rolled-for", "play-opened"]);
  expect(table.last.secrets.filter(({ secret }) => secret.type === "dice")).toEqual([]);
  expect(ana.does("roll")).toEqual([]);
  expect(ana.heard).toMatchObject([{ type: "dice", budget: { dice: "++-0" } }]);
});

test("P10: a last action keeps its owner done, makes its declared follow-up, and takes a loose prop", () => {
  const { table, ana } = wildpath(TRIO).with("prop", "Rope").rolled(HANDS);
  ana.succeeds({ target: "Rope", plan: "asset", last: true });
  expect([table.play.done, table.play.successes, ana.assets]).toEqual([["ana"], [], [null]]);
  expect(table.figure("Rope").holder).toBe(table.figure("Ana").id);
});

describe("P14: passing for the rest of the round", () => {
  const planned = ({ rules, state }) => rules.plannedMoves(state).map(({ seat }) => seat);
  const passing = () => {
    const table = wildpath(TRIO).rolled(HANDS);
    expect(table.bo.does("pass-round", { on: true })).toEqual([]);
    return table;
  };

  test("lasts until it is taken back or the round ends, and outlasts an undo", () => {
    const before = wildpath(TRIO).rolled(HANDS).state;
    const { table, ana, bo, director } = passing();
    table.state = table.rules.afterUndo(before, table.state);
    ana.does("act", { target: "Bo" });
    expect(planned(table)).toEqual(["bo"]);
    bo.does("pass-round", { on: false });
    expect(planned(table)).toEqual([]);
    bo.does("pass-round", { on: true });
    for (const type of ["resolve", "next-round"]) director.does(type);
    expect(table.rolled(HANDS).bo.view.isPassing).toBe(false);
  });

  test("keeps a reaction on guard", () => {
    const { ana, bo } = passing();
    bo.does("guard", { on: true });
    expect(ana.does("act", { target: "Bo" })).toEqual(["acted", "reacted"]);
  });

  test("leaves to its owner an action that could defeat them", () => {
    const { table, ana } = passing();
    table.overrule("complications", 2, "Bo");
    ana.does("act", { target: "Bo" });
    expect([table.awaiting[0], planned(table)]).toEqual([["bo", "dee"], []]);
  });
});

test("P13: by post a second action need not wait for the first, and each keeps its own declared follow-up", () => {
  const { table, ana, director } = wildpath(TRIO, { pace: "post" }).with("npc", "Guard", ["tough"]).rolled(HANDS);
  ana.does("act");
  ana.does("act", { target: "Guard", plan: "complication", last: true });
  expect(ana.tries("act")).toBe("already-acting");
  director.does("pass");
  expect([table.figure("Guard").blocked, table.play.done]).toEqual([["tough"], ["ana"]]);
});
