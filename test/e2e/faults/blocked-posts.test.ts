import { expect, test } from "vitest";
import { begin } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { requests, startTable, until } from "../../support/index.ts";
import {
  ALWAYS,
  heard,
  MINUTE,
  narrate,
  startStory,
  stored,
  UNANSWERED,
  untilHeard,
  untilNothingIsUnsent,
} from "./scenes.ts";

const EPHEMERAL = 64;

function blockWord(table, word) {
  const says = ({ body }) => JSON.stringify(body ?? "").includes(word) && !((body.data ?? body).flags & EPHEMERAL);
  return table.faults.refuse(says, { status: 400, code: 240000, ...ALWAYS });
}

test("a move whose words Discord's link filter blocks stands, and is told without them", async () => {
  const { table, ana } = await startStory();
  blockWord(table, "line-1");
  const { text, buttons } = await narrate(ana, 1);
  expect(text).toContain("wouldn't let me show");
  expect(buttons).toContain(en("wildpath-button-join"));
  await narrate(ana, 2);
  expect([stored(table), heard(table)]).toEqual([[1, 2], [2]]);
});

test("when Discord's link filter blocks a name in the prompt, each player still finds their buttons", async () => {
  const { table, ana } = await startTable();
  await ana.run("wrongturn start");
  const rude = table.addPerson("Scunthorpe");
  blockWord(table, "Scunthorpe");
  expect((await rude.press(en("wrongturn-button-join"))).text).toContain("wouldn't let me show");
  expect((await ana.press(en("button-sheet"))).buttons).toContain(en("wrongturn-button-begin"));
});

test("when Discord's link filter blocks a later page, the pages before it are left alone and the buttons follow", async () => {
  const { table, ana } = await startTable();
  await begin(table);
  for (const letter of "abcd") await ana.run("wrongturn village", { detail: letter.repeat(1500) });
  const before = table.messages().length;
  blockWord(table, "dddd");
  table.faults.refuse(requests.callback, { status: 404, code: 10062 });
  await ana.run("game table", {}, UNANSWERED);
  await until(() => table.messages().length > before);
  await untilNothingIsUnsent(table);
  expect(table.messages()[before].text).toContain("aaaa");
  expect(table.latest()).toMatchObject({
    text: expect.stringContaining("wouldn't let me show"),
    buttons: expect.arrayContaining([en("wrongturn-button-words")]),
  });
});

test("what Discord's link filter did to one move is not held against the next", async () => {
  const { table, ana, bo } = await startStory();
  const block = blockWord(table, "Scunthorpe");
  const outage = table.faults.serverError(requests.channelPost, ALWAYS);
  await bo.run("wildpath join", { name: "Scunthorpe", ability1: "strong", ability2: "swift" });
  await until(() => outage.hits);
  block.clear();
  await narrate(ana, 1);
  outage.clear();
  await table.advance(MINUTE);
  await untilHeard(table, 1);
  expect(heard(table)).toEqual([1]);
});
