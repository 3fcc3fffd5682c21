import { copyFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { scratchFolder } from "../store/folder.ts";
import { ana, directTables } from "../table/direct.ts";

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
