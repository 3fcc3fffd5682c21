import { expect, test } from "vitest";
import { begin, deal, done, judge, visit, wordsOf } from "../games/wrongturn/playing.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";

const total = async (person) => (await done(person.run("wrongturn reveal"))).text.match(/Total: (\S+)/)[1];

test("an NPC with DMs closed is dealt in all the same, and pointed to My sheet without the secret", async () => {
  const { table, cy } = await startTable();
  cy.closeDms();
  await deal(table, "-2, +2");
  await until(() => table.messages().some(({ text }) => /Cy.*DM.*My sheet/.test(text)));
  expect(cy.dms()).toEqual([]);
  expect(table.transcript()).not.toMatch(/[+-]2/);
  const peek = await cy.press(en("button-sheet"));
  expect(peek.ephemeral).toBe(true);
  expect(peek.text).toContain("Your number: +2");
});

test("the last unvisited NPC leaves, and the ending still happens", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table, "-2, +2");
  await visit(table, bo);
  await judge(ana, "Boberry", "accept");
  await done(cy.run("game leave"));
  await done(ana.press(en("wrongturn-button-reveal")));
  expect((await ana.press(en("wrongturn-button-next-card"))).text).toMatch(
    /Cy, never visited[\s\S]*Total: -1[\s\S]*fails/,
  );
});

test("an NPC who left by mistake is invited back to their own seat and card", async () => {
  const { table, ana, cy } = await startTable();
  await deal(table, "-2, +2");
  await done(cy.run("game leave"));
  await done(ana.run("game replace", { player: cy, with: cy }));
  expect((await cy.press(en("button-take-seat"))).text).toContain("Cy is back");
  expect((await cy.press(en("button-sheet"))).text).toContain("Your number: +2");
  expect((await ana.run("game replace", { player: cy, with: cy })).refused).toBe(true);
});

test("a replacement mid-visit gets the card and the word, and one who has seen a card cannot be Adventurer", async () => {
  const { table, ana, bo, di, mod } = await startTable();
  await deal(table, "-2, +2");
  await visit(table, bo);
  await done(ana.run("game replace", { player: bo, with: di }));
  expect(di.dms()).toEqual([]);
  await done(di.press(en("button-take-seat")));
  expect(di.dms().at(-1).text).toMatch(/Your word: Boberry\nYour number: -2/);
  expect((await bo.run("game me")).text).not.toMatch(/Boberry|-2/);

  expect((await mod.run("game replace", { player: ana, with: bo })).text).toMatch(/^⚠️.*seen a secret/);
  await done(ana.run("wrongturn accept"));
  await done(ana.run("game leave"));
  expect(await total(mod)).toBe("-2");
});

test("someone outside the game presses its buttons, and is told privately how to join", async () => {
  const { table, ana, bo, cy, max } = await startTable();
  await begin(table);
  expect((await max.press(en("wrongturn-button-words"))).text).toMatch(/^⚠️.*\/wrongturn join/);
  await bo.run("wrongturn words", wordsOf(bo));
  // The deal -3, +3.
  await table.script([0]);
  await cy.run("wrongturn words", wordsOf(cy));
  await visit(table, bo);

  const isTurnedAway = async (label) => {
    await table.rest();
    const before = table.transcript();
    const answer = await max.press(label);
    expect(answer.ephemeral).toBe(true);
    expect(answer.text).toMatch(/join/);
    expect(answer.text).not.toMatch(/berry|fish|[+-]3/);
    expect(table.transcript()).toBe(before);
  };
  for (const id of ["wrongturn-button-accept", "wrongturn-button-guess", "wrongturn-button-no-guess", "button-sheet"])
    await isTurnedAway(en(id));
  // The board has Record offer only once the visit is over.
  await judge(ana, undefined, "decline");
  await isTurnedAway(en("wrongturn-button-offer"));
});

test("Accept, clicked twice or delivered twice, takes one card and never the next one", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table, "+3, -3");
  const { message: first } = await visit(table, bo);
  await ana.press(en("wrongturn-button-no-guess"));
  const shop = { on: first, stale: true };
  await Promise.all([
    ana.press(en("wrongturn-button-accept"), { ...shop, twice: true }),
    ana.press(en("wrongturn-button-accept"), shop),
  ]);
  await visit(table, cy);
  expect((await ana.press(en("wrongturn-button-accept"), { on: first, stale: true })).refused).toBe(true);
  await judge(ana, undefined, "decline");
  expect(table.transcript().match(/Ana accepts/g)).toHaveLength(1);
  expect(await total(ana)).toBe("+3");
});

test("a guess sent from the form of an earlier visit does not land on the present one", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table, "0, 0");
  const { message: first } = await visit(table, bo);
  const form = await ana.press(en("wrongturn-button-guess"));
  await judge(ana, undefined, "decline");
  await visit(table, cy);
  expect((await ana.submit({ word: "wrong" }, { form })).refused).toBe(true);
  expect((await ana.press(en("wrongturn-button-guess"), { on: first, stale: true })).refused).toBe(true);
  await judge(ana, "Bofish", "decline");
  expect(await total(ana)).toBe("+1");
});

test("a button from last week's game leaves today's untouched", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table, "-2, +2");
  const { message: lastWeek } = await visit(table, bo);
  await ana.run("game end");
  await ana.press(en("button-end-now"));
  await table.advance(7 * 24 * 3600_000);

  await deal(table, "-2, +2");
  await visit(table, bo);
  expect((await ana.press(en("wrongturn-button-accept"), { on: lastWeek, stale: true })).refused).toBe(true);
  await judge(ana, undefined, "decline");
  await visit(table, cy);
  await judge(ana, undefined, "decline");
  expect(await total(ana)).toBe("0");
});

