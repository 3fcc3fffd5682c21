import { expect, test } from "vitest";
import { en } from "../support/english.ts";
import { ana, bo, cy, dealt, di, directTables, ed, memoryStore, textOf } from "./direct.ts";

const lastPost = (tables) => tables.posts().at(-1).text;
const offerOf = (tables) => tables.tableIn("1").meta.invitations[0].moment;

test("an invitation lapses when its host hands the table over", () => {
  const tables = dealt(directTables());
  tables.run(ana, "game replace", { player: bo, with: ed });
  const offer = offerOf(tables);
  tables.run(ana, "game host", { player: bo });
  expect(lastPost(tables)).toContain("The invitation to **Ed** is off");
  expect(textOf(tables.press(ed, "game.take-seat", offer))).toContain("no longer open");
  expect(tables.run(bo, "game me").refused).toBeUndefined();
});

test("a host's invitation to their own seat outlasts them", () => {
  const tables = dealt(directTables());
  tables.run(ana, "game replace", { player: ana, with: ed });
  tables.run(ana, "game leave");
  expect(tables.press(ed, "game.take-seat", offerOf(tables)).kind).toBe("step");
});

test("a player who would give up their part for another seat is asked first", () => {
  const tables = directTables();
  tables.run(ana, "asylum start");
  for (const one of [bo, cy, di])
    tables.run(one, "wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
  tables.run(ana, "director begin");
  tables.run(ana, "game replace", { player: ana, with: bo });
  expect(textOf(tables.press(bo, "game.take-seat", offerOf(tables)))).toMatch(
    new RegExp(`Give up your part[\\s\\S]*\\[${en("button-change-seat")}]`),
  );
  expect(tables.press(bo, "game.change-seat", offerOf(tables)).kind).toBe("step");
});

test("once a player has been erased, inviting a stranger is announced as a risk", () => {
  const tables = dealt(directTables());
  tables.run(ana, "game replace", { player: di, with: ed });
  expect(lastPost(tables)).not.toContain("A risk");
  tables.press(cy, "game.erase");
  tables.run(ana, "game replace", { player: bo, with: cy });
  expect(lastPost(tables)).toMatch(/\*\*Cy\*\* is invited[\s\S]*A risk/);
});

test("Play again stores only those who are still playing", () => {
  const tables = dealt(directTables());
  tables.run(cy, "game leave");
  for (let games = 0; games < 5; games++) {
    tables.press(ana, "game.end-now");
    tables.press(ana, "game.again");
  }
  const { games } = tables.app.store;
  expect([games.seatsOf(cy.id).length, games.seatsOf(bo.id).length]).toEqual([1, 6]);
});

test("two people with one nickname are told apart on buttons, in prose and in the recap", async () => {
  const tables = dealt(directTables(), [ana, { ...bo, name: "Sam" }, { ...cy, name: "SAM" }]);
  const visits = ["Sam (bo)", "SAM (cy)"].map((npc) => `[${en("wrongturn-button-visit", { npc })}]`);
  expect(lastPost(tables)).toContain(visits.join("\n"));
  for (const name of ["Sam (bo)", "SAM (cy)"])
    expect(await tables.fileText(tables.run(ana, "game recap"))).toContain(name);
});

test("each empty seat is named", () => {
  const tables = dealt(directTables(), [ana, bo, cy, di, ed]);
  for (const player of [cy, di]) tables.run(ana, "game drop", { player });
  expect(lastPost(tables)).toMatch(/Empty seats: Cy's \(.*\) and Di's/);
});

test("someone who left may still add to the epilogue, and someone who was only invited may not", () => {
  const tables = dealt(directTables());
  tables.run(ana, "game replace", { player: bo, with: ed });
  tables.run(cy, "game leave");
  tables.press(ana, "game.end-now");
  expect(tables.run(cy, "game epilogue", { text: "I wrote from abroad." }).kind).toBe("step");
  expect(tables.run(ed, "game epilogue", { text: "I was never there." }).refused).toBe(true);
});

test("after an undo or a pause, only those whom the board waits for are called", () => {
  const { store } = memoryStore();
  const tables = directTables({ store });
  tables.run(ana, "wildpath start");
  for (const one of [bo, cy])
    tables.run(one, "wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
  for (const command of ["begin", "roll-rest"]) tables.run(ana, `director ${command}`);
  tables.run(bo, "wildpath act");
  tables.run(ana, "director resolve");
  const moderator = { moderator: true };
  tables.posts();
  tables.clock.now += 5 * 60_000;
  tables.run(ed, "game undo", {}, moderator);
  expect(tables.posts().flatMap(({ pingedUsers = [] }) => pingedUsers)).toEqual([ana.id]);
  tables.run(ed, "game pause", {}, moderator);
  tables.run(ed, "game resume", {}, moderator);
  expect(tables.posts().at(-1).pingedUsers).toEqual([ana.id]);
});
