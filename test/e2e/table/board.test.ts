import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  act,
  column,
  HOUR,
  heard,
  MINUTE,
  narrate,
  startRound,
  startStory,
  untilNothingIsUnsent,
} from "../faults/scenes.ts";

/** A call by post has a button of its own. */
const hasControls = ({ buttons, menus }) => [...buttons, ...menus].some((label) => label !== en("button-catch-up"));
const rateLimited = (table) => table.requests.filter(({ path }) => path.startsWith("/channels/"));

async function expectOneBoard(table) {
  await until(() => table.messages().filter(hasControls).length === 1);
  expect(table.messages().filter(hasControls)[0].id).toBe(table.latest().id);
}

test("older messages keep only their story, at no cost against the rate limit", async () => {
  const { table, ana, bo } = await startStory();
  for (const line of [1, 2]) await narrate(ana, line);
  await bo.run("game table");
  await narrate(ana, 3);
  await expectOneBoard(table);
  expect(heard(table)).toEqual([1, 2, 3]);
  expect(table.messages()).toHaveLength(4);
  expect(rateLimited(table)).toEqual([]);
});

test("a board is tidied after days, a restart and an outage, and play goes on meanwhile", async () => {
  const { table, ana } = await startStory();
  await narrate(ana, 1);
  await table.advance(48 * HOUR);
  const outage = table.faults.serverError(requests.channelEdit, ALWAYS);
  await narrate(ana, 2);
  await until(() => outage.hits && column(table, "SELECT step FROM old_boards").length === 1);
  await table.bot.kill();
  outage.clear();
  await table.bot.start();
  await expectOneBoard(table);
  await narrate(ana, 3);
  await expectOneBoard(table);
  expect(heard(table)).toEqual([1, 2, 3]);
});

test("the next game's lobby takes the buttons off the last one's ending, and stays below a late epilogue", async () => {
  const { table, ana } = await startTable();
  await ana.run("wrongturn start");
  await ana.run("game end");
  await ana.press(en("button-end-now"));
  await ana.press(en("button-again"));
  await ana.run("game epilogue", { text: "And so to bed." });
  await untilNothingIsUnsent(table);
  await expectOneBoard(table);
  expect(table.latest().buttons).toContain(en("wrongturn-button-begin"));
});

test("a press on a board that has just been retired still counts", async () => {
  const { table, ana, bo, cy } = await startRound();
  const { message } = await act(bo);
  await narrate(ana, 2);
  await expectOneBoard(table);
  expect((await cy.press(en("wildpath-button-react"), { on: message, stale: true })).text).toContain("fails");
  await expectOneBoard(table);
});

test("a board that the bot posted by itself is tidied by the token of a press on it", async () => {
  const { table, ana, bo, cy } = await startRound();
  await act(bo);
  await ana.run("game pause");
  await ana.press(en("button-more"));
  await ana.press(en("button-resume"));
  await expectOneBoard(table);
  const before = rateLimited(table).length;
  await cy.press(en("wildpath-button-react"), { on: table.latest() });
  await expectOneBoard(table);
  expect(rateLimited(table)).toHaveLength(before);
});

test("a press that is answered in private brings a token that edits its board", async () => {
  const { table, ana, bo, cy, di } = await startStory();
  for (const one of [bo, cy, di])
    await one.run("wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
  await ana.run("game pace", { window: "off" });
  await ana.run("director begin");
  await table.advance(16 * MINUTE);
  const before = rateLimited(table).length;
  for (const one of [bo, cy]) {
    expect(await one.press(en("wildpath-button-roll"))).toMatchObject({
      ephemeral: true,
      text: expect.stringContaining("Your dice"),
    });
    await table.rest();
  }
  expect(table.latest().edited).toBe(true);
  expect(
    rateLimited(table)
      .slice(before)
      .filter(({ method }) => method === "PATCH"),
  ).toEqual([]);
});

test("in live play someone who has just moved is not pinged, and an edit keeps the mention of one who was", async () => {
  const { table, ana, bo, cy } = await startRound();
  await ana.run("game pace", { window: "5m" });
  await table.advance(2 * MINUTE);
  await narrate(ana, 2);
  await act(bo);
  expect(table.latest().pinged).toEqual(["Cy"]);
  await ana.press(en("wildpath-button-done"));
  await table.rest();
  expect(table.latest()).toMatchObject({ edited: true, mentions: ["Cy"] });
  expect(cy.pings().at(-1).id).toBe(table.latest().id);
});

test("by post, a call and a reminder reach a phone as text, and go once they are answered", async () => {
  const { table, ana, bo, cy } = await startRound();
  await ana.run("game pace", { mode: "post" });
  await act(bo);
  await untilNothingIsUnsent(table);
  expect(cy.notifications().at(-1)).toMatch(/@Cy.* your move in Wildpath/);
  await narrate(ana, 2);
  await expectOneBoard(table);
  expect(table.messages().filter(({ mentions }) => mentions.includes("Cy"))).toHaveLength(1);

  await table.advance(6 * HOUR + MINUTE);
  await untilNothingIsUnsent(table);
  expect(cy.notifications().at(-1)).toMatch(/nudge for .*@Cy/);
  await ana.run("game end");
  await ana.press(en("button-end-now"));
  await until(() => !/your move|nudge/.test(table.transcript()));
  await expectOneBoard(table);
});

test("a private menu redraws itself and works twice, also after a refusal", async () => {
  const { table, ana, bo } = await startStory();
  await bo.run("wildpath join", { name: "Brin", ability1: "strong", ability2: "swift" });
  await ana.run("game pace");
  expect((await ana.choose(en("pace-window-menu"), en("window-1m"))).message.text).toContain(
    "Live, 1 minute to answer",
  );
  await ana.run("game pace", { window: "5m" });
  await ana.choose(en("pace-window-menu"), en("window-1m"));
  await until(() => table.transcript().match(/1 minute to answer/g).length === 2);

  await ana.run("game host", { player: bo });
  for (let times = 0; times < 2; times++)
    expect((await ana.choose(en("pace-menu"), en("pace-name-voice"))).refused).toBe(true);
});

test("each opening of a form has its own id", async () => {
  const { table, bo } = await startStory();
  for (let times = 0; times < 2; times++) await bo.press(en("wildpath-button-join"));
  const ids = table.requests.filter(({ body }) => body?.type === 9).map(({ body }) => body.data.custom_id);
  expect(new Set(ids).size).toBe(2);
});