test("names, words and offers that look like markup stay text, and ping nobody", async () => {
  const { table, ana, bo, cy, max } = await startTable();
  const tricks = ["@everyone", "<@&1>", "[a](https://example.com)", "||open", "```open"];
  bo.user.name = "# big **";
  const words = { [bo.name]: { word1: tricks[0], word2: tricks[1], word3: tricks[2] } };
  await deal(table, "0, 0, 0", { words });
  await done(cy.run("wrongturn village", { detail: `# big ${tricks.join(" ")}` }));

  for (const [index, npc] of table.people.slice(1, 4).entries()) {
    await visit(table, npc, 0, { detail: tricks[3] });
    expect(npc.dms().at(-1).text).toContain(`Your word: ${tricks[index]}\nYour number: 0`);
    await done(npc.run("wrongturn offer", { text: tricks[4] }));
    await judge(ana, tricks[3], "accept");
  }
  const { text } = await ana.run("wrongturn reveal");
  for (const trick of tricks) expect(text).toContain(trick);
  expect(text).toContain("# big **'s answer to Weapon");
  expect(text).toContain("Total: -3");
  expect(table.transcript()).toContain(`# big ${tricks.join(" ")}`);
  expect(max.pings()).toEqual([]);
});

test("twelve players with the longest names and offers still get the whole reveal", async () => {
  const { table, ana } = await startTable();
  for (const person of table.people) person.user.name = "*_".repeat(16);
  const npcs = await deal(table, Array(11).fill(0).join(","));
  const offers = npcs.map((npc) => `${npc.name} ${"~|".repeat(700)}`);
  for (const [index, npc] of npcs.entries()) {
    await visit(table, npc);
    await done(npc.run("wrongturn offer", { text: offers[index] }));
    await judge(ana, undefined, "accept");
  }
  const before = table.messages().length;
  await ana.run("wrongturn reveal");
  await until(() => table.latest().buttons.includes(en("button-again")));
  const reveal = table
    .messages()
    .slice(before)
    .map(({ text }) => text)
    .join("\n");
  for (const offer of offers) expect(reveal).toContain(offer);
  expect(reveal).toContain("Total: 0");
});

test("a guess is right whatever its case, accents and punctuation, but not with another letter", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table, "0, 0", { words: { Bo: { word1: "Café", word2: "кит" } } });
  await visit(table, bo);
  expect((await ana.run("wrongturn guess", { word: "cafe au lait" })).refused).toBe(true);
  expect((await ana.run("wrongturn guess", { word: " cafe! " })).text).toContain("Right! The word was Café: +1");
  await ana.run("wrongturn decline");
  await visit(table, cy);
  expect((await ana.run("wrongturn guess", { word: "кот" })).text).toContain("No! The word was кит: -1");
});

test("the Mayor types the numbers on a phone, gets them wrong once, and loses nothing", async () => {
  const { table, bo } = await startTable();
  const npcs = await begin(table, 5, { numbers: "mayor" });
  for (const npc of npcs) await npc.run("wrongturn words", wordsOf(npc));
  await bo.press(en("wrongturn-button-numbers"));
  expect((await bo.submit({ cards: "−2 –3; +5, 1" })).text).toMatch(/^⚠️.*sum to zero/);
  expect((await bo.press(en("button-edit-again"))).form.fields[0].value).toBe("−2 –3; +5, 1");
  await table.script([0, 0, 0, 0]);
  await done(bo.submit({ cards: "−2 –3; +5, 0" }));
  expect(npcs.map((npc) => npc.dms()[0].text.match(/Your number: (\S+)/)[1])).toEqual(["-2", "-3", "+5", "0"]);
});

test("the bot is killed mid-visit, and the old buttons carry on with the same card and word", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table, "+3, -3");
  const { message } = await visit(table, bo, 2);
  await ana.press(en("wrongturn-button-guess"));
  await table.bot.restart();

  expect((await bo.press(en("button-sheet"), { on: message })).text).toMatch(/Your word: Cyberry\nYour number: \+3/);
  await done(ana.submit({ word: "cyberry" }));
  await done(ana.press(en("wrongturn-button-accept"), { on: message, stale: true }));
  await visit(table, cy);
  await judge(ana, undefined, "decline");
  expect(await total(ana)).toBe("+4");
});

test("a slip on Accept can be undone, but not a word that has been shown", async () => {
  const { table, ana, bo } = await startTable();
  await deal(table, "+3, -3");
  await visit(table, bo);
  await ana.press(en("wrongturn-button-no-guess"));
  await ana.press(en("wrongturn-button-accept"));
  await done(ana.run("game undo"));
  expect((await ana.run("game undo")).refused).toBe(true);
  expect((await done(ana.press(en("wrongturn-button-decline")))).text).toContain("Ana declines");
});

test("by voice, where there is no Add epilogue button, the ending names the command", async () => {
  const { table, ana } = await startTable();
  for (const npc of await deal(table, "-2, +2", { pace: "voice" })) {
    await visit(table, npc);
    await judge(ana, undefined, "accept");
  }
  const { text, buttons } = await done(ana.run("wrongturn reveal"));
  expect([text, buttons]).toEqual([
    expect.stringContaining("/game epilogue"),
    [en("button-recap"), en("button-again")],
  ]);
});
