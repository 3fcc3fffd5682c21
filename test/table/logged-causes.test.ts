import { pino } from "pino";
import { expect, test } from "vitest";
import { Batches } from "../../src/app/requests/batches.ts";
import { describeError } from "../../src/cli/log.ts";
import { wrongturn } from "../../src/games/wrongturn/index.ts";
import { en } from "../support/english.ts";
import { ana, bo, directTables, memoryStore, textOf } from "./direct.ts";

function keptLog() {
  const lines = [];
  return {
    lines,
    log: pino({ serializers: { err: describeError } }, { write: (line) => lines.push(JSON.parse(line)) }),
  };
}

function thrownBy(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
}

test("a bug in an upgrade is logged once, with where it is and none of the text that it met", () => {
  const { store } = memoryStore();
  directTables({ store, games: [wrongturn], now: 1 }).run(ana, "wrongturn start");
  const state = function faultyUpgrade() {
    "Quokka".renamed = true;
  };
  const { stored } = wrongturn.rules;
  const rules = { ...wrongturn.rules, stored: { ...stored, upgrades: [...stored.upgrades, { state }] } };
  const { lines, log } = keptLog();
  const later = directTables({ store, games: [{ ...wrongturn, rules }], now: 2, log });
  for (const _ of [1, 2]) expect(textOf(later.run(bo, "wrongturn join"))).toContain("damaged");
  expect(lines).toMatchObject([
    { game: 1, err: { cause: { type: "TypeError", stack: expect.stringContaining("faultyUpgrade") } } },
  ]);
  expect(JSON.stringify(lines)).not.toContain("Quokka");
});

test.each([
  ["a parser", () => JSON.parse("\n at Quokka")],
  ["a missing object", () => undefined.Quokka],
  ["a search in a string", () => "by" in "Quokka"],
  ["a list that is no map", () => new Map(["Quokka"])],
])("the error of %s is logged without the text that it quotes, also as a cause", (_, fail) => {
  const error = thrownBy(fail);
  expect(error.message).toContain("Quokka");
  const logged = describeError(new Error("It failed", { cause: error }));
  expect(logged).toMatchObject({ message: "It failed", cause: { type: error.name } });
  expect(JSON.stringify(logged)).not.toContain("Quokka");
});

test("a batch that cannot be saved is logged, and each of its requests is tried alone", async () => {
  const { db, store } = memoryStore();
  const { lines, log } = keptLog();
  const batches = new Batches(directTables({ store, log }).app, () => 0);
  db.exec(
    "CREATE TRIGGER fails BEFORE INSERT ON games WHEN new.channel_id = '2' BEGIN SELECT RAISE(ROLLBACK, 'No'); END",
  );
  const ask = { kind: "command", command: "wrongturn", subcommand: "start", values: {} };
  const start = (id) => batches.take({ id, guildId: "1", channelId: id, person: ana, missingPermissions: [], ask });
  expect(await Promise.all(["1", "2"].map(start))).toMatchObject([{ kind: "step" }, { refused: true }]);
  expect(lines.find(({ msg }) => /saved together/.test(msg)).err.message).toContain("rolled back");
});

test("a post of which nothing can be drawn is logged and owned up to, and does not block the next", () => {
  const { store } = memoryStore();
  const { lines, log } = keptLog();
  let broken = true;
  const colour = (view) => (broken ? null.colour : wrongturn.screens.colour(view));
  const tables = directTables({ store, games: [{ ...wrongturn, screens: { ...wrongturn.screens, colour } }], log });
  tables.run(ana, "wrongturn start");
  expect(tables.posts().map(({ text }) => text)).toEqual([expect.stringContaining("The move stands")]);
  expect(lines.at(-1)).toMatchObject({ msg: "a step could not be drawn", err: { type: "TypeError" } });
  broken = false;
  tables.run(ana, "game table");
  expect(tables.posts().at(-1).text).toContain(`[${en("wrongturn-button-begin")}]`);
});
