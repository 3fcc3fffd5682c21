import { expect, test } from "vitest";
import { begin, deal, done, judge, visit, wordsOf } from "../games/wrongturn/playing.ts";
import { everyByteIn } from "../store/folder.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";

const MESSAGE_CONTENT = 1 << 19;

async function tableWithChat() {
  const people = await startTable({ start: false });
  people.table.portal.flags = MESSAGE_CONTENT;
  await people.table.bot.start();
  return people;
}

async function toggleComputer(table, player) {
  await done(table.people[0].run("game computer", { player }));
  await table.advance(2000);
  await table.rest();
}

const recapFor = async (person) => (await person.run("game recap", { as: "record" })).files.map(({ text }) => text);
/** The name above the first line that has these words, in a transcript or a recap. */
function speakerOf(words, text) {
  const before = text.slice(0, text.indexOf(words)).replace(/alt="[^"]*"/g, "");
  return text.includes(words) && before.match(/(🤖 )?\b(Bo|Cy|Old Grizzle)\b/g).at(-1);
}

test("each line is its speaker's, while the computer stands in and after the seat is given back", async () => {
  const { table, ana, bo, cy } = await tableWithChat();
  await deal(table, "+2, -2");
  await visit(table, bo);
  await bo.say("Mind the step");
  await done(bo.run("wrongturn offer", { text: "A brave turnip" }));
  await toggleComputer(table, bo);
  await judge(ana, undefined, "accept");

  await visit(table, cy);
  await toggleComputer(table, cy);
  const pitched = "Never stocked it";
  await toggleComputer(table, cy);
  await judge(ana, undefined, "decline");
  await table.rest();

  const speakers = (text) => ["A brave turnip", pitched].map((words) => speakerOf(words, text));
  expect(speakers(table.transcript())).toEqual(["Bo", "🤖 Cy"]);
  for (const text of await recapFor(ana)) {
    expect([speakerOf("Mind the step", text), ...speakers(text)]).toEqual(["Bo", "Bo", "🤖 Cy"]);
  }
  await done(ana.press(en("wrongturn-button-reveal")));
  expect(table.latest().text).toMatch(/^🐳 Bo's answer to .*\n.*A brave turnip/m);
  await done(ana.press(en("wrongturn-button-next-card")));
  expect(table.latest().text).toContain("🤖 Cy's answer to");
});

test("a computer that stands in after the sale invents no goods", async () => {
  const { table, ana, bo } = await startTable();
  await deal(table);
  await visit(table, bo);
  await done(ana.press(en("wrongturn-button-accept")));
  await toggleComputer(table, bo);
  expect(table.transcript()).not.toContain("BOBERRY");
  expect(table.latest().buttons).toContain(en("wrongturn-button-guess"));
});

test("what a proxy bot posts under a shopkeeper's name is that NPC's, until they are erased", async () => {
  const { table, ana, bo, cy } = await tableWithChat();
  await begin(table);
  await bo.press(en("wrongturn-button-words"));
  const refused = await bo.submit({ ...wordsOf(bo), shopkeeper: "cy" });
  expect(refused.text).toContain("Cy already goes by that name");
  await bo.press(en("button-edit-again"));
  await done(bo.submit({ shopkeeper: "Old Grizzle" }));
  await done(cy.run("wrongturn words", wordsOf(cy)));

  await visit(table, bo);
  await bo.say("One moment");
  const line = await bo.sayAs("Old Grizzle | he/him", "Mind the eels");
  await done(ana.addToStory(line));
  await bo.sayAs("Old Grizzle", "They bite");
  await judge(ana, undefined, "accept");
  await visit(table, cy);
  await cy.sayAs("Nan Pickle", "Wipe your feet");
  await cy.press(en("wrongturn-button-offer"));
  await done(cy.submit({ text: "A mat", shopkeeper: "Nan Pickle" }));
  for (const text of await recapFor(ana)) {
    const speakers = ["One moment", "Mind the eels", "They bite"].map((words) => speakerOf(words, text));
    expect(speakers).toEqual(["Bo", "Old Grizzle", "Old Grizzle"]);
    expect(text).toMatch(/Cy, as Nan Pickle.*Wipe your feet/s);
  }

  await bo.run("game forget");
  await done(bo.press(en("button-erase")));
  await until(() => !everyByteIn(table.folder).includes("Grizzle"));
  for (const text of await recapFor(ana)) expect(text).not.toMatch(/Grizzle|eels|bite/);
});

test("a pitch made in chat becomes the offer, and the book has it once", async () => {
  const { table, ana, bo } = await tableWithChat();
  await deal(table);
  await visit(table, bo);
  await bo.addToStory(await bo.say("Try this brave turnip"));
  await done(bo.press(en("wrongturn-button-line-as-offer")));
  await table.rest();
  expect(table.latest().text).toContain("Try this brave turnip");
  for (const text of await recapFor(ana)) expect(text.match(/brave turnip/g)).toHaveLength(1);
});
