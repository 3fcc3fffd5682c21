// A rule is explained to each person when it first matters to them.

import { expect, test } from "vitest";
import { boardOf } from "../../src/app/screens/board.ts";
import { sceneOf } from "../../src/app/screens/scene.ts";
import { readMeta } from "../../src/table/meta.ts";
import { en } from "../support/english.ts";
import { ana, bo, cy, directTables, textOf } from "./direct.ts";

const convict = (name) => ({ name, ability1: "strong", ability2: "tough" });
const DICE = "Each + is an action";
const REACTING = "stops it";

function wildpath() {
  const tables = directTables();
  tables.run(ana, "wildpath start");
  for (const person of [bo, cy]) tables.run(person, "wildpath join", convict(`${person.name}bel`));
  tables.run(ana, "game computer");
  tables.run(ana, "director begin");
  const board = () => textOf({ screen: { privateBlocks: boardOf(tables.tableIn(), sceneOf(tables.tableIn())) } });
  return { tables, board, sheet: (person) => textOf(tables.run(person, "game me")) };
}

test("a lesson outlasts talk, a computer's move and another person's answer", () => {
  const { tables, board, sheet } = wildpath();
  tables.wait();
  tables.run(bo, "wildpath roll");
  tables.run(cy, "wildpath say", { text: "One moment." });
  expect(board()).toContain(DICE);
  expect([sheet(bo).includes(DICE), sheet(cy).includes(DICE)]).toEqual([false, true]);
  tables.run(cy, "wildpath roll");
  expect(tables.tableIn().meta.learnt).toEqual({ s2: ["rolling"], s3: ["rolling"] });
});

test("it comes again for the next person to meet the rule, and not for one who has answered it", () => {
  const { tables, board } = wildpath();
  tables.wait();
  for (const person of [bo, cy]) tables.run(person, "wildpath roll");
  tables.run(ana, "wildpath watch", { setting: "off" });
  const isTaught = (attacker, victim) => {
    tables.run(attacker, "wildpath act", { target: `${victim.name}bel` });
    const shown = board().includes(REACTING);
    expect(tables.run(victim, "wildpath pass").refused).toBeUndefined();
    return shown;
  };
  expect([isTaught(bo, cy), isTaught(cy, bo), isTaught(bo, cy)]).toEqual([true, true, false]);
});

test("a stored table's lessons count for those who had moved, and not for a newcomer", () => {
  const { tables } = wildpath();
  const { learnt, ...meta } = tables.tableIn().meta;
  const old = { ...meta, movedAt: { s1: 1, s2: 1 }, lessons: { open: ["acting"], done: ["rolling"] } };
  expect(readMeta(old).learnt).toEqual({ s1: ["rolling"], s2: ["rolling"] });
});

test("someone who starts an Asylum alone is told its object, and Help opens at Asylum", () => {
  const tables = directTables();
  const { practiceAlone } = tables.app.games.find(({ key }) => key === "asylum");
  for (const [line, values] of practiceAlone({ plain: en })) tables.run(ana, line, values);
  while (tables.wait());
  expect(tables.posts().at(-1).text).toContain(en("asylum-board-object"));
  expect(textOf(tables.run(ana, "game help"))).toMatch(/^### Asylum/);
});
