import { afterEach, expect, test, vi } from "vitest";
import { Scheduler } from "../../src/app/clocks/scheduler.ts";
import { ana, bo, cy, directTables, textOf } from "./direct.ts";

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

/** Bo's action is open, and the real clock watches it, with time and the gateway in the test's hands. */
async function openWindow(pace, idleSeconds = 1) {
  vi.useFakeTimers({ toFake: ["Date", "performance"] });
  vi.spyOn(process, "uptime").mockImplementation(() => performance.now() / 1000);
  const tables = directTables();
  Object.defineProperty(tables.clock, "now", { get: () => Date.now() });
  const gateway = { silent: false, probes: 0, answer: () => {} };
  const probe = () =>
    new Promise((resolve) => {
      gateway.probes++;
      gateway.answer = () => resolve(true);
      if (!gateway.silent) gateway.answer();
    });
  const clock = new Scheduler(tables.app, probe);
  let heard = "";
  const pass = async (seconds, stepMs = 1000) => {
    for (let passed = 0; passed < seconds * 1000; passed += stepMs) {
      vi.advanceTimersByTime(stepMs);
      if (!gateway.silent && performance.now() % 41_000 < stepMs) clock.outageDetector.noteHeartbeat(0);
      void clock.listen();
      await new Promise(setImmediate);
      await clock.tick();
      for (const { text } of tables.posts()) heard += text;
    }
  };
  await pass(idleSeconds);
  tables.run(ana, "wildpath start", { pace });
  for (const one of [bo, cy])
    tables.run(one, "wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
  for (const command of ["begin", "roll-rest"]) tables.run(ana, `director ${command}`);
  tables.run(bo, "wildpath act", { target: "Cy" });
  tables.posts();
  return { tables, gateway, pass, decided: () => heard.includes("succeeds") };
}

test("a window runs its length while Discord answers", async () => {
  const { pass, decided } = await openWindow("live");
  await pass(29);
  expect(decided()).toBe(false);
  await pass(2);
  expect(decided()).toBe(true);
});

test("a silence in the middle of a window is given back", async () => {
  const { gateway, pass, decided } = await openWindow("live");
  await pass(6);
  gateway.silent = true;
  await pass(20);
  gateway.silent = false;
  gateway.answer();
  await pass(23);
  expect(decided()).toBe(false);
  await pass(8);
  expect(decided()).toBe(true);
});

test("nothing is decided during a silence, however long", async () => {
  const { gateway, pass, decided } = await openWindow("live");
  gateway.silent = true;
  await pass(600, 10_000);
  gateway.silent = false;
  gateway.answer();
  await pass(29);
  expect(decided()).toBe(false);
  await pass(3);
  expect(decided()).toBe(true);
});

test("a process that was frozen past the deadline decides nothing on waking", async () => {
  const { pass, decided } = await openWindow("live");
  await pass(32, 32_000);
  await pass(29);
  expect(decided()).toBe(false);
  await pass(3);
  expect(decided()).toBe(true);
});

test("days in which the bot was away do not count towards a game being idle", async () => {
  const { tables, pass } = await openWindow("voice");
  await pass(8 * 86_400, 8 * 86_400_000);
  expect(textOf(tables.run(cy, "game end"))).toContain("Only the host");
});

test.each(["voice", "post"])("with no deadline near, %s, only the start is probed", async (pace) => {
  const { gateway, pass } = await openWindow(pace);
  await pass(300);
  expect(gateway.probes).toBe(1);
});

test("a window that opens long after the last heartbeat runs its length, and no longer", async () => {
  const { pass, decided } = await openWindow("live", 39);
  await pass(29);
  expect(decided()).toBe(false);
  await pass(2);
  expect(decided()).toBe(true);
});

test("a process that is frozen before its first look at a new window gives the time back", async () => {
  const { pass, decided } = await openWindow("live", 20);
  await pass(20, 20_000);
  await pass(25);
  expect(decided()).toBe(false);
  await pass(7);
  expect(decided()).toBe(true);
});

test("a silence far from the deadline is given back whole, and a quiet hour adds nothing", async () => {
  const { tables, gateway, pass } = await openWindow("post");
  const dueAt = () => tables.tableIn().meta.clocks[0].due;
  const before = dueAt();
  await pass(3600, 5000);
  expect(dueAt()).toBe(before);
  gateway.silent = true;
  await pass(120);
  gateway.silent = false;
  gateway.answer();
  await pass(2);
  expect(dueAt() - before).toBeGreaterThanOrEqual(120_000);
  expect(dueAt() - before).toBeLessThan(170_000);
});
