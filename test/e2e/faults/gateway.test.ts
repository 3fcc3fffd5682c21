import { once } from "node:events";
import { expect, test } from "vitest";
import { until } from "../../support/index.ts";
import {
  act,
  column,
  heard,
  MINUTE,
  narrate,
  startRound,
  startStory,
  stored,
  UNANSWERED,
  untilHeard,
} from "./scenes.ts";

test("a move made while the gateway was cut is replayed too late to answer, and is told once", async () => {
  const { table, ana } = await startStory();
  const restore = table.faults.blockGateway();
  await narrate(ana, 1, UNANSWERED);
  await table.advance(MINUTE);
  restore();
  await untilHeard(table, 1);
  await narrate(ana, 2);
  expect(table.requests.map(({ code }) => code)).toContain(10062);
  expect([stored(table), heard(table)]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test("the bot resumes when it is dropped or asked to, and spends no login on that", async () => {
  const { table, ana } = await startStory();
  const { faults, standIn } = table;
  const cuts = [() => faults.dropGateway(), () => faults.closeGateway(4000), () => faults.askToReconnect()];
  for (const [line, cut] of cuts.entries()) {
    const resumed = once(standIn.gateway, "resumed");
    cut();
    await resumed;
    await narrate(ana, line);
  }
  expect(heard(table)).toEqual([0, 1, 2]);
  expect(standIn.gateway.sessionStartLimit.remaining).toBe(999);
});

test("when its session is ended the bot logs in again, until the day's logins run low", async () => {
  const { table, ana } = await startStory();
  const { gateway } = table.standIn;
  // The library keeps five seconds between logins.
  await table.advance(MINUTE);
  table.faults.invalidateSession();
  await until(() => table.bot.logs.some(({ msg }) => msg === "the gateway is back"));
  await narrate(ana, 1);
  expect(heard(table)).toEqual([1]);

  gateway.sessionStartLimit.remaining = 11;
  await table.advance(MINUTE);
  table.faults.invalidateSession();
  expect((await table.bot.exited()).code).toBe(1);
  expect(table.bot.output.at(-1)).toMatch(/^byways: Only 10 of the day's 1000 Discord logins/);
});

test("heartbeats come early only while a deadline is near", async () => {
  const { table, ana, bo } = await startRound();
  const { gateway } = table.standIn;
  const earlyInHalfAMinute = async () => {
    const before = gateway.earlyHeartbeats;
    for (let step = 0; step < 6; step++) await table.advance(5000);
    return gateway.earlyHeartbeats - before;
  };
  await ana.run("game pace", { window: "5m" });
  await act(bo);
  expect(await earlyInHalfAMinute()).toBeGreaterThanOrEqual(5);
  await ana.run("game pace", { mode: "post" });
  // The library's first comes at a random time, which may be soon after a probe.
  expect(await earlyInHalfAMinute()).toBeLessThanOrEqual(1);
});

test("with no deadline near, a regular heartbeat records that players could reach the bot", async () => {
  const { table } = await startStory();
  const heardAt = () => column(table, "SELECT at FROM hearing")[0];
  await until(heardAt);
  await table.advance(20_000);
  const askedAt = table.now();
  table.standIn.gateway.broadcast({ op: 1, d: null });
  await until(() => heardAt() >= askedAt - 10);
  expect(column(table, "SELECT id FROM outages")).toHaveLength(1);
});
