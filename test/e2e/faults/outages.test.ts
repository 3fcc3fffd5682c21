import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  HOUR,
  heard,
  MINUTE,
  narrate,
  requestsTo,
  startStory,
  stored,
  UNANSWERED,
  untilHeard,
  untilNothingIsUnsent,
} from "./scenes.ts";

const { any, callback, channelPost } = requests;
const TOO_LATE = { status: 404, code: 10062 };

/** Nothing that is narrated meanwhile reaches the channel. */
async function narrateUnheard(table, director, line) {
  const late = table.faults.refuse(callback, TOO_LATE);
  await narrate(director, line, UNANSWERED);
  await until(() => late.hits);
  await table.settle();
}

test("a post that was accepted before its connection dropped is not posted twice", async () => {
  const { table, ana } = await startStory();
  table.faults.acceptThenDrop(channelPost);
  await narrateUnheard(table, ana, 1);
  await untilNothingIsUnsent(table);
  expect(requestsTo(table, channelPost).map(({ status }) => status)).toEqual(["reset", 200]);
  expect(heard(table)).toEqual([1]);
});

test("a post waits out a short rate limit, of its channel or of the whole bot", async () => {
  const { table, ana } = await startStory();
  table.faults.rateLimit(channelPost);
  table.faults.rateLimit(channelPost, { global: true });
  await narrateUnheard(table, ana, 1);
  await untilHeard(table, 1);
  expect(requestsTo(table, channelPost).map(({ status }) => status)).toEqual([429, 429, 200]);
});

test("under a long rate limit the table plays on by replies, and the limit is respected", async () => {
  const { table, ana } = await startStory();
  const limit = table.faults.rateLimit(channelPost, { seconds: 3600, ...ALWAYS });
  await narrateUnheard(table, ana, 1);
  await until(() => limit.hits);
  await table.advance(30 * MINUTE);
  expect(limit.hits).toBe(1);
  await narrate(ana, 2);
  await untilHeard(table, 2);
  expect(heard(table)).toEqual([1, 2]);
});

test("moves made during an outage are posted in order after it, also if the bot was killed", async () => {
  const { table, ana } = await startStory();
  const outage = table.faults.serverError(any, ALWAYS);
  for (const line of [1, 2, 3]) await narrate(ana, line, UNANSWERED);
  await until(() => stored(table).length === 3);
  await table.bot.kill();
  outage.clear();
  await table.bot.start();
  await untilHeard(table, 3);
  expect(heard(table)).toEqual([1, 2, 3]);
  await table.rest();
  expect(table.messages().map(({ buttons }) => buttons.includes(en("wildpath-button-join")))).toEqual([
    false,
    false,
    false,
    true,
  ]);
});

test("DMs that an outage holds up arrive late, and nobody is said to have them closed", async () => {
  const { table, ana, bo, cy } = await startTable();
  await ana.run("asylum start", { pace: "voice" });
  for (const one of [bo, cy]) await one.run("wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
  const outage = table.faults.serverError(/^POST \/(channels|users)\//, { status: 503, ...ALWAYS });
  await ana.run("director begin");
  while (outage.hits < 14) await table.advance(MINUTE);
  outage.clear();
  await table.advance(HOUR);
  await untilNothingIsUnsent(table);
  expect([bo, cy].map((one) => one.dms()[0].text)).toEqual(Array(2).fill(expect.stringContaining("Amulet pieces")));
  expect(table.transcript()).not.toContain("can't send you DMs");
});

test("impatient clicks during an outage do not put off the next try", async () => {
  const { table, ana, bo } = await startStory();
  const outage = table.faults.serverError(channelPost, ALWAYS);
  await narrateUnheard(table, ana, 1);
  while (outage.hits < 20) await bo.run("director begin");
  outage.clear();
  await table.advance(MINUTE);
  await untilHeard(table, 1);
  expect(heard(table)).toEqual([1]);
});

test("in an outage the tries thin out and stop after a day, until someone comes to the table", async () => {
  const { table, ana, bo } = await startStory();
  const outage = table.faults.serverError(channelPost, ALWAYS);
  await narrateUnheard(table, ana, 1);
  await until(() => outage.hits);
  const triesDuring = async (ms) => {
    const before = outage.hits;
    await table.advance(ms);
    await table.rest();
    return outage.hits - before;
  };
  await triesDuring(2 * HOUR);
  expect(await triesDuring(HOUR / 2)).toBe(0);
  expect(await triesDuring(23 * HOUR)).toBe(1);
  expect(await triesDuring(48 * HOUR)).toBe(0);

  outage.clear();
  await bo.run("game help");
  await untilHeard(table, 1);
});

test("past 30 unposted moves a table is refused in private, while another plays on", async () => {
  const { table, ana, bo } = await startStory();
  const elsewhere = table.addChannel("elsewhere");
  await bo.in(elsewhere).run("wildpath start");
  table.faults.refuse(callback, TOO_LATE);
  const stuck = table.faults.hold(({ path }) => path === `/channels/${table.channel.id}/messages`);
  const busy = { settle: false };
  await narrate(ana, 1, { ...UNANSWERED, ...busy });
  await until(() => stuck.hits);

  const lines = Array.from({ length: 35 }, (_, index) => index + 1);
  const answers = await Promise.all(lines.slice(1).map((line) => narrate(ana, line, busy)));
  const refusals = answers.filter(({ refused }) => refused);
  expect(refusals).toEqual(answers.slice(-5));
  expect(refusals[0].text).toMatch(/30 moves waiting[\s\S]*line-31/);
  expect((await narrate(bo.in(elsewhere), 99, busy)).ephemeral).toBe(false);

  stuck.release();
  await untilHeard(table, 30);
  await narrate(ana, 31);
  await untilHeard(table, 31);
  expect(heard(table)).toEqual(lines.slice(0, 31));
});

test("a question that Discord will not answer is logged, though the bot goes on without the answer", async () => {
  const { table, ana } = await startStory();
  table.faults.serverError(/^GET /, ALWAYS);
  await ana.run("game recap");
  await ana.run("byways");
  await ana.press(en("button-stories"));
  const failures = () => table.bot.logs.filter(({ err }) => err?.status === 502).map(({ msg }) => msg);
  await until(() => failures().length >= 2);
  expect(failures().join()).toMatch(/Message Content switch.*channels could not be listed/);
});
