import { DiscordAPIError, HTTPError } from "discord.js";
import { afterEach, expect, test, vi } from "vitest";
import { BackOff } from "../../src/discord/delivery/back-off.ts";

const outage = new HTTPError(502, "Bad Gateway", "POST", "", {});
const refusal = (code) => new DiscordAPIError({ code, message: "" }, code, 403, "POST", "", {});

afterEach(() => vi.useRealTimers());

/** The seconds between tries, until the bot gives up. */
function pausesAfter(error) {
  vi.useFakeTimers();
  const backOff = new BackOff();
  const pauses = [];
  const fail = () => backOff.failed(error, performance.now());
  for (fail(); backOff.notBefore < Infinity && pauses.length < 100; fail()) {
    pauses.push((backOff.notBefore - performance.now()) / 1000);
    vi.advanceTimersByTime(backOff.notBefore - performance.now());
  }
  return pauses;
}

test("an outage is tried at pauses that double up to an hour, for a day", () => {
  const doubling = [0.5, 1, 2, 4, 8, 16, 32, 64, 128, 256, 512, 1024, 2048];
  expect(pausesAfter(outage)).toEqual([0.5, ...doubling, ...Array(23).fill(3600)]);
});

test("a refusal is tried less often, since refusals count towards a ban", () => {
  expect(pausesAfter(refusal(50013))).toEqual([4, 12, 48, 192, 768, 3072, ...Array(23).fill(3600)]);
});

test("a click cuts a pause short, unless it shows that the bot still may not post", () => {
  const backOff = new BackOff();
  backOff.failed(refusal(50013), 0);
  const { notBefore } = backOff;
  backOff.reconsider(false);
  expect([backOff.notBefore, backOff.cannotPost]).toEqual([notBefore, true]);
  backOff.reconsider(true);
  expect([backOff.notBefore, backOff.cannotPost]).toEqual([0, false]);
});
