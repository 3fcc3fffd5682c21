// Loaded before the bot, which is otherwise unchanged. It hands the test the bot's clocks and dice.
import crypto from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { readFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

let { clock, seed, scripted } = JSON.parse(process.env.BYWAYS_TEST_SETUP);
let drawn = [];

// `offset` is time that has passed. `skew` is how wrongly the system clock is set, which only the date shows.
let readClock = () => clock;
const realDate = Date.now;
const realPerformance = performance.now.bind(performance);
Date.now = () => {
  const { offset, skew } = readClock();
  return realDate() + offset + skew;
};
performance.now = () => realPerformance() + (readClock().offset - clock.offset);

let position = 0;
crypto.randomInt = (below) => {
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
  takeDraws() {
    const taken = drawn;
    drawn = [];
    return taken;
  },
  // Two turns of the event loop, since the end of one request takes a turn to lead to the next.
  async idle() {
    for (let quietTurns = 0; quietTurns < 2; ) {
      const before = requestsMade;
      const wasBusy = inFlight.size > 0;
      await sleep(1);
      quietTurns = wasBusy || requestsMade !== before ? 0 : quietTurns + 1;
    }
  },
};

process.on("message", async ({ id, name, argument }) => process.send({ id, result: await handlers[name](argument) }));
// A bot must neither outlive its test nor be kept alive by it.
process.on("disconnect", () => process.exit(1));
process.channel.unref();
