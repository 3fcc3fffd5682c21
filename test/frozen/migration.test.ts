import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { scratchFolder } from "../store/folder.ts";
import { ana, directTables, textOf } from "../table/direct.ts";

const AUTHOR = { id: "555555555555555555", name: "Mo" };

/** The frozen database, with what it lacks added in format 1: a server's list, erased text, and steps of the table's. */
function migrated() {
  const path = join(scratchFolder(), "byways.db");
  copyFileSync(join(import.meta.dirname, "format-1.db"), path);
  const db = new Sqlite(path);
  const game = db
    .prepare("SELECT id, guild_id guildId, channel_id channelId FROM games WHERE kind = 'wrongturn' AND live")
    .get();
  db.prepare("INSERT INTO list_authors VALUES (7, ?, ?)").run(AUTHOR.id, game.guildId);
  db.prepare("INSERT INTO list_entries VALUES (?, 'villages', 0, 7, 'Pirate Cove')").run(game.guildId);
  const steps = [
    { game: { type: "village-rolled", mayor: "s1", village: { by: "list-7", text: "Pirate Cove" } } },
    { table: { type: "table-shown" } },
    { table: { type: "seat-offered", from: "s1", to: "s2" } },
    { table: { type: "offer-withdrawn", to: "s2" } },
    { table: { type: "epilogue", line: { by: "s3", text: "(erased)" } } },
    { table: { type: "epilogue", line: { by: "s2", text: 'I typed "by":"list-7" myself' } } },
  ];
  const add = db.prepare("INSERT INTO steps (game_id, number, at, format, events) VALUES (?, ?, 0, 1, ?)");
  for (const [at, event] of steps.entries()) add.run(game.id, 1000 + at, JSON.stringify([event]));
  db.close();
  const store = openStore(path);
  onTestFinished(store.close);
  const tables = directTables({ store });
  return { store, game, tables, recap: () => tables.fileText(tables.run(ana, "game recap", {}, game)) };
}

test("a server's list, erased text and the table's own steps come through from format 1", async () => {
  const { store, game, recap } = migrated();
  expect(store.people.list(game.guildId, "villages")).toEqual([{ by: "author-7", text: "Pirate Cove" }]);
  expect(await recap()).toMatch(/Pirate Cove[\s\S]*\(erased\)[\s\S]*I typed "by":"list-7" myself/);
  expect(store.steps.get(game.id, 1004).events).not.toContain("erased");
});

test("the author of a format-1 list entry can still be erased from the games that rolled it", async () => {
  const { store, game, tables, recap } = migrated();
  tables.ask(AUTHOR, { kind: "press", controlId: "1:0:0:0:game.erase" }, game);
  for (let slices = 0; slices < 5; slices++) tables.run(ana, "game help", {}, game);
  expect(store.people.list(game.guildId, "villages")).toEqual([]);
  expect(await recap()).not.toContain("Pirate Cove");
});

function format2() {
  const path = join(scratchFolder(), "byways.db");
  copyFileSync(join(import.meta.dirname, "format-2.db"), path);
  const store = openStore(path);
  onTestFinished(store.close);
  const tables = directTables({ store, now: Date.UTC(2026, 0, 4) });
  const channelAt = (phase) =>
    JSON.parse(readFileSync(join(import.meta.dirname, "format-2.json"), "utf8")).find((one) => one.phase === phase)
      .channelId;
  const [gus, hal] = ["Gus", "Hal"].map((name, at) => ({ id: `20000000000000000${at}`, name }));
  const saved = () => store.characters.of(hal.id).map(({ character }) => JSON.parse(character));
  return { store, tables, gus, hal, saved, at: (phase) => tables.channel(channelAt(phase)) };
}

test("a character who was saved in format 2 goes on growing in their campaign, as the same one", () => {
  const { gus, saved, at } = format2();
  const before = saved().length;
  at("the end of a chapter").run(gus, "director grant", { target: "Brak", ability: "swift" });
  const brak = saved().find(({ name }) => name.text === "Brak");
  expect([saved().length, brak.growth.abilities]).toEqual([before, ["crazy", "swift"]]);
});

test("every picture of format 2 outlasts the next move, and a finished campaign has its sequel", () => {
  const { store, tables, gus, hal, at } = format2();
  const pictures = () => [gus, hal].flatMap(({ id }) => store.pictures.idsOf(id));
  for (const phase of ["the end of a chapter", "a second chapter", "a sequel's lobby"])
    at(phase).run(gus, "game table");
  expect(pictures()).toHaveLength(12);
  const elsewhere = tables.channel("99");
  elsewhere.press(gus, "home.again", at("a campaign's end").table().row.id, "sequel");
  expect(textOf(elsewhere.run(gus, "director backstage"))).toMatch(/Reeve Odda[\s\S]*The flood/);
});
