import { expect, test } from "vitest";
import { openTable } from "../support/table.ts";

/** Opens a game, closes the table, and says which process ran it. */
async function evening(beforeClosing = async () => {}) {
  const { table, ana } = await openTable();
  const opened = await ana.run("wrongturn start");
  const pid = await table.bot.ask("pid");
  await beforeClosing({ table, ana });
  await table.close();
  return { pid, refused: opened.refused, readyLines: table.bot.logs.filter(({ msg }) => /ready/.test(msg)).length };
}

test("a process whose bot stopped cleanly runs the next test's bot, which starts with nothing", async () => {
  const first = await evening();
  expect(await evening()).toEqual({ pid: first.pid, refused: false, readyLines: 1 });
});

test("a process that is still waiting for Discord is killed", async () => {
  const { pid } = await evening(async ({ table, ana }) => {
    await new Promise((resolve) => {
      table.standIn.api.intercept = () => new Promise(resolve);
      ana.run("game me", {}, { unanswered: true, settle: false });
    });
  });
  expect(() => process.kill(pid, 0)).toThrow("ESRCH");
});
