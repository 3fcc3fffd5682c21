import { expect, test } from "vitest";
import { begin } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  act,
  HOUR,
  heard,
  MINUTE,
  narrate,
  requestsTo,
  startRound,
  startStory,
  timeouts,
  untilHeard,
} from "./scenes.ts";

const { channelPost } = requests;

test("when the table's message is deleted, the next move posts a new one", async () => {
  const { table, ana, bo, cy } = await startTable();
  await ana.run("wrongturn start");
  table.deleteMessage(table.latest());
  await bo.run("wrongturn join");
  await until(() => table.latest().text.includes("Bo"));

  const deleted = table.latest();
  const press = table.faults.hold(requests.callback);
  const pressed = cy.press(en("wrongturn-button-join"));
  await until(() => press.hits);
  table.deleteMessage(deleted);
  press.release();
  await pressed;
  expect(table.latest().buttons).toContain(en("wrongturn-button-begin"));
  expect(table.messages().map(({ text }) => text)).toEqual([expect.stringMatching(/Bo and Cy/)]);
});

test("a thread is a table of its own, and a move reopens it once archived", async () => {
  const { table, ana, bo, cy } = await startStory();
  const thread = table.addThread("side");
  await ana.in(thread).run("wrongturn start");

  thread.archived = true;
  await bo.in(thread).run("wrongturn join");
  await until(() => table.latest(thread).text.includes("Bo"));
  thread.archived = true;
  expect((await cy.in(thread).press(en("wrongturn-button-join"))).seen).toContain("Bo and Cy");
  expect(thread.archived).toBe(false);
  expect(table.messages()).toHaveLength(1);
});

test("a move in a locked thread is answered in private, and told once the thread is unlocked", async () => {
  const { table, ana } = await startTable();
  const thread = table.addThread("side");
  await ana.in(thread).run("wildpath start");
  thread.locked = true;
  expect(await narrate(ana.in(thread), 1)).toMatchObject({ ephemeral: true, refused: false });
  thread.locked = false;
  await table.advance(MINUTE);
  await untilHeard(table, 1, thread);
  expect(heard(table, thread)).toEqual([1]);
});

/** A claim to be host falls due in two minutes, with nobody there to carry the news. */
async function timerInThread() {
  const { table, ana, bo } = await startTable();
  const thread = table.addThread("side");
  await ana.in(thread).run("wrongturn start");
  await bo.in(thread).run("wrongturn join");
  await bo.in(thread).run("game host");
  const triesAfter = async (ms) => {
    await table.advance(ms);
    await table.rest();
    return requestsTo(table, channelPost).length;
  };
  return { table, thread, triesAfter };
}

test("a timer in a locked thread backs off, gives up after a day, and tries only once after a restart", async () => {
  const { table, thread, triesAfter } = await timerInThread();
  thread.locked = true;
  await triesAfter(3 * MINUTE);
  const tries = await triesAfter(2 * HOUR);
  expect(tries).toBeLessThanOrEqual(3);
  expect(await triesAfter(HOUR / 2)).toBe(tries);
  expect(await triesAfter(24 * HOUR)).toBe(tries + 1);
  await table.bot.restart();
  expect(await triesAfter(24 * HOUR)).toBe(tries + 2);
});

test("a timer in a deleted thread tries once, ends that game, and other tables play on", async () => {
  const { table, thread, triesAfter } = await timerInThread();
  table.deleteChannel(thread);
  expect(await triesAfter(3 * MINUTE)).toBe(1);
  expect(await triesAfter(2 * HOUR)).toBe(1);
  await table.people[0].run("byways");
  expect((await table.people[0].press(en("button-my-tables"))).text).not.toContain("Wrongturn");
  await table.bot.restart();
  expect(await triesAfter(HOUR)).toBe(1);
  expect((await table.people[0].run("wrongturn start")).buttons).toContain(en("wrongturn-button-begin"));
});

test("start names each permission that the bot lacks", async () => {
  const { table, ana } = await startTable();
  const thread = table.addThread("side");
  table.denyBot(["SendMessagesInThreads"]);
  expect((await ana.in(thread).run("wrongturn start")).text).toMatch(/^⚠️ .*without Send Messages in Threads\./);
  table.denyBot(["ViewChannel", "SendMessages"]);
  expect((await ana.run("wrongturn start")).text).toMatch(/^⚠️ .*without View Channel and Send Messages\./);
  expect(table.messages()).toEqual([]);
});

test("start finds out that the bot is not in a private thread, and says how to let it in", async () => {
  const { table, ana } = await startTable();
  const inThread = ana.in(table.addThread("hideout", table.channel, { private: true }));
  expect((await inThread.run("wrongturn start")).text).toMatch(/^⚠️ .*private thread.*mention me/);
  await inThread.say(`<@${table.standIn.discord.bot.id}>`);
  expect((await inThread.run("wrongturn start")).buttons).toContain(en("wrongturn-button-begin"));
});

test("when the bot loses its permissions in mid-game, moves are answered and bring the clock's news", async () => {
  const { table, ana, bo } = await startRound();
  table.denyBot(["ViewChannel", "SendMessages"]);
  expect((await act(bo)).buttons).toContain(en("wildpath-button-react"));
  await table.advance(MINUTE);
  await until(() => requestsTo(table, channelPost).some(({ code }) => code === 50001));

  await narrate(ana, 2);
  await untilHeard(table, 2);
  expect(timeouts(table)).toBe(1);
  expect(table.transcript()).toMatch(/line-1[\s\S]*The attempt succeeds[\s\S]*line-2/);
});

test("where posts are refused despite the permissions, a long table still arrives whole", async () => {
  const { table, ana } = await startTable();
  await begin(table);
  for (const letter of "abcd") await ana.run("wrongturn village", { detail: letter.repeat(1500) });
  table.faults.refuse(channelPost, { status: 403, code: 50001, ...ALWAYS });
  const { messages } = await ana.run("game table");
  expect(messages.length).toBeGreaterThan(1);
  expect(messages.at(-1).buttons).toContain(en("wrongturn-button-words"));
});
