import { expect, test } from "vitest";
import { deal, visit } from "../../games/wrongturn/playing.ts";
import { requests, startTable, until } from "../../support/index.ts";
import { ALWAYS, heard, MINUTE, narrate, requestsTo, startStory, stored, UNANSWERED, untilHeard } from "./scenes.ts";

const { callback, channelPost, replyEdit, openDm } = requests;

test.each([
  ["meets one server error", "reply", (faults) => faults.serverError(callback)],
  ["meets a short rate limit", "reply", (faults) => faults.rateLimit(callback)],
  ["is lost on the way", "reply", (faults) => faults.drop(callback, { how: "close" })],
  ["is accepted, and the connection then drops", "reply", (faults) => faults.acceptThenDrop(callback)],
  ["meets nothing but server errors", "post", (faults) => faults.serverError(callback, ALWAYS)],
  ["meets a rate limit longer than its life", "post", (faults) => faults.rateLimit(callback, { seconds: 20 })],
  ["comes too late", "post", (faults) => faults.refuse(callback, { status: 404, code: 10062 })],
])("a move whose reply %s stands once, and is told once by a %s", async (_, route, breakDiscord) => {
  const { table, ana } = await startStory();
  const fault = breakDiscord(table.faults);
  await narrate(ana, 1, UNANSWERED);
  await untilHeard(table, 1);
  expect(fault.hits).toBeGreaterThan(0);
  fault.clear();
  await narrate(ana, 2);
  await untilHeard(table, 2);

  expect([stored(table), heard(table)]).toEqual([
    [1, 2],
    [1, 2],
  ]);
  expect(requestsTo(table, channelPost)).toHaveLength(route === "post" ? 1 : 0);
});

test("a move cannot overtake one whose reply is slow, and its maker is answered meanwhile", async () => {
  const { table, ana } = await startStory();
  const slow = table.faults.hold(callback);
  await narrate(ana, 1, { ...UNANSWERED, settle: false });
  await until(() => slow.hits);
  const second = await narrate(ana, 2, { settle: false });
  expect(second).toMatchObject({ ephemeral: true, refused: false });
  expect(heard(table)).toEqual([]);

  slow.release();
  await untilHeard(table, 2);
  expect(heard(table)).toEqual([1, 2]);
});

test("an interaction delivered again, even to a bot that has restarted, counts once", async () => {
  const { table, ana } = await startStory();
  const { interaction } = await narrate(ana, 1, { twice: true });
  await table.bot.stop();
  await table.bot.start();
  table.standIn.client.deliver(interaction);
  await narrate(ana, 2);
  expect([stored(table), heard(table)]).toEqual([
    [1, 2],
    [1, 2],
  ]);
});

test("once a reply's token has expired, its message is edited through the channel", async () => {
  const { table, ana, bo, cy } = await startTable();
  await ana.run("wrongturn start");
  await table.advance(16 * MINUTE);
  await bo.run("wrongturn join");
  await until(() => table.latest().text.includes("Bo"));
  expect(requestsTo(table, replyEdit)).toEqual([]);

  await ana.run("game table");
  const early = table.faults.refuse(replyEdit, { status: 401, code: 50027 });
  await cy.run("wrongturn join");
  await until(() => table.latest().text.includes("Cy"));
  expect(early.hits).toBe(1);
  expect(table.messages()).toHaveLength(2);
});

test("a secret whose private reply fails goes nowhere else, and can be asked for again", async () => {
  const { table, bo } = await startTable();
  await deal(table);
  await visit(table, bo);
  const failing = table.faults.serverError(callback, { times: 3 });
  await bo.run("game me", {}, UNANSWERED);
  await until(() => failing.hits === 3);
  await table.rest();
  expect(table.transcript()).not.toMatch(/Boberry|[-+]2\b/);
  expect((await bo.run("game me")).text).toContain("Your word: Boberry");
});

test("DMs outlast errors, a dropped connection and a kill, and each arrives once", async () => {
  const { table, bo, cy } = await startTable();
  table.faults.refuse(openDm, { status: 400, code: 40003 });
  const toDm = ({ path }) => [bo, cy].some(({ user }) => path === `/channels/${user.dm?.id}/messages`);
  table.faults.acceptThenDrop(toDm);
  await deal(table);
  await until(() => bo.dms().length > 0 && cy.dms().length > 0);

  const outage = table.faults.serverError(toDm, ALWAYS);
  await visit(table, bo);
  await until(() => outage.hits);
  await table.bot.kill();
  outage.clear();
  await table.bot.start();
  await until(() => bo.dms().length > 1);
  const firstLines = (npc) => npc.dms().map(({ text }) => text.split("\n")[0]);
  expect([bo, cy].map(firstLines)).toEqual([["Your number: -2", "A customer!"], ["Your number: +2"]]);
});
