import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { zeroFreeSpace } from "../../src/store/free-space.ts";
import { shippedMigrations } from "../../src/store/migrate.ts";
import { connect } from "../../src/store/open.ts";
import { Store } from "../../src/store/store.ts";
import { seeded } from "../table/direct.ts";
import { everyByteIn, scratchFolder } from "./folder.ts";

const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];
const MEGABYTE = 2 ** 20;

function scratchStore() {
  const folder = scratchFolder();
  const path = join(folder, "byways.db");
  const db = connect(path, shippedMigrations());
  const store = new Store(db, () => db.close());
  onTestFinished(() => {
    db.close();
    store.scrubber.close();
  });
  const warnings = [];
  const addStep = (gameId, number, events) =>
    store.steps.add(gameId, null, { number, seat: null, at: 0, format: 1, events });
  return {
    ...{ folder, path, db, store, warnings, addStep },
    scrub: (now) => store.scrubber.scrubIfDue(now, { warn: ({ err }) => warnings.push(err.message) }),
    owed: () => db.prepare("SELECT 1 FROM unscrubbed").get() !== undefined,
    holds: (word) => everyByteIn(folder).includes(word),
    /** SQLite leaves a stray copy now and then as it moves rows. A delete without `secure_delete` leaves one for sure. */
    leaveStray(word, gameId = 1000) {
      addStep(gameId, 1, `A stray word: ${word}`);
      db.exec(`PRAGMA secure_delete = OFF; DELETE FROM steps WHERE game_id = ${gameId}; PRAGMA secure_delete = ON`);
      store.scrubber.noteErasure(0);
    },
    pad: (bytes) =>
      store.atomically(() => Array.from({ length: bytes / 800 }, (_, at) => addStep(1, at, ".".repeat(800)))),
  };
}

test("a small database is scrubbed at once, and a later write to the same page brings nothing back", () => {
  const { store, addStep, leaveStray, scrub, holds } = scratchStore();
  addStep(1, 1, "kept");
  leaveStray("Quokka");
  scrub(0);
  expect(holds("Quokka")).toBe(false);
  store.steps.rewrite(1, 1, "KEPT");
  expect(holds("Quokka")).toBe(false);
  expect(store.steps.get(1, 1).events).toBe("KEPT");
});

test("a large database is scrubbed in slices, which take no disk and lose no write made between them", () => {
  const { path, db, addStep, pad, leaveStray, scrub, owed, holds } = scratchStore();
  pad(10 * MEGABYTE);
  leaveStray("Quokka");
  scrub(0);
  const size = statSync(path).size;
  expect([holds("Quokka"), statSync(`${path}-wal`).size]).toEqual([true, 0]);
  let slices = 1;
  for (; owed(); slices++) {
    addStep(2, slices, "meanwhile");
    scrub(slices * SECOND);
  }
  expect([slices, holds("Quokka")]).toEqual([Math.ceil(size / (4 * MEGABYTE)), false]);
  expect(statSync(path).size + statSync(`${path}-wal`).size).toBeLessThan(size + 50_000);
  expect(db.prepare("SELECT count(*) FROM steps WHERE game_id = 2").pluck().get()).toBe(slices - 1);
  expect(db.pragma("integrity_check", { simple: true })).toBe("ok");
});

test("a stray copy that turns up in a page already scrubbed is reached by the same pass", () => {
  const { pad, leaveStray, scrub, holds } = scratchStore();
  pad(5 * MEGABYTE);
  leaveStray("Quokka");
  scrub(0);
  leaveStray("Wombat", 0);
  scrub(SECOND);
  expect([holds("Quokka"), holds("Wombat")]).toEqual([false, false]);
});

test("erasures within an hour of a pass share the next one, even if the clock is set back", () => {
  const { leaveStray, scrub, holds } = scratchStore();
  leaveStray("Quokka");
  scrub(0);
  for (let minutes = 1; minutes < 5; minutes++) {
    leaveStray("Wombat");
    scrub(minutes * MINUTE);
    expect(holds("Wombat")).toBe(true);
  }
  scrub(HOUR);
  expect(holds("Wombat")).toBe(false);
  leaveStray("Numbat");
  scrub(-48 * HOUR);
  expect(holds("Numbat")).toBe(false);
});

test("scrubbing that a reader holds up is logged, and finished afterwards", () => {
  const { path, leaveStray, scrub, holds, warnings } = scratchStore();
  leaveStray("Quokka");
  const reader = new Sqlite(path, { readonly: true });
  reader.exec("BEGIN; SELECT * FROM steps LIMIT 1");
  scrub(0);
  expect([holds("Quokka"), warnings]).toEqual([true, [expect.stringContaining("reading the database")]]);
  reader.close();
  scrub(MINUTE);
  expect(holds("Quokka")).toBe(false);
});

test("after many erasures among rows that move, no trace is left and no other row has changed", () => {
  const { folder, db, store, addStep, scrub } = scratchStore();
  const random = seeded(7);
  const people = Array.from({ length: 300 }, (_, at) => at);
  const tracesOf = (erased) => [...everyByteIn(folder).matchAll(/<(\d+)>/g)].filter(([, who]) => erased(who)).length;
  const rows = () => JSON.stringify(db.prepare("SELECT * FROM steps").all());
  store.atomically(() => {
    for (let number = 0; number < 4000; number++) {
      addStep(random(60), number, `<${random(people.length)}>`.repeat(1 + random(random(10) ? 60 : 1200)));
    }
    const erase = db.prepare("UPDATE steps SET events = 'erased' WHERE events LIKE ?");
    for (const person of people) if (person % 2) erase.run(`<${person}>%`);
    store.scrubber.noteErasure(0);
  });
  db.pragma("wal_checkpoint(TRUNCATE)");
  const before = rows();
  expect(tracesOf((who) => who % 2)).toBeGreaterThan(0);
  for (const now of [0, SECOND]) scrub(now);
  expect(tracesOf((who) => who % 2)).toBe(0);
  expect(rows() === before).toBe(true);
  expect(db.pragma("integrity_check", { simple: true })).toBe("ok");
});

test.each([
  ["claims free space over its rows", (page) => page.writeUInt16BE(4096, 5)],
  ["has too many rows to fit", (page) => page.writeUInt16BE(3000, 3)],
  ["has a free block beyond its end", (page) => page.writeUInt16BE(4095, 1)],
])("a damaged page that %s is left as it is", (_how, damage) => {
  const { path, db, addStep, leaveStray } = scratchStore();
  addStep(1, 1, "kept");
  leaveStray("Quokka");
  db.pragma("wal_checkpoint(TRUNCATE)");
  const file = readFileSync(path);
  const page = file.subarray(Math.floor(file.indexOf("Quokka") / 4096) * 4096).subarray(0, 4096);
  expect(zeroFreeSpace(Buffer.from(page))).toBe(true);
  damage(page);
  expect(zeroFreeSpace(page)).toBe(false);
});
