import { expect, test } from "vitest";
import { en } from "../support/english.ts";
import { ana, bo, buttonsOf, cy, di, directTables, seeing, textOf } from "./direct.ts";

const DAY = 24 * 3_600_000;
const BRAK = { name: "Brak", ability1: "strong", ability2: "tough" };

function campaign() {
  const tables = directTables();
  const table = tables.channel("1");
  table.run(ana, "wildpath start", { premise: "The river is rising." });
  table.run(ana, "director prepare", { kind: "note", name: "Plot", notes: "The reeve did it." });
  table.run(ana, "director npc", { name: "Ferryman" });
  return { tables, table, elsewhere: tables.channel("2", seeing(["1", "2"])) };
}

const backstageOf = (table) => table.table().state.backstage.items.map(({ name }) => name.text);
const castOf = (table) => table.table().state.cast.map(({ name }) => name.text);

test.each([
  ["a player has picked a fresh start", (table) => table.press(bo, "game.again", "fresh")],
  ["a stranger has started a game there", (table) => table.run(di, "wrongturn start")],
])("the Director starts the sequel from Stories, in any channel, after %s", (_what, happen) => {
  const { tables, table, elsewhere } = campaign();
  table.run(bo, "wildpath join", BRAK);
  table.run(ana, "director begin");
  table.press(ana, "game.end-now");
  happen(table);
  tables.clock.now += 400 * DAY;
  expect(textOf(elsewhere.press(bo, "home.stories"))).not.toContain(en("wildpath-again-sequel"));
  expect(elsewhere.press(bo, "home.again", 1, "sequel").refused).toBe(true);
  expect(tables.channel("3", { guildId: "2" }).press(ana, "home.again", 1, "sequel").refused).toBe(true);
  expect(textOf(elsewhere.tap(ana, elsewhere.press(ana, "home.stories"), en("wildpath-again-sequel")))).toContain(
    "foot of this channel",
  );
  expect([castOf(elsewhere), backstageOf(elsewhere)]).toEqual([["Brak", "Ferryman"], ["Plot"]]);
});

test("a sequel that was ended in its lobby opens again with what was prepared there", () => {
  const { table, elsewhere } = campaign();
  table.run(bo, "wildpath join", BRAK);
  table.run(ana, "director begin");
  table.run(bo, "wildpath say", { text: "Goodnight." });
  table.press(ana, "game.end-now");
  table.press(ana, "game.again", "sequel");
  table.run(ana, "director prepare", { kind: "note", name: "More" });
  table.press(ana, "game.end-now");
  table.run(di, "wrongturn start");
  elsewhere.tap(ana, elsewhere.press(ana, "home.stories"), en("wildpath-again-sequel"));
  expect(backstageOf(elsewhere)).toEqual(["Plot", "More"]);
  expect(textOf(elsewhere.run(bo, "wildpath previously"))).toContain("Goodnight.");
});

test("a sequel asks for a thread if its channel is taken", () => {
  const { tables, table } = campaign();
  table.press(ana, "game.end-now");
  table.run(di, "wrongturn start");
  const reply = tables.channel("1", { missingForThread: [] }).press(ana, "home.again", 1, "sequel");
  expect(reply).toMatchObject({ kind: "needs-thread", name: "A game of Wildpath" });
});

test("a campaign that its last person leaves is adjourned, and only its own people can come back to it", () => {
  const { tables, table } = campaign();
  table.run(ana, "game computer");
  table.run(ana, "director begin");
  table.run(ana, "game leave");
  expect(table.table()).toMatchObject({ row: { live: 1 }, meta: { adjourned: true } });
  tables.clock.now += 400 * DAY;
  for (const line of ["game resume", "game end", "wildpath join"]) expect(table.run(cy, line, BRAK).refused).toBe(true);
  expect(textOf(table.press(ana, "home.tables"))).toContain("between chapters");
  table.run(ana, "game resume");
  expect(table.table().meta).toMatchObject({ chapter: 2, pause: null });
  expect(textOf(table.run(ana, "director backstage"))).toContain("Plot");
});

test("a player who left last comes back as their character, and is host", () => {
  const { table } = campaign();
  table.run(bo, "wildpath join", BRAK);
  table.run(ana, "director begin");
  for (const person of [ana, bo]) table.run(person, "game leave");
  table.tap(bo, table.press(bo, "join"), en("wildpath-button-return-as", { name: "Brak" }));
  table.run(bo, "game resume");
  expect([table.table().meta.pause, table.table().meta.host, castOf(table)]).toEqual([
    null,
    "s2",
    ["Ferryman", "Brak"],
  ]);
});

test("a campaign ends when its last person is erased, since nobody could come back", () => {
  const { table } = campaign();
  table.run(ana, "game computer");
  table.run(ana, "director begin");
  table.run(ana, "game leave");
  table.press(ana, "game.erase");
  expect(table.table().row.live).toBe(0);
});

test("preparing is activity, and an idle lobby that a stranger ends can be opened again", () => {
  const { tables, table, elsewhere } = campaign();
  for (let day = 1; day <= 8; day++) {
    tables.clock.now += DAY;
    table.run(ana, "director prepare", { kind: "note", name: `Day ${day}` });
  }
  expect(table.press(di, "game.end-now").refused).toBe(true);
  tables.clock.now += 7 * DAY;
  table.press(di, "game.end-now");
  table.run(di, "wrongturn start");
  const stories = elsewhere.press(ana, "home.stories");
  expect(buttonsOf(stories).map(({ label }) => label)).toContain(en("button-again"));
  elsewhere.tap(ana, stories, en("button-again"));
  expect([backstageOf(elsewhere).length, castOf(elsewhere)]).toEqual([9, ["Ferryman"]]);
});

test("a lobby with a player's character does not give way", () => {
  const tables = directTables();
  tables.run(ana, "asylum start", { director: "computer" });
  tables.run(bo, "wildpath join", BRAK);
  tables.clock.now += DAY;
  expect(tables.run(di, "wrongturn start").refused).toBe(true);
});
