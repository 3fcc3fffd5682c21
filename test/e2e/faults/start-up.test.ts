import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchCopy } from "../../checks/scratch-copy.ts";
import { en } from "../../support/english.ts";
import { startTable, until } from "../../support/index.ts";

const registrations = (table) => table.requests.filter(({ method }) => method === "PUT");

async function withCopy(changeCopy) {
  const folder = scratchCopy(["dist", "migrations", "locales"]);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  changeCopy((path) => join(folder, path));
  const opened = await startTable({ entry: join(folder, "dist/main.js"), start: false });
  opened.table.bot.spawn();
  return opened;
}

test("files that a system or an editor leaves beside the languages and migrations are ignored", async () => {
  const { table, ana } = await withCopy((inCopy) => {
    for (const folder of ["locales/@eaDir", "locales/en/old"]) mkdirSync(inCopy(folder));
    for (const file of ["locales/.DS_Store", "locales/Thumbs.db", "locales/en/._a.ftl", "migrations/._001-games.sql"])
      writeFileSync(inCopy(file), "\0\x05\x16\x07");
  });
  await until(() => registrations(table).length > 0);
  expect((await ana.run("wrongturn start")).buttons).toContain(en("wrongturn-button-begin"));
});

test("a fault in making the commands stops the bot with its cause, and is not tried again as an outage is", async () => {
  const { table } = await withCopy((inCopy) => mkdirSync(inCopy("locales/de/more.ftl")));
  await until(() => !table.bot.running);
  expect((await table.bot.exited()).code).toBe(1);
  expect(table.bot.output.at(-1)).toMatch(/^byways: .*EISDIR/);
  expect(table.bot.output.join()).not.toContain("could not be registered");
});

test("the commands are registered after an outage, however many tries that takes", async () => {
  const { table } = await startTable({ start: false });
  table.faults.serverError(/^PUT /, { times: 4 });
  table.bot.spawn();
  await until(() => table.standIn.discord.globalCommands.length > 0, { timeout: 30_000 });
  expect(registrations(table).map(({ status }) => status)).toEqual([502, 502, 502, 502, 200]);
});

test("Help links to the place for reports that the operator has set, and to none otherwise", async () => {
  const { table, ana } = await startTable({ env: { SUPPORT_URL: "https://example.org/our help" } });
  expect((await ana.run("game help")).text).toContain("Report a problem: https://example.org/our%20help");
  await table.bot.stop();
  await table.bot.start({ env: { SUPPORT_URL: undefined } });
  expect((await ana.run("game help")).text).not.toContain("Report a problem");
});
