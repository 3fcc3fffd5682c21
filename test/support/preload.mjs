// Loaded before the bot, which is otherwise unchanged. It hands the test the bot's clocks, timers and dice.
import crypto from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import timers from "node:timers/promises";

let { clock, seed, scripted } = JSON.parse(process.env.BYWAYS_TEST_SETUP);
let drawn = [];
let position = 0;
let readClock = () => clock;

// `offset` is time that has passed. `skew` is how wrongly the system clock is set, which only the date shows.
const realDate = Date.now;
const realPerformance = performance.now.bind(performance);
Date.now = () => {
  const { offset, skew } = readClock();
  return realDate() + offset + skew;
};
performance.now = () => realPerformance() + (readClock().offset - clock.offset);

// The timers that the test may fire early: the bot's tick, its pauses between tries, and its batching of writes.
// Longer ones are time limits, which must not run out just because a test is in a hurry.
const SHORT_MS = 250;
const MOMENT_MS = 5;
const pending = new Map();
const real = { setTimeout, clearTimeout, sleep: timers.setTimeout };
globalThis.setTimeout = (callback, ms, ...args) => {
  const fire = () => {
    pending.delete(timer);
    callback(...args);
  };
  const timer = real.setTimeout(fire, ms);
  pending.set(timer, { ms, fire });
  return timer;
};
globalThis.clearTimeout = (timer) => {
  pending.delete(timer);
  real.clearTimeout(timer);
};
timers.setTimeout = (ms, value, options) =>
  options ? real.sleep(ms, value, options) : new Promise((resolve) => setTimeout(resolve, ms, value));

/** Says whether there were any. */
function fireTimers(upToMs) {
  const due = [...pending].filter(([, { ms }]) => ms <= upToMs);
  for (const [timer, { fire }] of due) {
    if (!pending.has(timer)) continue;
    real.clearTimeout(timer);
    fire();
  }
  return due.length > 0;
}

const realRandomInt = crypto.randomInt;
crypto.randomInt = (below, max) => {
  // The games give one argument. Undici gives two, for the boundary of each upload, and must not use up a scripted draw.
  if (max !== undefined) return realRandomInt(below, max);
  const seeded = crypto.createHash("sha256").update(`${seed}:${position++}`).digest().readUIntBE(0, 6);
  const value = scripted.shift() ?? seeded % below;
  if (value >= below) throw new RangeError(`The test scripted ${value} for a draw below ${below}`);
  drawn.push({ below, value });
  return value;
};
syncBuiltinESMExports();

const inFlight = new Set();
let requestsMade = 0;
subscribe("undici:request:create", ({ request }) => {
  inFlight.add(request);
  requestsMade++;
});
subscribe("undici:request:trailers", ({ request }) => inFlight.delete(request));
subscribe("undici:request:error", ({ request }) => inFlight.delete(request));

const handlers = {
  setClock(to) {
    readClock = () => to;
  },
  // A frozen process reads no messages, yet must wake to the new time before it does anything else.
  readClockFrom(path) {
    readClock = () => JSON.parse(readFileSync(path, "utf8"));
  },
  script(values) {
    scripted = values;
  },
  reseed(to) {
    seed = to;
    position = 0;
  },
  fireShortTimers: () => fireTimers(SHORT_MS),
  takeDraws() {
    const taken = drawn;
    drawn = [];
    return taken;
  },
  // Two turns of the event loop, since the end of one request takes a turn to lead to the next.
  async idle() {
    for (let quietTurns = 0; quietTurns < 2; ) {
      const before = requestsMade;
      const wasBusy =
        inFlight.size > 0 || process.getActiveResourcesInfo().includes("Immediate") || fireTimers(MOMENT_MS);
      await real.sleep(1);
      quietTurns = wasBusy || requestsMade !== before ? 0 : quietTurns + 1;
    }
  },
};

process.on("message", async ({ id, name, argument }) => process.send({ id, result: await handlers[name](argument) }));
// A bot must neither outlive its test nor be kept alive by it.
process.on("disconnect", () => process.exit(1));
process.channel.unref();
