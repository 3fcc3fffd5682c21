import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  act,
  column,
  HOUR,
  hasTimedOut,
  MINUTE,
  startRound,
  timeouts,
  UNANSWERED,
  untilHeard,
  untilNothingIsUnsent,
} from "./scenes.ts";

/** The window is open for most of its 30 seconds from now, and then runs out once. */
async function expectFreshWindow(table, clockSetBy = 0) {
  await until(() => column(table, "SELECT due_at FROM games")[0] > table.now() + clockSetBy);
  await untilNothingIsUnsent(table);
  await table.advance(15_000);
  expect(hasTimedOut(table)).toBe(false);
  await table.advance(20_000);
  await until(() => timeouts(table));
  expect(timeouts(table)).toBe(1);
}

test("when advance resolves, what fell due has been met, posted and stored", async () => {
  const { table, bo } = await startRound();
  await act(bo);
  await table.advance(31_000);
  await table.bot.kill();
  expect(timeouts(table)).toBe(1);
  expect(column(table, "SELECT step FROM outbox")).toEqual([]);
  expect(table.now() - column(table, "SELECT at FROM hearing")[0]).toBeLessThan(31_000);
});

test("a window starts only once its message is posted", async () => {
  const { table, bo } = await startRound();
  const outage = table.faults.serverError(requests.any, ALWAYS);
  await act(bo, UNANSWERED);
  await until(() => outage.hits);
  await table.advance(5 * MINUTE);
  outage.clear();
  await table.advance(10 * MINUTE);
  await untilHeard(table, 1);
  await expectFreshWindow(table);
});

test("a window that ran out while the bot was down starts again", async () => {
  const { table, bo } = await startRound();
  await act(bo);
  await table.bot.kill();
  await table.advance(HOUR);
  await table.bot.start();
  await expectFreshWindow(table);
});

test("a window that ran out while the gateway was down starts again", async () => {
  const { table, bo } = await startRound();
  await act(bo);
  const restore = table.faults.blockGateway();
  await until(() => table.bot.logs.some(({ msg }) => msg === "the gateway is disconnected"));
  await table.advance(HOUR);
  expect(hasTimedOut(table)).toBe(false);
  restore();
  await expectFreshWindow(table);
});

test("a React pressed while the gateway is silent still stops the action", async () => {
  const { table, bo, cy } = await startRound();
  await act(bo);
  const speak = table.faults.silenceGateway();
  await cy.press(en("wildpath-button-react"), UNANSWERED);
  await table.advance(32_000);
  await table.rest();
  expect(hasTimedOut(table)).toBe(false);
  speak();
  await until(() => table.transcript().includes("fails"));
  expect(hasTimedOut(table)).toBe(false);
});

test("a window through which the machine slept starts again", async () => {
  const { table, bo } = await startRound();
  await act(bo);
  await table.bot.freeze();
  await table.setBotClock(32_000);
  await table.bot.thaw();
  await expectFreshWindow(table, 32_000);
});

test("by post, the hours for which the bot was down are given back, and the countdown says so", async () => {
  const { table, ana, bo } = await startRound();
  await ana.run("game pace", { mode: "post" });
  await act(bo);
  await table.bot.kill();
  await table.advance(12 * HOUR - MINUTE);
  await table.bot.start();
  const countdown = () => /<t:(\d+):R>/.exec(table.latest().markdown)[1] * 1000 - table.now();
  await until(() => countdown() > 11 * HOUR);
  await table.advance(11 * HOUR);
  await untilNothingIsUnsent(table);
  expect(hasTimedOut(table)).toBe(false);
  await table.advance(HOUR + MINUTE);
  await until(() => timeouts(table));
});

test("when the system clock is set back, open windows and new ones run their length", async () => {
  const { table, bo } = await startRound();
  await act(bo);
  await table.setBotClock(-2 * HOUR);
  await until(() => column(table, "SELECT due_at FROM games")[0] < table.now() - HOUR);
  await expectFreshWindow(table, -2 * HOUR);
  await act(bo);
  await table.advance(35_000);
  await until(() => timeouts(table) === 2);
});

test("the host's time to object to a claim starts only once the claim is posted", async () => {
  const { table, ana, bo } = await startTable();
  await ana.run("wrongturn start");
  await bo.press(en("wrongturn-button-join"));
  const outage = table.faults.serverError(requests.any, ALWAYS);
  await bo.run("game host", {}, UNANSWERED);
  await until(() => outage.hits);
  await table.advance(5 * MINUTE);
  outage.clear();
  await table.advance(10 * MINUTE);
  await until(() => table.transcript().includes("offers to take over"));
  await table.advance(MINUTE);
  expect(table.transcript()).not.toContain("is now the host");
  await table.advance(2 * MINUTE);
  await until(() => table.transcript().includes("Bo is now the host"));
});
