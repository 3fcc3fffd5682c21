import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { openSync, statSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { startTable, until } from "../../support/index.ts";
import {
  act,
  column,
  hasTimedOut,
  heard,
  MINUTE,
  narrate,
  startRound,
  startStory,
  stored,
  untilNothingIsUnsent,
} from "./scenes.ts";

const onLinux = test.runIf(process.platform === "linux");

/** Returns the function that lets go. */
function lockDatabase(table) {
  const db = new Sqlite(table.databasePath).exec("BEGIN IMMEDIATE");
  return () => db.close();
}

/** The next move's write is cut off part of the way through, as by the last free block of a disk. */
function limitFileSize(table) {
  const limit = (bytes) => execFileSync("prlimit", [`--pid=${table.bot.pid}`, `--fsize=${bytes}:`]);
  limit(statSync(`${table.databasePath}-wal`).size + 6000);
  return () => limit("unlimited");
}

async function refusesUntilMended(breakStore) {
  const { table, ana } = await startStory();
  const others = ["second", "third", "fourth"].map((name) => ana.in(table.addChannel(name)));
  for (const director of others) await director.run("wildpath start");
  await untilNothingIsUnsent(table);
  const games = () => column(table, "SELECT meta || state FROM games");
  const before = games();
  const mend = breakStore(table);

  const refusal = await narrate(ana, 1);
  expect(refusal).toMatchObject({ ephemeral: true, refused: true });
  expect(refusal.text).toMatch(/couldn't save that[\s\S]*line-1/);
  // Moves that arrive together share one commit.
  const together = await Promise.all(others.map((director) => narrate(director, 1)));
  expect(together.map(({ refused }) => refused)).toEqual([true, true, true]);
  expect((await ana.run("game me")).refused).toBe(false);
  expect(games()).toEqual(before);

  mend();
  await narrate(ana, 2);
  await table.bot.stop();
  expect([stored(table), heard(table)]).toEqual([[2], [2]]);
  expect(column(table, "PRAGMA integrity_check")).toEqual(["ok"]);
}

test("while the database is locked, a move is refused in private and not half made", () =>
  refusesUntilMended(lockDatabase));

onLinux("when the database's file can grow no more, a move is refused in private and not half made", () =>
  refusesUntilMended(limitFileSize),
);

test("a window that ran out while no move could be saved starts again", async () => {
  const { table, bo, cy } = await startRound();
  await act(bo);
  await untilNothingIsUnsent(table);
  const unlock = lockDatabase(table);
  await table.advance(MINUTE);
  await until(() => table.bot.logs.some(({ msg }) => msg === "the database cannot be written"));
  unlock();
  await table.advance(10_000);
  await until(() => column(table, "SELECT due_at FROM games")[0] > table.now());
  expect(hasTimedOut(table)).toBe(false);
  expect((await cy.run("wildpath react")).refused).toBe(false);
});

onLinux("the bot plays on when its log is on a full disk", async () => {
  const { table, ana } = await startTable({ start: false });
  const { token, apiUrl, discord } = table.standIn;
  const bot = spawn(process.execPath, [fileURLToPath(new URL("../../../dist/main.js", import.meta.url))], {
    cwd: table.folder,
    env: { DISCORD_TOKEN: token, DISCORD_API_URL: apiUrl, LOG_LEVEL: "debug" },
    stdio: ["ignore", openSync("/dev/full", "w"), "inherit"],
  });
  onTestFinished(() => void bot.kill("SIGKILL"));
  await once(discord, "commandsRegistered");
  await ana.run("wildpath start");
  await narrate(ana, 1);
  expect(heard(table)).toEqual([1]);
});
