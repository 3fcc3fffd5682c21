import { expect, test } from "vitest";
import { ana, bo, directTables, ed, memoryStore, textOf } from "./direct.ts";

test("one person can start 100 games in a day", () => {
  const tables = directTables();
  const start = (person, at) => tables.run(person, "wrongturn start", {}, { channelId: `channel ${at}` });
  for (let at = 0; at < 100; at++) expect(start(ana, at).kind).toBe("step");
  expect(textOf(start(ana, 100))).toContain("100 games in a day");
  expect(start(bo, 100).kind).toBe("step");
  tables.clock.now += 24 * 3_600_000;
  expect(start(ana, 101).kind).toBe("step");
});

test("looking at the table stores nothing", () => {
  const { db, store } = memoryStore();
  const tables = directTables({ store });
  tables.run(ana, "wrongturn start");
  tables.posts();
  const names = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  const rows = () => names.map((name) => db.prepare(`SELECT count(*) FROM ${name}`).pluck().get());
  const before = rows();
  for (let looks = 0; looks < 20; looks++) {
    tables.run(ed, "game table");
    expect(tables.posts()).toMatchObject([{ text: expect.stringContaining("Ana") }]);
  }
  expect(rows()).toEqual(before);
});

test("a story of 50,000 lines takes no more, and can still be ended and given an epilogue", () => {
  const { db, store } = memoryStore();
  const tables = directTables({ store });
  tables.run(ana, "wildpath start");
  db.exec("UPDATE games SET story_lines = 49999");
  expect(tables.run(ana, "director narrate", { text: "The last line." }).kind).toBe("step");
  expect(textOf(tables.run(ana, "director narrate", { text: "One more." }))).toMatch(/50,000 lines[\s\S]*One more/);
  expect(tables.press(ana, "game.end-now").kind).toBe("step");
  expect(tables.run(ana, "game epilogue", { text: "Phew." }).kind).toBe("step");
});
