import { describe, expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { asylum } from "../asylum/story.ts";
import { boardOf, press, sheetOf } from "./pressing.ts";
import { TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++-0", bo: "++-0", cy: "++-0" };
const REACT = en("wildpath-button-react");
const labels = (...names) => names.map((name) => en(`wildpath-button-${name}`));

describe("with several actions open, the one React button", () => {
  function brawl(first, second) {
    const { table, ana, bo } = wildpath(TRIO).rolled(HANDS);
    ana.does("act", { target: first });
    bo.does("act", { target: second });
    return { table, react: boardOf(table).control(REACT), ids: table.play.actions.map(({ id }) => id) };
  }
  const open = (table) => table.play.actions.map(({ id }) => id);

  test.each([
    ["Cy", "Ana", 1],
    ["Bo", "Cy", 0],
  ])("answers the one aimed at the presser, of actions against %s and %s", (first, second, left) => {
    const { table, react, ids } = brawl(first, second);
    expect(boardOf(table).labels).toEqual(labels("act", "say", "react", "pass", "done"));
    press(table.cy, react);
    expect(open(table)).toEqual([ids[left]]);
  });

  test("asks which when both are aimed at the presser", () => {
    const { table, react, ids } = brawl("Cy", "Cy");
    const asked = press(table.cy, react);
    expect([asked.text, open(table)]).toEqual([expect.stringContaining("Which action"), ids]);
    press(table.cy, asked.control(REACT));
    expect(open(table)).toEqual([ids[1]]);
  });

  test("asks when one has closed since it was drawn, rather than answer the other", () => {
    const { table, react, ids } = brawl("Cy", "Ana");
    table.bo.does("react", { action: ids[0] });
    expect([press(table.cy, react).text, open(table)]).toEqual([expect.stringContaining("Which action"), [ids[1]]]);
  });

  test("leaves alone an action that opened after it was drawn", () => {
    const { table, react, ids } = brawl("Cy", undefined);
    table.cy.does("act", { target: "Ana" });
    const newest = open(table).at(-1);
    press(table.ana, react);
    expect(open(table)).toEqual([ids[0], newest]);
  });
});

describe.each([
  ["Wildpath", () => wildpath(TRIO)],
  ["Asylum", asylum],
])("the board of %s", (_game, start) => {
  function attacked({ wounds, plan, assets = 0 }) {
    const { table, ana } = start().rolled(HANDS);
    table.overrule("complications", wounds, "Bo");
    if (assets) table.overrule("assets", assets, "Bo");
    ana.does("act", { target: "Bo", plan });
    return boardOf(table).text.match(/💀 (.*)/)?.[1];
  }

  test.each([
    [{ wounds: 2, plan: "complication" }, "If it lands, this is fatal for Bo."],
    [{ wounds: 2, plan: "complication", assets: 1 }, "If it lands, this is fatal for Bo, unless an asset blocks it."],
    [{ wounds: 2 }, "A follow-up to this would be fatal for Bo."],
    [{ wounds: 1, plan: "complication" }, undefined],
  ])("says whether an attack is fatal: %o", (attack, warning) => {
    expect(attacked(attack)).toBe(warning);
  });
});

test("a Director with nothing to answer has 7 controls, of which one is a menu", () => {
  const { director } = wildpath(TRIO).rolled(HANDS);
  const desk = sheetOf(director);
  expect(desk.labels).toEqual(labels("act", "say", "inspire", "next-round", "backstage", "tools"));
  expect(desk.choices).toHaveLength(3);
});
