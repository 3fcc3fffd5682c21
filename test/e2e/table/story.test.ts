import { expect, test } from "vitest";
import { cardNumbersIn } from "../../games/wrongturn/leaks.ts";
import { begin, deal, done, judge, visit } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { startTable } from "../../support/index.ts";

const recapOf = async (person, options = {}) =>
  (await done(person.run("game recap", { as: "record", ...options }))).files[0];

test("mid-game, no recap, autocomplete or undo shows a secret", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await deal(table, "-3, +3");
  await visit(table, bo);
  await judge(ana, "kettle", "accept");
  await visit(table, cy, 2);
  await done(ana.run("wrongturn decline"));
  await done(ana.run("game undo"));
  await ana.run("game undo");

  const recap = await recapOf(di);
  expect(recap.text).toMatch(/Boberry[\s\S]*Ana calls on Cy[\s\S]*To be continued/);
  const suggested = await Promise.all([
    ana.autocomplete("wrongturn visit", "need"),
    di.autocomplete("game recap", "game"),
  ]);
  const shown = [recap.text, JSON.stringify(suggested.map(({ choices }) => choices)), ana.transcript()].join();
  expect(shown).not.toMatch(/Bofish|Cyberry|Cyfish|Total/);
  expect(cardNumbersIn(shown)).toEqual([]);
  expect(recap.text).not.toMatch(/[-+]3/);
});

test("saved lines go where they were said, and each recap holds one game only", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await deal(table);
  await visit(table, bo);
  const pitch = await bo.say("Swords? No. But *this* [goose](https://example.com) is <b>sharp</b>.");
  const heckle = await di.say("Boo!");
  await judge(ana, undefined, "accept");
  await visit(table, cy);

  expect((await cy.addToStory(pitch)).text).toContain("part of the story");
  expect((await ana.addToStory(pitch)).text).toContain("already in the story");
  expect((await ana.addToStory(heckle)).refused).toBe(true);
  expect((await di.addToStory(pitch)).refused).toBe(true);
  expect((await bo.run("game epilogue", { text: "Too soon." })).text).toMatch(/⚠️[\s\S]*Too soon\./);

  await judge(ana, undefined, "accept");
  const ending = await done(ana.run("wrongturn reveal"));
  expect(ending.buttons).toEqual(
    expect.arrayContaining([en("button-epilogue"), en("button-recap"), en("button-again")]),
  );
  await cy.press(en("button-epilogue"));
  await done(cy.submit({ text: "The goose retired." }));
  await done(bo.press(en("button-again")));
  await done(cy.run("game epilogue", { text: "One more goose." }));

  const first = await recapOf(di, { game: " 1 ", as: "story" });
  expect(first.name).toBe("wrongturn-1.md");
  expect((await recapOf(di, { game: "1" })).text).toContain("Total: 0");
  expect(first.text).toMatch(
    /calls on Bo[\s\S]*Swords\?[\s\S]*calls on Cy[\s\S]*The reckoning[\s\S]*## Epilogue[\s\S]*retired[\s\S]*One more/,
  );
  expect(first.text).toContain("> Swords? No. But *this* \\[goose\\](https\\://example.com) is \\<b>sharp\\</b>.");
  expect((await di.press(en("button-recap"), { on: ending.message, stale: true })).files[0]).toEqual(first);
  expect((await recapOf(di)).text).not.toMatch(/goose|Total/);
  expect((await di.run("game recap", { game: "9" })).text).toMatch(/⚠️.*1 to 2/);
});

test("the epilogue stops at sixty lines of 1,500 characters, and names the limit", async () => {
  const { table, ana, bo } = await startTable();
  await begin(table);
  await ana.run("game end");
  await ana.press(en("button-end-now"));
  const tooLong = await bo.run("game epilogue", { text: "*".repeat(1501) });
  expect(tooLong.text).toMatch(/⚠️.*1,500/);
  expect(tooLong.text).toContain("*".repeat(1501));
  for (let line = 0; line < 60; line++) await done(bo.run("game epilogue", { text: "|".repeat(1500) }));
  expect((await bo.run("game epilogue", { text: "More" })).text).toMatch(/⚠️.*60 lines/);
});

test("help opens at the current step, takes a topic as typed, and says how to be erased", async () => {
  const { table, bo, di } = await startTable();
  expect((await di.run("game help")).text).toMatch(/Welcome to Byways[\s\S]*\/wrongturn start[\s\S]*\/game forget/);
  await deal(table);
  await visit(table, bo);
  expect((await di.press(en("button-help"))).text).toContain("playing a visit");
  expect((await di.choose(en("help-menu"), en("help-topic-safety.title"))).text).toContain("/game xcard");
  expect((await di.run("game help", { topic: " PRIVACY" })).text).toContain("I store your Discord id");
  expect((await di.run("game help", { topic: "chess" })).refused).toBe(true);
});

test("the Recap button finds its own game after a server has been erased, and an erased game's finds none", async () => {
  const { table, ana, mod } = await startTable();
  const playAndEnd = async () => {
    await begin(table);
    await ana.run("game end");
    await ana.press(en("button-end-now"));
    return table.latest();
  };
  const erased = await playAndEnd();
  await mod.run("byways");
  await mod.press(en("button-server"));
  await mod.press(en("button-erase-server"));
  await mod.press(en("button-erase-server-now"));
  const first = await playAndEnd();
  await done(ana.run("wildpath start"));
  expect((await ana.press(en("button-recap"), { on: first, stale: true })).files[0].name).toBe("wrongturn-1.md");
  expect((await ana.press(en("button-recap"), { on: erased, stale: true })).text).toMatch(
    /⚠️ That game has been erased/,
  );
});
