import { statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { continueErasing } from "../../src/app/privacy/erasure.ts";
import { Batches } from "../../src/app/requests/batches.ts";
import { checkDatabase } from "../../src/cli/check-database.ts";
import { games } from "../../src/games/index.ts";
import { ANA, CY, tablesAt } from "./erasing.ts";
import { everyByteIn, scratchFolder, zeroPageWith } from "./folder.ts";

const CYS_TRACES = new RegExp(`${CY.id}|${CY.name}|Quokka`);

function cyInGames(count) {
  const folder = scratchFolder();
  const path = join(folder, "byways.db");
  const tables = tablesAt(path);
  tables.store.atomically(() => {
    for (let game = 1; game <= count; game++) tables.play(CY, `channel ${game}`, `Quokka ${game}`);
    tables.play(ANA, "elsewhere", "Wombat");
  });
  return { folder, path, tables };
}

function addSteps({ store }, gameId, count, by, textOf) {
  store.atomically(() => {
    for (let number = 100; number < 100 + count; number++) {
      const events = JSON.stringify([{ by, text: textOf(number) }]);
      store.steps.add(gameId, null, { number, seat: null, at: 0, format: 1, events });
    }
  });
}

test("an erasure from very many games is done in slices, and goes on after a restart", () => {
  const { folder, path, tables } = cyInGames(70);
  expect(tables.beginErasing(CY)).toBe(70);
  tables.tick(1);
  expect(tables.store.games.seatsOf(CY.id).length).toBeGreaterThan(40);
  tables.store.close();
  tablesAt(path).tick();
  expect(everyByteIn(folder)).not.toMatch(CYS_TRACES);
  expect(everyByteIn(folder)).toContain("Wombat");
});

test("meanwhile, a channel that asks is erased before it is answered", async () => {
  const { tables } = cyInGames(70);
  tables.beginErasing(CY);
  const recap = { kind: "command", command: "game", subcommand: "recap", values: {} };
  const where = { guildId: "1", channelId: "channel 1", missingPermissions: [] };
  expect(tables.ask(ANA, recap, where).refused).toBe(true);
  const reply = await new Batches(tables.app, () => 0).take({ id: "1", person: ANA, ask: recap, ...where });
  expect(reply.kind).toBe("book");
  expect(tables.store.steps.containing(1, "Quokka")).toEqual([]);
  expect(tables.store.games.seats(1)).toMatchObject([{ userId: null, name: null }]);
  expect(tables.store.games.seatsOf(CY.id).length).toBeGreaterThan(0);
});

test("one very long game is erased in slices that need little disk", () => {
  const { path, tables } = cyInGames(1);
  addSteps(tables, 1, 4000, tables.store.games.seatsOf(CY.id)[0].seat, () => "Quokka".repeat(250));
  tables.beginErasing(CY);
  const logSizes = Array.from({ length: 8 }, () => {
    tables.tick(1);
    return statSync(`${path}-wal`).size;
  });
  expect(Math.max(...logSizes)).toBeLessThan(9 * 2 ** 20);
  expect(tables.store.steps.containing(1, "Quokka")).toEqual([]);
});

test("a log that a backup keeps from being emptied is reported, and emptied afterwards", () => {
  const { folder, path, tables } = cyInGames(1);
  const backup = new Sqlite(path).exec("BEGIN; SELECT * FROM games");
  tables.beginErasing(CY);
  tables.tick();
  expect(tables.logged).toEqual([expect.stringContaining("still in the write-ahead log")]);
  backup.close();
  tables.tick(240);
  expect(everyByteIn(folder)).not.toMatch(CYS_TRACES);
});

test("a big server's games are searched in slices for a list's entries, and those without any are not touched", () => {
  const { tables } = cyInGames(70);
  const { people, steps, games: stored } = tables.store;
  const mod = { id: "700000000000000009" };
  people.saveList("1", "villages", mod.id, ["Numbat"]);
  const [entry] = people.list("1", "villages");
  addSteps(tables, 1, 1, entry.by, () => "Numbat");
  // As after the migration, which cannot tell which of a server's games drew an entry.
  for (let game = 1; game <= 70; game++) people.noteWritings(game, JSON.stringify(entry));
  const untouched = stored.byId(2);
  tables.beginErasing(mod);
  expect(continueErasing(tables.app)).toBe(true);
  tables.tick();
  expect([steps.containing(1, "Numbat"), stored.byId(2)]).toEqual([[], untouched]);
});

test("a damaged page is logged and named by the doctor, and stops neither other games nor the rest of an erasure", () => {
  const { folder, path, tables: before } = cyInGames(3);
  addSteps(before, 2, 300, "nobody", (number) => `Line ${number} of an old game`);
  before.store.close();
  const page = zeroPageWith(path, "Line 250 of");

  const tables = tablesAt(path);
  tables.beginErasing(CY);
  tables.tick();
  expect(tables.logged).toEqual([expect.stringMatching(/erasure failed.*doctor.*SQLITE_CORRUPT/)]);
  expect(everyByteIn(folder)).not.toMatch(new RegExp(`${CY.id}|${CY.name}|Quokka [13]`));
  expect(tables.run(ANA, "wrongturn start").kind).toBe("step");
  expect(() => checkDatabase(path, games)).toThrow(new RegExp(`damaged.*page ${page}\\b.*byways restore`, "i"));
});

test("an erasure that meets a locked database is logged, and finished afterwards", () => {
  const { folder, path, tables } = cyInGames(1);
  tables.beginErasing(CY);
  const other = new Sqlite(path).exec("BEGIN IMMEDIATE");
  tables.tick(2);
  expect(tables.logged).toContain("an erasure cannot go on yet: SQLITE_BUSY");
  other.close();
  tables.tick(300);
  expect(everyByteIn(folder)).not.toMatch(CYS_TRACES);
});
