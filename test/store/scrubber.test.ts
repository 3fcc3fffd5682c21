import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { openStore } from "../../src/store/open.ts";
import { everyByteIn, scratchFolder } from "./folder.ts";

const MINUTE = 60_000;

/** SQLite leaves a stray copy now and then as it moves rows. A delete without `secure_delete` leaves one for sure. */
function storeWithStrayCopies({ padding }) {
  const folder = scratchFolder();
  const path = join(folder, "byways.db");
  const store = openStore(path);
  onTestFinished(store.close);
  const row = { number: 1, seat: null, at: 0, format: 1 };
  store.steps.add(1000, null, { ...row, events: ".".repeat(padding) });
  store.steps.add(1, null, { ...row, events: "A word: Quokka" });
  new Sqlite(path).exec("PRAGMA secure_delete = OFF; DELETE FROM steps WHERE game_id = 1").close();
  store.scrubber.noteErasure(0);
  return { folder, store, stray: () => everyByteIn(folder).includes("Quokka") };
}

test("a small database is scrubbed at once, even of the copies left in its pages' free space", () => {
  const { store, stray } = storeWithStrayCopies({ padding: 0 });
  store.scrubber.scrubIfDue(0, 0);
  expect(stray()).toBe(false);
  expect(store.steps.get(1000, 1)).toBeDefined();
});

test.each([
  ["a quiet minute", 2 * MINUTE, MINUTE],
  ["a day, however busy", 24 * 60 * MINUTE, 24 * 60 * MINUTE],
])("a large database is scrubbed after %s", (_when, now, lastRequestAt) => {
  const { store, stray } = storeWithStrayCopies({ padding: 33 * 1024 * 1024 });
  store.scrubber.scrubIfDue(MINUTE, MINUTE);
  expect(stray()).toBe(true);
  store.scrubber.scrubIfDue(now, lastRequestAt);
  expect(stray()).toBe(false);
});

test("scrubbing that a reader holds up is finished afterwards", () => {
  const { folder, store, stray } = storeWithStrayCopies({ padding: 0 });
  const reader = new Sqlite(join(folder, "byways.db"), { readonly: true });
  reader.exec("BEGIN; SELECT * FROM steps LIMIT 1");
  store.scrubber.scrubIfDue(0, 0);
  expect(stray()).toBe(true);
  reader.close();
  store.scrubber.scrubIfDue(MINUTE, MINUTE);
  expect(stray()).toBe(false);
});
