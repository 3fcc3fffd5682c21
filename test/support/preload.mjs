// Loaded before the bot, which is otherwise unchanged. It hands the test the bot's clock and dice.
import crypto from "node:crypto";
import { subscribe } from "node:diagnostics_channel";
import { syncBuiltinESMExports } from "node:module";
import { setTimeout as sleep } from "node:timers/promises";

let { offset, seed, scripted } = JSON.parse(process.env.BYWAYS_TEST_WORLD);
let drawn = [];

const realNow = Date.now;
Date.now = () => realNow() + offset;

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
  setOffset(to) {
    offset = to;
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
