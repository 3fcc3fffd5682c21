import { expect, test } from "vitest";
import { drawDm } from "../../src/app/outbox/dms.ts";
import { formatOf } from "../../src/app/tables/load.ts";
import { wrongturn } from "../../src/games/wrongturn/index.ts";
import { ana, bo, dealt, directTables, memoryStore, textOf } from "./direct.ts";

const said = (answer) => answer.screen.privateBlocks[0].markup.source;

/** A later release, whose one upgrade notes each time that it is used. */
function nextRelease() {
  const { stored } = wrongturn.rules;
  const upgraded = [];
  const note = (kind) => (old) => {
    upgraded.push(kind);
    return old;
  };
  const upgrades = [...stored.upgrades, { state: note("state"), event: note("event"), secret: note("secret") }];
  return { upgraded, game: { ...wrongturn, rules: { ...wrongturn.rules, stored: { ...stored, upgrades } } } };
}

test("an older format goes through a game's upgrades until its next move, and a newer one is left alone", async () => {
  const { store } = memoryStore();
  directTables({ store, games: [wrongturn], now: 1 }).run(ana, "wrongturn start");

  const { game, upgraded } = nextRelease();
  const later = directTables({ store, games: [game], now: 2 });
  expect(later.run(bo, "wrongturn join").kind).toBe("step");
  expect(upgraded.splice(0)).toEqual(["state"]);
  expect(await later.fileText(later.run(bo, "game recap"))).toContain("Bo");
  expect(new Set(upgraded)).toEqual(new Set(["event"]));

  const before = store.games.latestIn("1");
  expect(before.format).toBe(formatOf(wrongturn) + 1);
  const earlier = directTables({ store, games: [wrongturn], now: 3 });
  earlier.app.log.warn = () => {};
  expect(said(earlier.run(bo, "game leave"))).toContain("damaged");
  expect(store.games.latestIn("1")).toEqual(before);
});

test("a DM that was queued in an older format is upgraded before it is sent", () => {
  const { store } = memoryStore();
  dealt(directTables({ store, games: [wrongturn], now: 1 }));
  const { game, upgraded } = nextRelease();
  const [{ id }] = store.unsent.dmsAfter(0);
  const letter = drawDm(directTables({ store, games: [game], now: 2 }).app, id);
  expect(upgraded).toContain("secret");
  expect(textOf(letter)).toMatch(/Your number[\s\S]*To stop these DMs, use `\/game notify`/);
});

test("a rule that throws, or makes a state that could not be read back, costs one move and not the game", () => {
  const { store } = memoryStore();
  directTables({ store, games: [wrongturn], now: 1 }).run(ana, "wrongturn start");
  const before = store.games.latestIn("1");
  const faults = [
    () => null.boom,
    (...all) => ({ ...wrongturn.rules.move(...all), state: { phase: { name: "lobby" }, players: [] } }),
  ];
  for (const move of faults) {
    const tables = directTables({ store, games: [{ ...wrongturn, rules: { ...wrongturn.rules, move } }], now: 2 });
    const errors = [];
    tables.app.log.error = (entry) => errors.push(entry);
    expect(said(tables.run(bo, "wrongturn join"))).toMatch(/⚠️ Something went wrong on my side/);
    expect(errors).toHaveLength(1);
    expect(store.games.latestIn("1")).toEqual(before);
  }
  expect(directTables({ store, games: [wrongturn], now: 3 }).run(bo, "wrongturn join").kind).toBe("step");
});
