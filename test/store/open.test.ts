import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { writeWhole } from "../../src/store/files.ts";
import { shippedMigrations } from "../../src/store/migrate.ts";
import { connect, openStore } from "../../src/store/open.ts";
import { scratchFolder, zeroPageWith } from "./folder.ts";

const QUIET = { reminders: false, dms: true, language: null };
const withNext = (sql) => [...shippedMigrations(), sql];

function storeWithOneRow() {
  const path = join(scratchFolder(), "deep", "er", "byways.db");
  const store = openStore(path);
  store.people.savePreferences("1", QUIET);
  return { path, store };
}

function read(path, sql) {
  const db = new Sqlite(path, { readonly: true });
  const value = db.prepare(sql).pluck().get();
  db.close();
  return value;
}

test.skipIf(process.platform === "win32")("the folder is created, and every file is its owner's alone", () => {
  const { path, store } = storeWithOneRow();
  const folder = join(path, "..");
  const modes = readdirSync(folder).map((name) => [name, statSync(join(folder, name)).mode & 0o777]);
  store.close();
  expect(modes).toEqual(["", "-shm", "-wal", ".lock"].map((ending) => [`byways.db${ending}`, 0o600]));
});

test("a second opening is refused until the first is closed", () => {
  const { path, store } = storeWithOneRow();
  expect(() => openStore(path)).toThrow(/Another Byways is already running/);
  store.close();
  const again = openStore(path);
  expect(again.people.preferences("1")).toEqual(QUIET);
  again.close();
});

test("a migration is preceded by a backup of the database as it was", () => {
  const { path, store } = storeWithOneRow();
  store.close();
  const version = shippedMigrations().length;
  openStore(path, withNext("UPDATE preferences SET dms = 0")).close();

  const backup = `${path}.schema-${version}.bak`;
  expect([read(path, "SELECT dms FROM preferences"), read(path, "PRAGMA user_version")]).toEqual([0, version + 1]);
  expect([read(backup, "SELECT dms FROM preferences"), read(backup, "PRAGMA user_version")]).toEqual([1, version]);
});

test("that backup is deleted before it is 30 days old, and an operator's own file is not", () => {
  const { path, store } = storeWithOneRow();
  store.close();
  const upgraded = openStore(path, withNext("SELECT 1"));
  writeFileSync(`${path}.bak`, "mine");
  const backupsAfter = (days) => {
    upgraded.keptCopies.deleteOld(Date.now() + days * 86_400_000, { info() {} });
    return readdirSync(join(path, "..")).filter((name) => name.endsWith(".bak"));
  };
  expect(backupsAfter(27)).toHaveLength(2);
  expect(backupsAfter(28.1)).toEqual(["byways.db.bak"]);
  upgraded.close();
});

test("a damaged page in an old game does not bar an upgrade", () => {
  const { path, store } = storeWithOneRow();
  store.steps.add(1, null, { number: 1, seat: null, at: 0, format: 1, events: "An old game" });
  store.close();
  zeroPageWith(path, "An old game");
  const upgraded = openStore(path, withNext("UPDATE preferences SET dms = 0"));
  expect(upgraded.people.preferences("1").dms).toBe(false);
  upgraded.close();
});

test("a commit reaches the disk on macOS too, and nothing spills to a temporary folder", () => {
  const db = connect(join(scratchFolder(), "byways.db"), shippedMigrations());
  const [full, memory] = [2, 2];
  const settings = ["synchronous", "fullfsync", "temp_store"].map((name) => db.pragma(name, { simple: true }));
  db.close();
  expect(settings).toEqual([full, 1, memory]);
});

test("the disk that one large transaction took is given back", () => {
  const { path, store } = storeWithOneRow();
  store.steps.add(1, null, { number: 1, seat: null, at: 0, format: 1, events: ".".repeat(12 * 2 ** 20) });
  store.people.savePreferences("2", QUIET);
  expect(statSync(`${path}-wal`).size).toBeLessThanOrEqual(8 * 2 ** 20);
  store.close();
});

test("a copy that would fill its disk is not begun", () => {
  const folder = scratchFolder();
  const write = (partial) => writeFileSync(partial, "begun");
  expect(() => writeWhole(join(folder, "copy.db"), 2 ** 60, write)).toThrow(/needs \d+ MB.*\d+ MB free/);
  expect(readdirSync(folder)).toEqual([]);
});

test("a migration that fails changes nothing", () => {
  const { path, store } = storeWithOneRow();
  store.close();
  expect(() => openStore(path, withNext("DELETE FROM preferences; NOT SQL"))).toThrow(/Cannot open the database/);
  const again = openStore(path);
  expect(again.people.preferences("1")).toEqual(QUIET);
  again.close();
});

test("a newer release's database is refused, and not one byte of it changes", () => {
  const path = join(scratchFolder(), "byways.db");
  openStore(path, withNext("CREATE TABLE future (x)")).close();
  const before = readFileSync(path);
  expect(() => openStore(path)).toThrow(/from a newer release/);
  expect(readFileSync(path).equals(before)).toBe(true);
});

test("a file that is not ours is refused and left alone", () => {
  const [notes, other] = ["notes.txt", "other.db"].map((name) => join(scratchFolder(), name));
  writeFileSync(notes, "Milk, eggs, and a great deal more than sixteen bytes.");
  new Sqlite(other).exec("CREATE TABLE recipes (x)").close();
  expect(() => openStore(notes)).toThrow(/DATABASE_PATH.*not a database/);
  expect(() => openStore(other)).toThrow(/other program's database/);
  expect(readFileSync(notes, "utf8")).toMatch(/^Milk/);
});
