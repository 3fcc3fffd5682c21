import { expect, test } from "vitest";
import { repliesToDeleted } from "../../../src/practice/stand-in/messages.ts";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  act,
  column,
  HOUR,
  narrate,
  requestsTo,
  startRound,
  startStory,
  UNANSWERED,
  untilHeard,
  untilNothingIsUnsent,
} from "./scenes.ts";

const boards = (table) => table.messages().filter(({ buttons }) => buttons.length > 0);
const orphans = (table) => table.channel.messages.filter((it) => !it.onlyFor && repliesToDeleted(it));

test.each([
  ["by post", (ana) => ana.run("game pace", { mode: "post" }), () => {}],
  ["under an overview", () => {}, (ana) => ana.run("game table")],
])("a press on a board that stands alone %s leaves no reply to a deleted message", async (_, before, after) => {
  const { table, ana, bo, cy } = await startRound();
  await before(ana);
  await act(bo);
  await after(ana);
  await untilNothingIsUnsent(table);
  const pressed = table.latest();
  await cy.press(en("wildpath-button-say"), { on: pressed });
  expect((await cy.submit({ text: "line-2" })).seen).toContain("line-2");
  await until(() => pressed.live.deleted);
  expect(orphans(table)).toEqual([]);
});

test("nor does a form that was open while its board was deleted", async () => {
  const { table, ana, bo } = await startRound();
  const { message } = await ana.run("game table");
  await bo.press(en("wildpath-button-say"), { on: message });
  await narrate(ana, 1);
  await until(() => message.live.deleted);
  await bo.submit({ text: "line-2" });
  await untilHeard(table, 2);
  expect(orphans(table)).toEqual([]);
});

test("while the bot's own requests are piling up, such a press is answered by a reply all the same", async () => {
  const { table, ana, bo, cy } = await startRound();
  await act(bo);
  table.expectProblem(/was deleted/);
  const hurried = { ...UNANSWERED, settle: false };
  const { message } = await ana.run("game table");
  const pile = table.faults.hold(requests.channelPost, ALWAYS);
  const late = table.faults.refuse(requests.callback, { status: 404, code: 10062, times: 25 });
  for (let count = 0; count < 25; count++) {
    const stranger = table.addPerson("Di").in(table.addChannel("busy"));
    await stranger.run("wrongturn start", {}, hurried);
  }
  await until(() => late.hits === 25 && pile.hits === 25);
  await cy.press(en("wildpath-button-say"), { on: message, settle: false });
  await cy.submit({ text: "line-2" }, { settle: false });
  await untilHeard(table, 2);
  expect(table.latest().origin.user).toBe("Cy");
  pile.release();
});

test("a press on a board under a story is answered by a reply, which names who pressed", async () => {
  const { table, bo, cy } = await startRound();
  await act(bo);
  await cy.press(en("wildpath-button-say"));
  await cy.submit({ text: "line-2" });
  expect(table.latest().origin.user).toBe("Cy");
});

test.each([
  ["the bot's own token", () => {}],
  ["the token of a press", (person) => person.press(en("wrongturn-button-join"))],
])("when an old board may be edited no more by %s, it is posted anew without a wait", async (_, first) => {
  const { table, ana } = await startTable();
  await ana.run("wrongturn start");
  await table.advance(2 * HOUR);
  await first(table.people[1]);
  const old = table.latest();
  for (const person of table.people.slice(2, 6)) {
    await person.run("wrongturn join");
    await table.advance(300);
    expect(table.latest().text).toContain(person.name);
  }
  expect(table.requests.map(({ code }) => code)).toContain(30046);
  expect(table.latest().id).not.toBe(old.id);

  await table.advance(7000);
  await until(() => boards(table).length === 1);
});

/** Discord takes a reply, and the bot is killed before it hears so. */
async function doublePost(table, post) {
  const fault = table.faults.inject(requests.callback, async (perform) => {
    perform();
    await table.bot.kill();
    return "reset";
  });
  await post({ ...UNANSWERED, settle: false });
  await until(() => fault.hits && !table.bot.running);
  await table.bot.start();
  await untilNothingIsUnsent(table);
  await until(() => column(table, "SELECT 1 FROM old_boards").length === 0);
  expect(boards(table)).toHaveLength(2);
  return boards(table);
}

test("a post that a kill doubled loses its buttons at the first press, and keeps its words and face", async () => {
  const { table, bo, cy } = await startRound();
  const [first, second] = await doublePost(table, (how) => bo.run("wildpath say", { text: "line-1" }, how));
  await cy.press(en("button-sheet"), { on: first });
  await until(() => boards(table).length === 1);
  expect(boards(table)[0].id).toBe(second.id);
  expect(table.messages().at(-2)).toMatchObject({ id: first.id, text: "🦊 Brin\nline-1" });
});

test("a move made on a doubled post counts, and leaves one board", async () => {
  const { table, ana, bo, cy } = await startRound();
  await ana.run("game pace", { window: "off" });
  await act(bo);
  await untilNothingIsUnsent(table);
  const [first] = await doublePost(table, (how) => ana.run("game table", {}, how));
  await cy.press(en("wildpath-button-react"), { on: first });
  await until(() => boards(table).length === 1);
  expect(table.latest().text).toContain("The attempt fails");
  expect(orphans(table)).toEqual([]);
});

test("a late press on a board that was tidied costs no request", async () => {
  const { table, ana, bo } = await startStory();
  const { message } = await narrate(ana, 1);
  await narrate(ana, 2);
  await until(() => boards(table).length === 1);
  await bo.press(en("button-more"), { on: message, stale: true });
  await table.rest();
  expect(requestsTo(table, requests.channelEdit)).toEqual([]);
});
