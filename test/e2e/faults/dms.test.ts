import { expect, test } from "vitest";
import { done, inPlay } from "../../games/wildpath/playing.ts";
import { deal, visit } from "../../games/wrongturn/playing.ts";
import { everyByteIn } from "../../store/folder.ts";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import { ALWAYS, change, column, HOUR, MINUTE, requestsTo, untilNothingIsUnsent } from "./scenes.ts";

const CLOSED = "can't send you DMs";
const opened = (table) => requestsTo(table, requests.openDm).map(({ body }) => body.recipient_id);
const whisper = (from, to, text) => done(from.run("wildpath whisper", { to, text }));

test("closed DMs are announced", async () => {
  const { table, cy } = await startTable();
  cy.closeDms();
  await deal(table);
  await until(() => table.transcript().includes(CLOSED));
});

test("a quarantine is one error with advice, blames no player, and loses no DM", async () => {
  const { table, bo, cy } = await startTable();
  table.expectProblem(/quarantined/);
  table.restrictions.quarantined = true;
  await deal(table);
  await table.advance(MINUTE);
  await table.rest();
  expect(table.transcript()).not.toContain(CLOSED);
  expect(table.bot.logs.filter(({ level }) => level >= 50)).toMatchObject([
    { msg: expect.stringMatching(/quarantined.*appeal/), err: { code: 20026 } },
  ]);

  table.restrictions.quarantined = false;
  await table.advance(HOUR);
  await until(() => [bo, cy].every((npc) => npc.dms()[0].text.includes("Your number")));
});

test("a DM that is blocked for its words points to the table, and the next arrives", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table);
  const toBo = ({ path, body }) => path.includes(bo.user.dm?.id) && JSON.stringify(body).includes("Quokka");
  table.faults.refuse(toBo, { status: 400, code: 240000, ...ALWAYS });
  for (const text of ["Quokka", "Wombat"]) await whisper(ana, "Brak", text);
  await untilNothingIsUnsent(table);
  expect(bo.dms().map(({ text }) => /couldn't send here|Wombat/.exec(text)?.[0])).toEqual([
    "couldn't send here",
    "Wombat",
  ]);
  expect(table.transcript()).not.toContain(CLOSED);
});

test("a DM that cannot be drawn is logged without its words, and holds up no other", async () => {
  const { table, ana, bo } = await startTable();
  table.expectProblem(/a DM could not be drawn/);
  await inPlay(table);
  const outage = table.faults.serverError(requests.openDm, ALWAYS);
  for (const text of ["Quokka", "Wombat"]) await whisper(ana, "Brak", text);
  await table.bot.kill();
  change(table, "UPDATE dms SET secrets = 'Quokka' WHERE instr(secrets, 'Quokka')");
  outage.clear();
  await table.bot.start();
  await until(() => bo.dms().at(-1).text.includes("Wombat"));
  expect(bo.dms()[0].text).toContain("couldn't send here");
  expect(table.bot.output.join()).not.toContain("Quokka");
});

test("a person's DM is opened once, and not again after a restart", async () => {
  const { table, bo, cy } = await startTable();
  await deal(table);
  await untilNothingIsUnsent(table);
  await table.bot.restart();
  await visit(table, bo);
  await until(() => bo.dms().length === 2);
  expect(opened(table).sort()).toEqual([bo.id, cy.id]);
});

test("a stored DM channel that Discord does not know is opened again", async () => {
  const { table, bo } = await startTable();
  await deal(table);
  await untilNothingIsUnsent(table);
  change(table, "UPDATE dm_channels SET channel_id = '100000000000000009'");
  await visit(table, bo);
  await table.advance(MINUTE);
  await until(() => bo.dms().length === 2);
  expect(column(table, "SELECT channel_id FROM dm_channels")).toContain(bo.user.dm.id);
});

test("a secret goes before the receipts that were waiting", async () => {
  const { table, ana, bo, cy, di, ed } = await startTable();
  await inPlay(table, Array(4).fill("++++"));
  const outage = table.faults.serverError(requests.openDm, ALWAYS);
  // With no die to react by, a guard pays with an ability, and is told so.
  for (const [person, target] of [
    [cy, "Cora"],
    [di, "Dov"],
  ]) {
    await done(person.run("wildpath guard", { setting: "on" }));
    await done(bo.run("wildpath act", { target }));
  }
  await whisper(ana, "Elka", "Psst");
  await table.bot.kill();
  outage.clear();
  table.requests.length = 0;
  await table.bot.start();
  await untilNothingIsUnsent(table);
  expect(opened(table)).toEqual([ed, cy, di].map(({ id }) => id));
  expect(cy.dms()[0].text).toContain("Paid with");
});

test("the id of a DM is in its person's data, and is erased with them, also from a restored backup", async () => {
  const { table, bo, cy } = await startTable();
  await deal(table);
  await untilNothingIsUnsent(table);
  const runs = async (...args) => {
    const other = table.addBot();
    other.spawn({ args });
    expect((await other.exited()).code).toBe(0);
  };
  const stored = () => column(table, "SELECT user_id FROM dm_channels");
  await runs("backup", "before.db");
  await bo.run("byways");
  await bo.press(en("button-my-settings"));
  await bo.press(en("button-my-data"));
  await until(() => bo.messages().at(-1).files[0].text.includes(bo.user.dm.id));

  await bo.run("game forget");
  await bo.press(en("button-erase"));
  await table.rest();
  expect(stored()).toEqual([cy.id]);
  await table.bot.stop();
  await runs("restore", "before.db");
  expect(stored()).toEqual([cy.id]);
});

test("nothing is stored of someone who is erased while their DM is being opened", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table);
  const slow = table.faults.hold(requests.openDm);
  const hurried = { settle: false };
  await ana.run("wildpath whisper", { to: "Brak", text: "Psst" }, hurried);
  await until(() => slow.hits);
  await bo.run("game forget", {}, hurried);
  await bo.press(en("button-erase"), hurried);
  slow.release();
  await table.rest();
  expect([opened(table), bo.dms()]).toEqual([[bo.id], []]);
  expect(everyByteIn(table.folder)).not.toContain(bo.id);
});

test("the id of a DM goes with the last server that knew its person", async () => {
  const { table } = await startTable();
  await deal(table);
  await untilNothingIsUnsent(table);
  expect(column(table, "SELECT user_id FROM dm_channels")).toHaveLength(2);
  table.removeBot();
  for (const days of [1, 91, 1]) await table.advance(days * 24 * HOUR);
  await until(() => column(table, "SELECT id FROM games UNION SELECT user_id FROM dm_channels").length === 0);
});
