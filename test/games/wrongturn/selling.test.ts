import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { ana, bo, buttonsOf, cy, dealt, directTables, textOf } from "../../table/direct.ts";

const AS_OFFER = en("wrongturn-button-line-as-offer");

function inBosShop() {
  const tables = dealt(directTables(), [ana, bo, cy]);
  tables.run(ana, "wrongturn visit", { npc: bo });
  return { tables, channel: tables.channel("1") };
}

function addToStory(tables, person, author, proxied = false) {
  const line = { messageId: "900", saidAt: tables.clock.now, text: "Try this brave turnip.", author, proxied };
  return tables.ask(person, { kind: "save-line", ...line });
}

const timesInBook = async (tables) =>
  (await tables.fileText(tables.run(ana, "game recap"))).split("brave turnip").length - 1;

test("a seller's nudges each name their word, and twelve in a row differ", () => {
  const { tables, channel } = inBosShop();
  const word = tables.tableIn().state.phase.visits[0].word.text;
  let sheet = tables.run(bo, "game me");
  const nudges = Array.from({ length: 12 }, (_, at) => {
    sheet = channel.tap(bo, sheet, at ? "Another nudge" : "Give me a nudge");
    return textOf(sheet).match(/💡.*/)[0];
  });
  expect(new Set(nudges.filter((nudge) => nudge.includes(word))).size).toBe(12);
  expect(textOf(channel.press(ana, "nudge"))).not.toContain("💡");
});

test("a seller's chat line becomes their offer, and is in the book once, even after an undo", async () => {
  const { tables, channel } = inBosShop();
  channel.tap(bo, addToStory(tables, bo, bo), AS_OFFER);
  expect(tables.tableIn().state.phase.visits[0].offer.text).toBe("Try this brave turnip.");
  expect(await timesInBook(tables)).toBe(1);
  expect(textOf(addToStory(tables, bo, bo))).not.toContain(AS_OFFER);
  tables.run(ana, "game undo");
  expect(tables.tableIn().state.phase.visits[0].offer).toBe(null);
  expect(await timesInBook(tables)).toBe(1);
});

test("so does their proxy's line", () => {
  const tables = directTables();
  const channel = tables.channel("1");
  dealt(tables, [ana, bo, cy]).run(ana, "wrongturn visit", { npc: bo });
  channel.submit(bo, channel.press(bo, "offer"), { text: "Soup", shopkeeper: "Old Grizzle" });
  channel.tap(bo, addToStory(tables, bo, { id: "5", name: "Old Grizzle" }, true), AS_OFFER);
  expect(tables.tableIn().state.phase.visits[0].offer.text).toBe("Try this brave turnip.");
});

test.each([
  ["someone else's line", bo, cy],
  ["the seller's line, to someone else", cy, bo],
  ["a line of an NPC who has not been visited", cy, cy],
])("%s is only saved", (_, person, author) => {
  const { tables, channel } = inBosShop();
  expect(buttonsOf(addToStory(tables, person, author)).map(({ label }) => label)).toEqual([en("button-take-out")]);
  channel.press(person, "game.use-line", "900");
  expect(tables.tableIn().state.phase.visits[0].offer).toBe(null);
});

test("Wrongturn alone has three shops, and ten games in a channel repeat none", () => {
  const tables = directTables();
  const words = [];
  const { press } = tables;
  for (let game = 0; game < 10; game++) {
    press(ana, "home.alone", "wrongturn");
    const phase = () => tables.tableIn().state.phase;
    while (phase().name === "hat" && tables.wait());
    for (const { seat } of phase().cards) {
      press(ana, "visit", phase().moment, seat);
      press(ana, "no-guess", phase().moment);
      press(ana, "decline", phase().moment);
    }
    words.push(...phase().visits.map(({ word }) => word.id));
    tables.run(ana, "wrongturn reveal");
    tables.posts();
  }
  expect(new Set(words).size).toBe(30);
});
