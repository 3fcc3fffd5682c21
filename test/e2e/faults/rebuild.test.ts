import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statfsSync, statSync, truncateSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test, vi } from "vitest";
import { checkDatabase } from "../../../src/cli/check-database.ts";
import { games } from "../../../src/games/index.ts";
import { everyByteIn } from "../../store/folder.ts";
import { en } from "../../support/english.ts";
import { until } from "../../support/index.ts";
import {
  act,
  column,
  HOUR,
  hasTimedOut,
  heard,
  MINUTE,
  narrate,
  startRound,
  startStory,
  stored,
  timeouts,
  untilHeard,
} from "./scenes.ts";

const onLinux = test.runIf(process.platform === "linux");
const MEGABYTE = 2 ** 20;

/** SQLite leaves a stray copy now and then as it moves rows. A delete without `secure_delete` leaves one for sure. */
async function eraseLeavingStray({ table, max }, megabytes = 0) {
  new Sqlite(table.databasePath)
    .exec(`CREATE TABLE padding AS SELECT zeroblob(${megabytes * MEGABYTE}) bytes;
      CREATE TABLE strays (word); INSERT INTO strays VALUES ('A stray Quokka'), ('kept');
      PRAGMA secure_delete = OFF; DELETE FROM strays WHERE word != 'kept'`)
    .close();
  await max.run("game notify", { reminders: "off" });
  await max.run("game forget");
  await max.press(en("button-erase"));
  expect(holdsStray(table)).toBe(true);
}

const holdsStray = (table) => everyByteIn(table.folder).includes("Quokka");
const logged = (table, pattern) => table.bot.logs.filter(({ msg }) => pattern.test(msg));
const untilRebuilt = (table) => until(() => logged(table, /was rebuilt/).length > 0);
const untilFailed = (table) => until(() => logged(table, /could not be rebuilt/).length > 0);

