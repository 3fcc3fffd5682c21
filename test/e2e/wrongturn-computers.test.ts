import { expect, test } from "vitest";
import { WRITTEN_SHOPS } from "../../src/games/wrongturn/rules/written-shops.ts";
import { deal, done, visit } from "../games/wrongturn/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

async function wait(table, ms = 2000) {
  await table.advance(ms);
  await table.rest();
}

test("Try it alone: the second tap's board offers the first move, and buttons lead on to the end, through a restart", async () => {
  const { table, ana } = await startTable();
  await ana.run("byways");
  await done(ana.press(en("button-alone", { game: "Wrongturn" })));
  await wait(table);
  expect(table.latest().text).toContain("You are the hero");

  await done(ana.press(en("wrongturn-button-visit", { npc: /🤖.+/ })));
  expect(table.latest().buttons).not.toContain(en("wrongturn-button-accept"));
  await table.bot.restart();
  await wait(table);
  expect(table.latest().text).toContain("Clues are free");
  const shop = WRITTEN_SHOPS.find(({ id }) => table.latest().text.includes(en(`${id}.place`)));
  await done(ana.press(en("wrongturn-button-clue", { clue: 1 })));
  await done(ana.press(en("wrongturn-button-clue", { clue: 2 })));
  for (const part of ["place", "clue-1", "clue-2"]) expect(table.latest().text).toContain(en(`${shop.id}.${part}`));
  expect((await ana.press(en("wrongturn-button-guess"))).form.text).toContain(en(`${shop.id}.clue-2`));
  await done(ana.submit({ word: en(`${shop.id}.also`).split(",")[0] }));
  expect(table.latest().text).toContain(`Right! The word was ${en(shop.id)}`);
  await done(ana.press(en("wrongturn-button-accept")));

  for (const _ of ["second", "third"]) {
    await done(ana.press(en("wrongturn-button-visit", { npc: /🤖.+/ })));
    await wait(table);
    await done(ana.press(en("wrongturn-button-no-guess")));
    await done(ana.press(en("wrongturn-button-decline")));
  }
  for (const id of ["reveal", "next-card", "next-card"]) await done(ana.press(en(`wrongturn-button-${id}`)));
  expect(table.latest().text).toMatch(/Total: .*The last word is yours/s);
  await done(ana.press(en("button-again")));
  expect(table.latest().text).toMatch(/Ana sets off again.*The tally after 1 game.*Adventurer: Ana/s);
});

test("a computer's move that is undone is not at once made again", async () => {
  const { table, ana, bo } = await startTable();
  await done(ana.run("wrongturn start"));
  await done(ana.run("wrongturn join", { role: "adventurer" }));
  await done(bo.run("wrongturn join"));
  await done(ana.press(en("button-add-computer")));
  await done(ana.press(en("wrongturn-button-begin")));
  await wait(table);
  await done(ana.run("game undo"));
  await wait(table, 10_000);
  await done(bo.run("wrongturn words", { word1: "coal", word2: "geese" }));
  await table.rest();
  // Had the computer written its words again, Bo's would have completed the deal.
  expect(table.latest().text).toContain("The computer players are thinking of words");
  await wait(table, 10_000);
  expect(table.latest().text).toContain("Where to first?");
});

test("the computer stands in for an NPC but not the Adventurer, and a move takes the seat back", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table);
  expect((await ana.run("game computer", { player: ana })).refused).toBe(true);
  await visit(table, bo);
  await done(ana.run("game computer", { player: bo }));
  await wait(table);
  expect(table.latest().text).toContain("🤖 Bo");
  expect(table.latest().text).toContain("a new secret word");
  await done(ana.run("wrongturn guess", { word: "kettle" }));
  await done(ana.press(en("wrongturn-button-accept")));
  await done(bo.run("wrongturn close-enough"));
  expect(table.transcript()).toContain("Bo takes the seat back");

  await visit(table, cy);
  await cy.press(en("button-sheet"));
  const redrawn = await done(cy.press(en("wrongturn-button-redraw")));
  expect([redrawn.ephemeral, redrawn.buttons.includes(en("wrongturn-button-redraw"))]).toEqual([true, false]);
  expect(redrawn.text).toMatch(/back in the hat.*Your word: /s);
  expect(table.transcript()).not.toContain("back in the hat");
});
