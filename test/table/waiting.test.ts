// Nobody can stall a table, and nothing moves for someone who is there.
import { expect, test } from "vitest";
import { storyLeft } from "../../src/app/outbox/posts.ts";
import { en } from "../support/english.ts";
import { ana, bo, buttonsOf, cy, directTables, textOf } from "./direct.ts";

const MINUTE = 60_000;
const convict = (name) => ({ name, ability1: "strong", ability2: "tough" });

/** Ana hosts an Asylum that the computer directs. She is done, and Bo has rolled and gone quiet. */
function quietRound(pace = "live") {
  const tables = directTables();
  const table = tables.channel("1");
  table.run(ana, "asylum start", { director: "computer", pace });
  for (const person of [ana, bo]) table.run(person, "wildpath join", convict(`${person.name}bel`));
  table.run(ana, "director begin");
  for (const person of [ana, bo]) table.run(person, "wildpath roll");
  const phase = () => table.table().state.phase;
  while (table.table().meta.computersAt !== null) {
    tables.wait();
    for (const person of [ana, bo]) table.run(person, "wildpath pass");
  }
  table.run(ana, "wildpath done");
  while (table.table().meta.computersAt !== null) tables.wait();
  return { tables, table, phase };
}

test("a round that no person directs, and that waits only for a Done, runs a clock of ten windows", () => {
  const { tables, phase } = quietRound();
  const before = tables.clock.now;
  expect(tables.wait()).toBe(true);
  expect([phase().number, Math.round((tables.clock.now - before) / MINUTE)]).toEqual([2, 5]);
});

test.each([
  ["live", MINUTE],
  ["voice", MINUTE],
  ["post", 60 * MINUTE],
])("at the pace %s the host can stop the wait, once the table has been quiet a while", (pace, quiet) => {
  const { tables, table, phase } = quietRound(pace);
  const stop = (person) => table.tap(person, table.press(ana, "game.more"), en("button-hurry"));
  expect(textOf(stop(ana))).toContain("Someone moved only a moment ago");
  tables.clock.now += quiet;
  expect(textOf(stop(bo))).toContain("Only the host");
  stop(ana);
  expect(phase().number).toBe(2);
});

test("a host cannot make a rival away, and so cannot replace one who is playing", () => {
  const { table } = quietRound();
  expect(textOf(table.run(ana, "game away", { player: bo }))).toContain("no convict may drop a rival, make them away");
  expect(table.run(ana, "game replace", { player: bo, with: cy }).refused).toBe(true);
  expect(table.run(bo, "game away").refused).toBeUndefined();
});

function withStandIn() {
  const tables = directTables();
  const table = tables.channel("1");
  table.run(ana, "wildpath start");
  table.run(cy, "wildpath join", convict("Lark"));
  table.run(ana, "director begin");
  table.run(ana, "game computer", { player: cy });
  tables.wait();
  return { table, isHers: () => table.table().seats[1].computer === null };
}

test("someone who comes back and presses Roll has their seat again, though the computer had rolled", () => {
  const { table, isHers } = withStandIn();
  table.run(cy, "wildpath roll");
  expect(isHers()).toBe(true);
});

test("their sheet offers the seat in one tap", () => {
  const { table, isHers } = withStandIn();
  const answer = table.tap(cy, table.run(cy, "game me"), en("button-take-back"));
  expect([isHers(), textOf(answer).includes(en("button-take-back"))]).toEqual([true, false]);
});

test("after an undo the computers wait their twenty seconds, whatever is said meanwhile", () => {
  const tables = directTables();
  tables.run(ana, "wildpath start");
  tables.run(ana, "game computer");
  tables.run(ana, "director narrate", { text: "A slip." });
  tables.run(ana, "game undo");
  tables.run(ana, "director narrate", { text: "Hang on." });
  expect(tables.tableIn().meta.computersAt - tables.clock.now).toBe(20_000);
});

test("a computer that strikes the last blow says how, and one that falls to it has last words", () => {
  const tables = directTables();
  tables.run(ana, "asylum start");
  for (let count = 0; count < 2; count++) tables.run(ana, "game computer");
  tables.run(ana, "director begin");
  tables.run(ana, "wildpath watch", { setting: "off" });
  while (tables.tableIn().row.live) {
    if (tables.wait() || !tables.run(ana, "wildpath pass").refused) continue;
    const question = tables.run(ana, "wildpath done");
    if (question.kind === "private") tables.channel("1").tap(ana, question, buttonsOf(question)[0].label);
  }
  while (tables.wait());
  const { island, fallen } = tables.tableIn().state;
  expect(island.lastWordsOwed).toEqual([]);
  expect(fallen.filter(({ teller }) => teller && teller !== "s1")).toEqual([]);
});

test("the channel is told when a window runs out, and its player that they are away", () => {
  const tables = directTables();
  tables.run(ana, "wildpath start");
  for (const person of [bo, cy]) tables.run(person, "wildpath join", convict(`${person.name}bel`));
  tables.run(ana, "director begin");
  tables.run(cy, "wildpath roll");
  tables.wait();
  tables.run(ana, "wildpath watch", { setting: "off" });
  tables.run(cy, "wildpath act", { target: "Bobel" });
  tables.posts();
  tables.wait();
  expect(tables.posts()[0].text).toMatch(/Time is up[\s\S]*succeeds/);
  expect(textOf(tables.run(bo, "game me"))).toContain("You are away");
});

test("a message keeps its language when the table changes its own", () => {
  const tables = directTables();
  tables.run(ana, "wildpath start");
  tables.run(ana, "director npc", { name: "Ferryman" });
  const told = () => storyLeft(tables.app, { gameId: 1, step: 2 });
  const before = told();
  tables.run(ana, "game language", { language: "de" });
  expect(told()).toEqual(before);
});
