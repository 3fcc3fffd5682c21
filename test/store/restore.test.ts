import fs, { copyFileSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { eraseServer } from "../../src/app/privacy/erasure.ts";
import { checkDatabase } from "../../src/cli/check-database.ts";
import { restore } from "../../src/cli/restore.ts";
import { games } from "../../src/games/index.ts";
import { backUp } from "../../src/store/backup.ts";
import { controlId, NO_GAME } from "../../src/ui/control-id.ts";
import { control } from "../../src/ui/screen.ts";
import { attaching } from "../table/direct.ts";
import { smallAdventure } from "../table/small-adventure.ts";
import { ANA, CY, tablesAt } from "./erasing.ts";
import { everyByteIn, scratchFolder, zeroPageWith } from "./folder.ts";

function backedUp() {
  const folder = scratchFolder();
  const [path, backup] = [join(folder, "byways.db"), join(scratchFolder(), "friday.db")];
  const tables = tablesAt(path);
  tables.play(CY, "a", "Quokka");
  tables.play(ANA, "b", "Wombat");
  backUp(path, backup);
  return { folder, path, backup, tables };
}

function restoreTo(databasePath, backupPath) {
  const said = [];
  const fail = ({ err }) => expect.fail(err);
  restore({ backupPath, databasePath, games, log: { warn: fail, error: fail }, print: (line) => said.push(line) });
  return said.join("\n");
}

function forget(tables, person) {
  tables.beginErasing(person);
  tables.tick();
}

function channelsIn(path) {
  const db = new Sqlite(path, { readonly: true });
  const channels = db.prepare("SELECT channel_id FROM games").pluck().all();
  db.close();
  return channels.sort();
}

/** Leaves the files as a kill would, with the latest moves only in the write-ahead log. */
function kill({ store }, path) {
  const files = [path, `${path}-wal`].map((file) => [file, readFileSync(file)]);
  store.close();
  for (const [file, bytes] of files) writeFileSync(file, bytes);
}

const keptIn = (folder) => readdirSync(folder).filter((name) => name.includes(".replaced-"));

test("after a kill, a restore is sound, and keeps what it replaces with its log for under 30 days", () => {
  const { folder, path, backup, tables } = backedUp();
  tables.play(ANA, "c", "Later");
  kill(tables, path);
  const said = restoreTo(path, backup);
  const [kept] = keptIn(folder);
  expect(said).toContain(kept);
  expect([channelsIn(path), checkDatabase(path, games)]).toEqual([["a", "b"], expect.stringContaining("sound")]);

  restoreTo(path, join(folder, kept, "byways.db"));
  expect(channelsIn(path)).toEqual(["a", "b", "c"]);
  tablesAt(path).store.keptCopies.deleteOld(Date.now() + 29 * 86_400_000, { info() {} });
  expect(keptIn(folder)).toEqual([]);
});

test.each([
  ["sound", () => {}],
  ["missing", (path) => rmSync(path)],
  ["not a database", (path) => writeFileSync(path, "Not a database, and long enough to be sure of it.")],
])("whoever was erased since the backup is erased again, when the present database is %s", (_state, damage) => {
  const { folder, path, backup, tables } = backedUp();
  forget(tables, CY);
  tables.store.close();
  damage(path);
  expect(restoreTo(path, backup)).toContain("Erased again: 1 player");
  expect(everyByteIn(folder)).not.toMatch(new RegExp(`${CY.id}|${CY.name}|Quokka`));
  expect(readFileSync(path, "latin1")).toContain("Wombat");
});

test.each([
  ["its uploader", (tables) => forget(tables, CY)],
  ["its server", (tables) => tables.store.atomically(() => eraseServer(tables.app, "2"))],
])("an adventure that went with %s is not brought back, from a shelf or from a game", (whose, eraseIt) => {
  const { folder, path, backup, tables } = backedUp();
  const form = { kind: "form", controlId: controlId(NO_GAME, control("home.shelve")), values: {} };
  tables.ask(CY, form, { guildId: "2", moderator: true, ...attaching(smallAdventure()) });
  // A server may have nothing stored but its shelf.
  if (whose === "its uploader")
    tables.run(ANA, "wildpath start", { adventure: "bell" }, { guildId: "2", channelId: "c" });
  backUp(path, `${backup}.2`);
  expect(readFileSync(`${backup}.2`, "latin1")).toContain("bellrope");
  eraseIt(tables);
  tables.tick();
  tables.store.close();
  restoreTo(path, `${backup}.2`);
  expect(everyByteIn(folder)).not.toMatch(/bellrope|Bell Thief/);
});

test("someone who was erased, came back and was backed up keeps their later games, until they erase again", () => {
  const { path, backup, tables } = backedUp();
  forget(tables, CY);
  tables.play(CY, "c", "Numbat");
  backUp(path, `${backup}.2`);
  tables.store.close();
  restoreTo(path, `${backup}.2`);
  expect(readFileSync(path, "latin1")).toContain("Numbat");

  const later = tablesAt(path);
  later.clock.now = 0;
  forget(later, CY);
  later.store.close();
  restoreTo(path, `${backup}.2`);
  expect(readFileSync(path, "latin1")).not.toContain("Numbat");
});

test("someone who erases while the database is lost is not brought back with it", () => {
  const { path, backup, tables } = backedUp();
  tables.store.close();
  rmSync(path);
  const empty = tablesAt(path);
  forget(empty, CY);
  empty.store.close();
  restoreTo(path, backup);
  expect(readFileSync(path, "latin1")).not.toContain(CY.id);
});

test("a backup from release 0.1.0 is migrated and erased from, and no other copy of it is left", () => {
  const { folder, path, backup, tables } = backedUp();
  copyFileSync(join(import.meta.dirname, "../frozen/format-1.db"), backup);
  const old = new Sqlite(backup);
  const id = old.prepare("SELECT user_id FROM seats").pluck().get();
  old.close();
  forget(tables, { id });
  tables.store.close();
  expect(restoreTo(path, backup)).toContain("Erased again: 1 player");
  expect(checkDatabase(path, games)).toContain("sound");
  expect(tablesAt(path).store.games.seatsOf(id)).toEqual([]);
  expect(readdirSync(folder).filter((name) => name.includes("schema"))).toEqual([]);
});

test.each([
  [/no backup at/, (backup) => rmSync(backup)],
  [/empty/, (backup) => writeFileSync(backup, "")],
  [/not a database/, (backup) => writeFileSync(backup, "Milk, eggs, and a great deal more than sixteen bytes.")],
  [/damaged|malformed/, (backup) => zeroPageWith(backup, "Quokka")],
  [/newer release/, (backup) => new Sqlite(backup).exec("PRAGMA user_version = 999").close()],
])("a bad backup changes nothing: %s", (cause, spoil) => {
  const { folder, path, backup, tables } = backedUp();
  tables.store.close();
  spoil(backup);
  const before = everyByteIn(folder);
  expect(() => restoreTo(path, backup)).toThrow(cause);
  expect(everyByteIn(folder) === before).toBe(true);
});

test.each([3, 4, 5, 6])("a restore that is cut short at its rename %i is finished by the next start", (cut) => {
  const { folder, path, backup, tables } = backedUp();
  tables.play(ANA, "c", "Later");
  kill(tables, path);
  const rename = fs.renameSync;
  let renames = 0;
  const spy = vi.spyOn(fs, "renameSync").mockImplementation((from, to) => {
    if (++renames === cut) throw new Error("cut short");
    rename(from, to);
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    spy.mockRestore();
    syncBuiltinESMExports();
  });
  expect(() => restoreTo(path, backup)).toThrow(/cut short/);
  tablesAt(path).store.close();
  expect(channelsIn(path)).toEqual(["a", "b"]);
  expect(channelsIn(join(folder, keptIn(folder)[0], "byways.db"))).toEqual(["a", "b", "c"]);
});

test.runIf(process.getuid?.() === 0)("what root restores belongs to the account that runs the bot", () => {
  const { path, backup, tables } = backedUp();
  tables.store.close();
  fs.chownSync(path, 4646, 4646);
  restoreTo(path, backup);
  expect(statSync(path).uid).toBe(4646);
});

test("a damaged record of erasures is named by the doctor, and keeps nobody's words", () => {
  const { path, tables } = backedUp();
  writeFileSync(`${path}.erased`, "Not a database, and long enough to be sure of it.");
  forget(tables, CY);
  expect(tables.logged).toEqual([expect.stringContaining("erasure failed")]);
  expect(readFileSync(path, "latin1")).not.toContain("Quokka");
  expect(() => checkDatabase(path, games)).toThrow(/record of erasures.*move it away/);
});
