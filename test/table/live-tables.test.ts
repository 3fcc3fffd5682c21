import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { loadTable, tableById } from "../../src/app/tables/load.ts";
import { openStore } from "../../src/store/open.ts";
import { scratchFolder } from "../store/folder.ts";
import { ana, bo, cy, directTables } from "./direct.ts";

function lobby(options) {
  const tables = directTables(options);
  tables.run(ana, "wrongturn start");
  return { ...tables, store: tables.app.store, id: tables.tableIn().row.id };
}

const namesAt = ({ seats }) => seats.map(({ name }) => name);

function rolledBack(store, work) {
  const failing = () => {
    work();
    throw new Error("The disk is full");
  };
  expect(() => store.atomically(failing)).toThrow("The disk is full");
}

test("a live game is read once, however often it is asked for or a move in it is refused", () => {
  const { app, run, tableIn, id } = lobby();
  const table = tableIn();
  expect(run(cy, "wrongturn begin").refused).toBe(true);
  expect(tableIn()).toBe(table);
  expect(tableById(app, id)).toBe(table);
  expect(loadTable(app, app.store.games.byId(id))).toBe(table);
});

test("a move that was rolled back is forgotten", () => {
  const { store, run, tableIn } = lobby();
  const before = tableIn().row;
  rolledBack(store, () => {
    run(bo, "wrongturn join");
    expect(namesAt(tableIn())).toEqual(["Ana", "Bo"]);
  });
  expect([tableIn().row, namesAt(tableIn())]).toEqual([before, ["Ana"]]);
});

test("a game that was rolled back does not lend its channel the next game to get its id", () => {
  const { app, run, tableIn } = directTables();
  rolledBack(app.store, () => run(ana, "wrongturn start"));
  run(bo, "wildpath start", {}, { channelId: "2" });
  expect([tableIn("1"), tableIn("2").row.id]).toEqual([undefined, 1]);
});

test("whoever played the X-card from outside the game has no seat in memory either", () => {
  const { run, tableIn } = lobby();
  run(cy, "game xcard", {}, { moderator: true });
  expect([tableIn().meta.pause.why, namesAt(tableIn())]).toEqual(["xcard", ["Ana"]]);
});

test.each([
  ["a new seat", ({ games }, id) => games.saveSeat(id, { seat: "s2", userId: bo.id, name: "Bo" }), ["Ana", "Bo"]],
  ["an erased seat", ({ games }, id) => games.saveSeat(id, { seat: "s1", userId: null, name: null }), [null]],
])("%s shows at once", (_change, change, names) => {
  const { store, tableIn, id } = lobby();
  change(store, id);
  expect(namesAt(tableIn())).toEqual(names);
});

test("an outage, an end and a deletion show at once", () => {
  const { store, clock, tableIn, id } = lobby();
  store.outages.add(clock.now, clock.now + 1000);
  expect(tableIn().meta.outage).toBe(1);
  store.games.finish(id);
  expect(tableIn().row.live).toBe(0);

  const other = lobby();
  other.store.servers.deleteGame(other.id);
  expect(other.tableIn()).toBeUndefined();
});

test("what another program writes shows at once, and the next move does not undo it", () => {
  const path = join(scratchFolder(), "byways.db");
  const { store, run, tableIn } = lobby({ store: openStore(path) });
  const operator = new Sqlite(path);
  onTestFinished(() => {
    operator.close();
    store.close();
  });
  operator.exec("UPDATE games SET meta = json_set(meta, '$.pace', 'post')");
  run(bo, "wrongturn join");
  expect(operator.prepare("SELECT meta ->> 'pace' FROM games").pluck().get()).toBe("post");
  operator.exec("UPDATE games SET state = '{'");
  expect(tableIn).toThrow("cannot be read");
});
