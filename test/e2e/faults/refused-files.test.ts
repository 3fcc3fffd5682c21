import sharp from "sharp";
import { expect, test } from "vitest";
import { done, inPlay, letPass, onTheIsland } from "../../games/wildpath/playing.ts";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  column,
  heard,
  MINUTE,
  narrate,
  startStory,
  UNANSWERED,
  untilHeard,
  untilNothingIsUnsent,
} from "./scenes.ts";

const hasFiles = ({ uploads }) => uploads.length > 0;
const refusals = (table) => table.requests.filter(({ status }) => status >= 400).length;
const say = (person, text) => person.run("wildpath say", { text });

/** These people have portraits, so that their lines carry files. */
async function withPortraits(table, ...people) {
  await inPlay(table);
  await givePortraits(table, ...people);
}

async function givePortraits(table, ...people) {
  for (const [at, person] of people.entries()) {
    const data = await sharp({ create: { width: 64 + at, height: 64, channels: 3, background: "pink" } })
      .png()
      .toBuffer();
    await person.run("wildpath portrait", { picture: { name: "me.png", data } });
    await until(() => column(table, "SELECT id FROM pictures").length > at);
  }
  await table.rest();
}

const RESTRICTIONS = [
  ["the server's uploads are limited", (table) => table.restrictions.uploadsLimited.add(table.guild)],
  ["every file is called explicit", (table) => Object.assign(table.restrictions, { isExplicit: () => true })],
  ["files get a code that is new", (table) => table.faults.refuse(hasFiles, { status: 400, code: 49999, ...ALWAYS })],
];

test.each(RESTRICTIONS)("when %s, replies, sheets, posts, edits and tidying all go in text", async (_, restrict) => {
  const { table, ana, bo, cy } = await startTable();
  await withPortraits(table, bo, cy);
  await say(bo, "Before.");
  restrict(table);
  expect(await bo.run("game me")).toMatchObject({ refused: false, text: expect.stringContaining("Brak") });
  expect(await say(cy, "Who goes there?")).toMatchObject({
    ephemeral: false,
    faces: [],
    text: expect.stringMatching(/Cora\nWho goes/),
  });
  await done(bo.run("wildpath act", { text: "I swing.", target: "Cora" }));
  await done(ana.press(en("wildpath-button-pass")));
  await letPass(table, 31_000);
  await cy.press(en("wildpath-button-act"), { on: (await cy.run("game me")).message });
  await cy.submit({ text: "From my sheet." });
  await untilNothingIsUnsent(table);
  await until(() => table.messages().filter(({ buttons }) => buttons.length > 0).length === 1);
  expect(table.transcript()).toMatch(
    /Before[\s\S]*Who goes[\s\S]*I swing[\s\S]*The attempt succeeds[\s\S]*From my sheet/,
  );
  expect(table.bot.logs.map(({ msg }) => msg)).toContain("a message went without its files");
});

test("a server that takes no files is not asked again for ten minutes, and then gets its faces back", async () => {
  const { table, bo } = await startTable();
  await withPortraits(table, bo);
  table.restrictions.uploadsLimited.add(table.guild);
  for (const line of ["One.", "Two.", "Three."]) await say(bo, line);
  expect(refusals(table)).toBe(1);
  table.restrictions.uploadsLimited.clear();
  await table.advance(11 * MINUTE);
  expect((await say(bo, "Four.")).faces).toHaveLength(1);
});

test("one picture that Discord calls explicit costs nobody else their face", async () => {
  const { table, bo, cy } = await startTable();
  await withPortraits(table, bo, cy);
  table.restrictions.isExplicit = ({ filename }) => filename === "picture-1.webp";
  expect(await say(bo, "Mine.")).toMatchObject({ ephemeral: false, faces: [] });
  expect((await say(cy, "And mine.")).faces).toHaveLength(1);
});

test("a book that Discord will not take says so, and can be read on the spot", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table);
  await say(bo, "Quokka!");
  table.restrictions.uploadsLimited.add(table.guild);
  await ana.run("game recap");
  await until(() => /⚠️ Discord wouldn't take the book/.test(ana.transcript()));
  await ana.press(en("button-read"));
  await until(() => /Quokka![\s\S]*Page 1/.test(ana.messages().at(-1).text));
});

test("a copy of someone's data that the server will not take says how to get it, and that works", async () => {
  const { table, bo } = await startTable();
  table.restrictions.uploadsLimited.add(table.guild);
  for (const person of [bo, bo.inDm()]) {
    await person.run("byways");
    await person.press(en("button-my-settings"));
    await person.press(en("button-my-data"));
  }
  await until(() => bo.dms().some(({ files }) => files.length > 0));
  expect(bo.messages().at(-1).text).toMatch(/^⚠️ .*in a DM with me/);
});

test("a sheet keeps its face when a choice from its menu is refused", async () => {
  const { table, ana, bo } = await startTable();
  await onTheIsland(table, [bo]);
  await givePortraits(table, bo);
  const { message } = await bo.run("game me");
  // Or the sheet would redraw itself, and lose its menu, as the game ends.
  await table.bot.restart();
  await ana.run("game end");
  await ana.press(en("button-end-now"));
  await done(ana.run("wrongturn start"));
  const answer = await bo.choose(message.menus[0].placeholder, /Cora/, { on: message, stale: true });
  expect([answer.refused, answer.message.id, answer.message.faces.length]).toEqual([true, message.id, 1]);
});

test("words that Discord refuses with a code that is new do not hold up the moves behind them", async () => {
  const { table, ana } = await startStory();
  const says = ({ body }) => JSON.stringify(body ?? "").includes("line-1");
  table.faults.refuse(says, { status: 400, code: 49999, ...ALWAYS });
  expect((await narrate(ana, 1)).text).toContain("wouldn't let me show");
  await narrate(ana, 2);
  expect(heard(table)).toEqual([2]);
});

test("a refusal of every message for a while costs no move its story", async () => {
  const { table, ana } = await startStory();
  const refusal = table.faults.refuse(requests.any, { status: 400, code: 240000, ...ALWAYS });
  await narrate(ana, 1, UNANSWERED);
  await until(() => refusal.hits > 3);
  await table.settle();
  refusal.clear();
  await table.advance(MINUTE);
  await untilHeard(table, 1);
});
