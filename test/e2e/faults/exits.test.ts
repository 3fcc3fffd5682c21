import { expect, test } from "vitest";
import { requests, startTable, until } from "../../support/index.ts";
import { ALWAYS, heard, narrate, startStory, stored, UNANSWERED, untilHeard } from "./scenes.ts";

const BAD_TOKEN = /Discord refused DISCORD_TOKEN/;

async function expectOneLine(bot, cause) {
  expect(await bot.exited()).toEqual({ code: 1, signal: null });
  const said = bot.output.filter((line) => !/^(\{"level":[234]0,|Invite Byways)/.test(line));
  expect(said).toEqual([expect.stringMatching(cause)]);
}

test("a second bot on the same database exits before it logs in, and the first plays on", async () => {
  const { table, ana } = await startStory();
  const before = table.requests.length;
  const second = table.addBot();
  second.spawn();
  await expectOneLine(second, /Another Byways is already running/);
  expect(table.requests).toHaveLength(before);
  await narrate(ana, 1);
  expect(heard(table)).toEqual([1]);
});

test("a wrong token is named, and not shown", async () => {
  const { table } = await startTable({ start: false });
  table.bot.spawn({ env: { DISCORD_TOKEN: "not.the.token" } });
  await expectOneLine(table.bot, BAD_TOKEN);
  expect(table.bot.output.join()).not.toContain("not.the.token");
});

test("a token that is reset in mid-game stops the bot, and the next start posts what was left", async () => {
  const { table, ana } = await startStory();
  table.faults.refuse(requests.callback, { status: 404, code: 10062 });
  table.faults.refuse(requests.channelPost, { status: 401, code: 0 });
  await narrate(ana, 1, UNANSWERED);
  await expectOneLine(table.bot, BAD_TOKEN);
  await table.bot.start();
  await untilHeard(table, 1);
});

test("a Discord that cannot be reached at the start is named", async () => {
  const { table } = await startTable({ start: false });
  table.faults.drop(requests.any, ALWAYS);
  table.bot.spawn();
  await expectOneLine(table.bot, /Cannot reach Discord/);
});

test.each([[[]], [["doctor"]]])("a long rate limit is named with its length, and not waited out: %j", async (args) => {
  const { table } = await startTable({ start: false });
  table.faults.rateLimit(requests.any, { seconds: 3600 });
  table.bot.spawn({ args });
  expect((await table.bot.exited()).code).toBe(1);
  expect(table.bot.output.filter((line) => /rate-limited.* for 6[01] minutes/.test(line))).toHaveLength(1);
});

test("a long rate limit on registering the commands is logged with its length, and the games go on", async () => {
  const { table, ana } = await startStory();
  await table.bot.stop();
  table.faults.rateLimit(/^PUT /, { seconds: 3600 });
  table.bot.spawn();
  await until(() => table.bot.logs.some(({ msg }) => /registered.*rate-limited.* for 6[01] minutes/.test(msg)));
  await narrate(ana, 1);
  expect(heard(table)).toEqual([1]);
});

test.each([
  [4004, BAD_TOKEN],
  [4014, /code 4014.*intent/],
])("a gateway that closes with %i during login ends the bot", async (code, cause) => {
  const { table } = await startTable({ start: false });
  const { gateway } = table.standIn;
  const accept = gateway.accept.bind(gateway);
  gateway.accept = (socket) => accept(socket.on("message", () => socket.close(code)));
  table.bot.spawn();
  await expectOneLine(table.bot, cause);
});

test.each([
  [4004, BAD_TOKEN],
  [4011, /code 4011.*more shards/],
])("a gateway that closes with %i after login ends the bot", async (code, cause) => {
  const { table } = await startTable();
  table.faults.closeGateway(code);
  await expectOneLine(table.bot, cause);
});

test("a crash loop slows down once half of the day's logins are gone, and never takes the last ten", async () => {
  const { table } = await startTable({ start: false });
  const limit = table.standIn.gateway.sessionStartLimit;
  limit.remaining = 10;
  table.bot.spawn();
  await expectOneLine(table.bot, /Only 10 of the day's 1000 Discord logins/);

  limit.remaining = 490;
  table.bot.spawn();
  const { waitMs } = await until(() => table.bot.logs.find((log) => log.waitMs));
  expect(waitMs).toBe(limit.reset_after / 480);
  await table.rest();
  expect((await table.bot.stop()).code).toBe(0);
  expect(limit.remaining).toBe(490);
});

test("SIGTERM lets a reply that is on its way arrive, so the next start repeats nothing", async () => {
  const { table, ana } = await startStory();
  const slow = table.faults.delay(requests.callback, 300);
  const answer = narrate(ana, 1, { settle: false });
  await until(() => slow.hits);
  expect((await table.bot.stop()).code).toBe(0);
  expect((await answer).text).toContain("line-1");
  await table.bot.start();
  await narrate(ana, 2);
  expect(heard(table)).toEqual([1, 2]);
});

test("SIGTERM does not wait for a Discord that hangs, and the next start posts what was left", async () => {
  const { table, ana } = await startStory();
  const hanging = table.faults.hold(requests.any, ALWAYS);
  await narrate(ana, 1, { ...UNANSWERED, settle: false });
  await until(() => hanging.hits);
  expect((await table.bot.stop()).code).toBe(0);
  hanging.clear();
  await table.bot.start();
  await untilHeard(table, 1);
  expect([stored(table), heard(table)]).toEqual([[1], [1]]);
});