/** Lets that much time pass, and stops the rebuild's process while it is writing to the log. */
async function freezeRebuild(table, ms) {
  const { pid } = table.bot;
  const advanced = table.advance(ms);
  while (statSync(`${table.databasePath}-wal`).size < MEGABYTE) await sleep(1);
  const child = Number.parseInt(readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8"), 10);
  process.kill(child, "SIGSTOP");
  onTestFinished(() => void (existsSync(`/proc/${child}`) && process.kill(child, "SIGKILL")));
  await advanced;
  return child;
}

function doctorAt(table, time) {
  const now = vi.spyOn(Date, "now").mockReturnValue(time);
  try {
    return checkDatabase(table.databasePath, games);
  } catch (error) {
    return error.message;
  } finally {
    now.mockRestore();
  }
}

onLinux("during a rebuild everyone is answered, moves follow in order, and no window runs out", async () => {
  const opened = await startRound();
  const { table, ana, bo, cy } = opened;
  await eraseLeavingStray(opened, 40);
  // Busy until the last quarter of an hour in which the rebuild can wait, so that it meets an open window.
  const [since] = column(table, "SELECT owed_since FROM rebuild");
  const period = 15 * MINUTE;
  const dueAt = Math.floor((since + 23 * HOUR) / period) * period;
  await table.bot.stop();
  await table.advance(dueAt - 20_000 - table.now());
  await table.bot.start();
  await act(bo);
  const child = await freezeRebuild(table, 20_000);

  expect((await cy.run("game me")).text).toContain("Cael");
  expect((await cy.press(en("wildpath-button-say"))).form).toBeDefined();
  await narrate(ana, 2);
  await narrate(ana, 3);
  await table.advance(MINUTE);
  expect(stored(table)).toEqual([1]);

  process.kill(child, "SIGCONT");
  await untilRebuilt(table);
  await untilHeard(table, 3);
  await table.advance(5000);
  expect([stored(table), hasTimedOut(table)]).toEqual([[1, 2, 3], false]);
  expect(holdsStray(table)).toBe(false);
  expect(logged(table, /cannot be written/)).toEqual([]);
  await table.advance(MINUTE);
  await until(() => timeouts(table) === 1);
});

onLinux("an erasure that is pressed during a rebuild is made after it, and is owed one of its own", async () => {
  const opened = await startStory();
  const { table, bo } = opened;
  await bo.run("game notify", { reminders: "off" });
  await eraseLeavingStray(opened, 40);
  const child = await freezeRebuild(table, HOUR);
  await bo.run("game forget");
  await bo.press(en("button-erase"));
  const asked = bo.messages().at(-1).text;
  process.kill(child, "SIGCONT");
  await until(() => bo.messages().at(-1).text !== asked);
  expect(column(table, "SELECT user_id FROM preferences")).toEqual([]);
  await table.advance(23 * HOUR);
  expect(column(table, "SELECT owed_since > last_at FROM rebuild")).toEqual([1]);
  await table.advance(HOUR);
  await until(() => logged(table, /was rebuilt/).length === 2);
});

onLinux("a kill in the middle of a rebuild loses nothing, and the next start rebuilds", async () => {
  const opened = await startStory();
  const { table, ana } = opened;
  await narrate(ana, 1);
  await eraseLeavingStray(opened, 40);
  const child = await freezeRebuild(table, HOUR);
  await table.bot.kill();
  process.kill(child, "SIGKILL");
  await table.advance(24 * HOUR);
  expect(doctorAt(table, table.now())).toMatch(/overdue: the last try has not finished/);

  await table.bot.start();
  await untilRebuilt(table);
  await narrate(ana, 2);
  expect([stored(table), heard(table), holdsStray(table)]).toEqual([[1, 2], [1, 2], false]);
  expect(column(table, "PRAGMA integrity_check")).toEqual(["ok"]);
  expect(readdirSync(table.folder).filter((name) => name.startsWith("etilqs"))).toEqual([]);
  expect(doctorAt(table, table.now())).toMatch(/is sound/);
});

onLinux("a rebuild that outlives its bot ends by itself, and harms no bot that starts meanwhile", async () => {
  const opened = await startStory();
  const { table, ana } = opened;
  await eraseLeavingStray(opened, 40);
  const child = await freezeRebuild(table, HOUR);
  await table.bot.restart();
  expect((await narrate(ana, 1)).refused).toBe(true);
  process.kill(child, "SIGCONT");
  await until(() => statSync(`${table.databasePath}-wal`).size < MEGABYTE);
  await narrate(ana, 2);
  expect([stored(table), holdsStray(table), column(table, "PRAGMA integrity_check")]).toEqual([[2], false, ["ok"]]);
});

onLinux("SIGTERM gives up a rebuild, and saves the moves that were waiting for it", async () => {
  const opened = await startStory();
  const { table, ana } = opened;
  await eraseLeavingStray(opened, 40);
  const child = await freezeRebuild(table, HOUR);
  await narrate(ana, 1);
  expect(await table.bot.stop()).toMatchObject({ code: 0 });
  expect([stored(table), existsSync(`/proc/${child}`)]).toEqual([[1], false]);
});

async function putsOffUntilMended(breakDisk, why) {
  const opened = await startStory();
  const { table, ana } = opened;
  await eraseLeavingStray(opened, 4);
  const mend = breakDisk(table);
  await table.advance(HOUR);
  await untilFailed(table);
  await narrate(ana, 1);
  expect(heard(table)).toEqual([1]);
  expect(doctorAt(table, table.now())).toMatch(/is sound/);
  expect(doctorAt(table, table.now() + 24 * HOUR)).toMatch(why);

  mend();
  await table.advance(HOUR);
  await untilRebuilt(table);
  expect([stored(table), holdsStray(table)]).toEqual([[1], false]);
  expect(column(table, "PRAGMA integrity_check")).toEqual(["ok"]);
}

onLinux("with no room a rebuild does not begin, play goes on, and the doctor says why", () =>
  putsOffUntilMended(({ databasePath }) => {
    // A sparse tail takes no disk, and SQLite reads nothing past its last page.
    const { size } = statSync(databasePath);
    const { bavail, bsize } = statfsSync(databasePath);
    truncateSync(databasePath, bavail * bsize);
    return () => truncateSync(databasePath, size);
  }, /overdue: .* needs \d+ MB, and its disk has \d+ MB free/),
);

onLinux("a disk that fills during a rebuild does no harm", () =>
  putsOffUntilMended((table) => {
    const limit = (bytes) => execFileSync("prlimit", [`--pid=${table.bot.pid}`, `--fsize=${bytes}:`]);
    limit(MEGABYTE);
    return () => limit("unlimited");
  }, /overdue: disk I\/O error/),
);
