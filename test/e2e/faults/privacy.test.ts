import { expect, test } from "vitest";
import { done } from "../../games/wildpath/playing.ts";
import { begin, deal, visit } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  act,
  column,
  heard,
  MINUTE,
  narrate,
  startRound,
  UNANSWERED,
  untilHeard,
  untilNothingIsUnsent,
} from "./scenes.ts";

const { any, callback, channelPost } = requests;
const notices = (table) => table.messages().filter(({ text }) => text.includes("X-card"));

function expectNoTraceOf(table, { interaction }, since) {
  const { id, user } = interaction;
  expect(
    table
      .messages()
      .slice(since)
      .map(({ origin }) => origin?.user),
  ).not.toContain(user.name);
  expect(column(table, "SELECT interaction_id FROM steps")).not.toContain(id);
  expect(table.bot.output.join()).not.toMatch(new RegExp(`${id}|${user.id}|xcard`));
}

test("an X-card whose reply and first posts fail is still told, by nobody", async () => {
  const { table, cy } = await startTable();
  await begin(table);
  const since = table.messages().length;
  table.faults.serverError(callback, { times: 3 });
  table.faults.serverError(channelPost, { times: 2 });
  const asked = await cy.run("game xcard", {}, UNANSWERED);
  await until(() => notices(table).length);
  expect(notices(table).map(({ origin }) => origin)).toEqual([undefined]);
  expectNoTraceOf(table, asked, since);
});

test("an X-card that an outage held up is told before the resume that follows it", async () => {
  const { table, ana, cy } = await startTable();
  await begin(table);
  const outage = table.faults.serverError(channelPost, ALWAYS);
  await cy.run("game xcard");
  await until(() => outage.hits > 1);
  await ana.run("game resume");
  outage.clear();
  await table.advance(MINUTE);
  await untilNothingIsUnsent(table);
  expect(table.transcript()).toMatch(/X-card[\s\S]*Ana resumed/);
  expect(notices(table).map(({ origin }) => origin)).toEqual([undefined]);
});

test("where the bot may not post, an X-card pauses the game without travelling as anyone's reply", async () => {
  const { table, ana, bo, cy } = await startTable();
  await begin(table);
  const since = table.messages().length;
  table.denyBot(["SendMessages"]);
  await cy.press(en("button-more"));
  const asked = await cy.press(en("button-xcard"));
  await bo.run("game me");
  expect(table.messages()).toHaveLength(since);

  expect((await bo.run("game table")).text).toContain("someone asked to change the content");
  expect((await ana.run("game resume")).text).toContain("Ana resumed");
  expectNoTraceOf(table, asked, since);
});

test("where the bot may not post, nothing public travels with a command whose options are secret", async () => {
  const { table, ana, bo, cy } = await startTable();
  await begin(table);
  table.denyBot(["ViewChannel"]);
  await bo.run("wrongturn words", { word1: "coal", word2: "teapot" });
  await cy.run("wrongturn words", { word1: "two words", word2: "geese" });
  await cy.run("wrongturn words", { word1: "kettle", word2: "geese" });
  await ana.run("game table");
  await until(() => table.transcript().includes("The shops are open"));
  expect(JSON.stringify(table.messages())).not.toMatch(/coal|teapot|kettle|geese/);
});

test("what a channel has missed travels only with a public move", async () => {
  const { table, ana, cy } = await startRound();
  // Others could not load the private screen that a follow-up would be a reply to.
  const fromSheet = async (person, button, text) => {
    await person.press(en(button), { on: (await person.run("game me")).message });
    await done(person.submit({ text }));
  };
  const outage = table.faults.serverError(channelPost, ALWAYS);
  await fromSheet(ana, "wildpath-button-say", "line-1");
  await until(() => outage.hits > 1);
  for (const command of ["forget", "notify", "me", "help", "recap"]) await cy.run(`game ${command}`);
  await cy.press(en("button-more"));
  await cy.press(en("button-forget"));
  await fromSheet(cy, "wildpath-button-act", "line-2");
  await table.rest();
  expect(heard(table)).toEqual([]);

  await narrate(ana, 3);
  await untilHeard(table, 3);
  expect(heard(table)).toEqual([1, 2, 3]);
  expect(table.messages().filter(({ origin }) => origin?.user === "Cy" && origin.command?.includes("game"))).toEqual(
    [],
  );
});

test("an X-card whose notice cannot be posted says so to its player, and the table still sees the pause", async () => {
  const { table, cy } = await startTable();
  await begin(table);
  const since = table.messages().length;
  table.faults.refuse(channelPost, { status: 403, code: 50001, ...ALWAYS });
  const asked = await cy.run("game xcard");
  expect(asked.text).toContain("haven't been able to post the notice");
  await until(() => table.latest().text.includes("someone asked to change the content"));
  expectNoTraceOf(table, asked, since);
});

test("a member who may not write in the channel cannot have the bot write for them", async () => {
  const { table, bo, cy, di } = await startRound();
  await bo.press(en("button-sheet"));
  await bo.press(en("wildpath-button-say"));
  for (const one of [bo, cy, di]) one.deny(["SendMessages"]);
  expect((await bo.submit({ text: "line-7" })).text).toMatch(/^⚠️ .*Send Messages[\s\S]*line-7/);
  expect((await di.run("wildpath join", { name: "Zed", ability1: "strong", ability2: "swift" })).refused).toBe(true);
  expect((await act(bo)).refused).toBe(true);
  expect((await cy.press(en("wildpath-button-done"))).refused).toBe(false);
  expect(table.transcript()).not.toMatch(/line-|Zed/);
});

test("the log of a game full of failures holds no text, name, secret or token", async () => {
  const { table, ana, bo, cy } = await startTable({ env: { LOG_LEVEL: "trace" } });
  cy.closeDms();
  await deal(table);
  await visit(table, bo);
  const failures = [
    () => table.faults.serverError(any, { times: 5 }),
    () => table.faults.drop(any, { times: 5 }),
    () => table.faults.refuse(any, { status: 400, code: 240000, times: 2 }),
    () => table.faults.rateLimit(callback, { seconds: 20 }),
  ];
  for (const fail of failures) {
    const fault = fail();
    await ana.run("wrongturn village", { detail: "The well is haunted" }, UNANSWERED);
    await until(() => fault.hits === fault.times);
    await untilNothingIsUnsent(table);
  }
  table.faults.refuse(callback, { status: 404, code: 10062 });
  await bo.run("game me", {}, UNANSWERED);
  await until(() => table.bot.logs.some(({ msg }) => msg === "an answer failed"));

  const tokens = [table.standIn.token, ...table.standIn.discord.interactions.keys()];
  expect(table.bot.logs.filter(({ err }) => err).length).toBeGreaterThan(failures.length);
  expect(table.bot.output.join("\n")).not.toMatch(
    new RegExp(["haunted|berry|fish|\\B[-+]2\\b|\\bAna\\b", ...tokens].join("|")),
  );
});
