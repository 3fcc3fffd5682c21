import { expect, test } from "vitest";
import { continueErasing, erase, eraseServer } from "../../src/app/privacy/erasure.ts";
import { ana, bo, cy, directTables, memoryStore, textOf, uploading } from "./direct.ts";

const BRAK = { name: "Brak", ability1: "strong", ability2: "tough" };

function story() {
  const { db, store } = memoryStore();
  const tables = directTables({ store });
  const table = tables.channel("1");
  table.run(ana, "wildpath start");
  table.run(bo, "wildpath join", BRAK);
  table.run(ana, "director begin");
  const kept = () => db.prepare("SELECT CAST(webp AS TEXT) FROM pictures").pluck().all();
  return { db, tables, table, kept };
}

test("a portrait is freed once nothing shows it and undo cannot bring it back", () => {
  const { table, kept } = story();
  table.run(bo, "wildpath portrait", {}, uploading("spoke"));
  table.run(bo, "wildpath say", { text: "Hello." });
  for (let count = 1; count <= 210; count++)
    expect(table.run(bo, "wildpath portrait", {}, uploading(`face ${count}`)).refused).toBeUndefined();
  table.run(ana, "game undo");
  table.run(bo, "wildpath roll");
  expect(kept()).toEqual(["spoke", "face 209"]);
});

test("so is a picture that was discarded backstage, or whose narration was undone", () => {
  const { table, kept } = story();
  table.run(ana, "director prepare", { kind: "note", name: "Map" }, uploading("map"));
  table.run(ana, "director narrate", { text: "Look." }, uploading("view"));
  table.run(ana, "game undo");
  expect(kept()).toEqual(["map"]);
  table.press(ana, "discard", 1, "yes");
  table.run(bo, "wildpath roll");
  expect(kept()).toEqual([]);
});

test("a person can add 200 in 30 days, and uses up nobody else's", () => {
  const { tables, table } = story();
  const narrate = () => table.run(ana, "director narrate", { text: "Look." }, uploading("view"));
  for (let count = 0; count < 200; count++) narrate();
  expect(textOf(narrate())).toContain("200 pictures in 30 days");
  expect(table.run(bo, "wildpath portrait", {}, uploading("face")).refused).toBeUndefined();
  tables.clock.now += 30 * 24 * 3_600_000;
  expect(narrate().refused).toBeUndefined();
});

test("erasing a server keeps a face that is in use on another, even if its character is no longer saved", () => {
  const { tables, table, kept } = story();
  table.run(bo, "wildpath portrait", {}, uploading("face"));
  table.run(ana, "director narrate", { text: "Look." }, uploading("view"));
  const other = tables.channel("2", { guildId: "2" });
  other.run(cy, "wildpath start");
  other.run(bo, "wildpath characters", { play: "Brak" });
  other.press(bo, "forget-character", 1, "yes");
  tables.channel("9", { moderator: true }).press(ana, "home.erase-server");
  expect(kept()).toEqual(["face"]);
  tables.channel("9", { moderator: true, guildId: "2" }).press(ana, "home.erase-server");
  expect(kept()).toEqual([]);
});

test.each([
  ["a person", (app) => erase(app, ana.id)],
  ["a server", (app) => eraseServer(app, "1")],
])("erasing %s deletes pictures a slice at a time", (_whom, begin) => {
  const { tables, table, kept } = story();
  const { app } = tables;
  for (let count = 0; count < 200; count++) table.run(ana, "director narrate", { text: "Look." }, uploading("view"));
  app.store.atomically(() => begin(app));
  const left = [kept().length];
  do left.push(kept().length);
  while (continueErasing(app));
  left.push(kept().length);
  expect([left[0], left.at(-1)]).toEqual([200, 0]);
  expect(Math.max(...left.slice(1).map((count, at) => left[at] - count))).toBeLessThanOrEqual(50);
});

test("an erased person's pictures are shown to nobody while they wait to be deleted", () => {
  const { tables, table } = story();
  table.run(ana, "director narrate", { text: "Look." }, uploading("view"));
  tables.app.store.atomically(() => erase(tables.app, ana.id));
  expect(tables.app.store.pictures.get(1)).toBeUndefined();
});

test("erasing a person or a server scans no table that grows with other people's play", () => {
  const { db, tables, table } = story();
  table.run(bo, "wildpath portrait", {}, uploading("face"));
  tables.app.store.people.saveList("1", "villages", bo.id, ["Eelmouth"]);
  const statements = [];
  const prepare = db.prepare.bind(db);
  db.prepare = (sql) => statements.push(sql) && prepare(sql);
  tables.channel("9", { moderator: true }).press(ana, "home.erase-server");
  table.press(bo, "game.erase");
  const plans = statements.flatMap((sql) => {
    const unbound = sql.replace(/\?|@\w+/g, "NULL").replace(/LIMIT NULL/g, "LIMIT 1");
    return prepare(`EXPLAIN QUERY PLAN ${unbound}`).all();
  });
  const scanned = plans.map(({ detail }) => /^SCAN (\w+)/.exec(detail)?.[1]);
  expect(plans.length).toBeGreaterThan(20);
  const queuesAndSingleRows = ["unerased", "outbox", "old_boards", "dms", "last_erasure", "rebuild", "CONSTANT"];
  expect(scanned.filter((name) => name && !queuesAndSingleRows.includes(name))).toEqual([]);
});
