import { expect, test } from "vitest";
import { begin, deal, done, judge, visit, wordsOf } from "../games/wrongturn/playing.ts";
import { startTable } from "../support/index.ts";

/** Every way there is to ask the bot something, and some to be refused by it. */
async function pry(person) {
  await person.run("game me");
  await person.run("game table");
  for (const as of ["story", "record"]) await person.run("game recap", { as });
  await person.run("wrongturn reveal");
  await person.autocomplete("wrongturn visit", "need");
}

const twins = (play, ...secrets) =>
  Promise.all(
    secrets.map(async (secret) => {
      const people = await startTable({ patient: true });
      await play(people, secret);
      return people;
    }),
  );

test("two games that differ only in the cards look the same to all but their holders, until the reveal", async () => {
  const [one, other] = await twins(
    async ({ table, ana, bo, cy, di, mod }, place) => {
      await begin(table, 4);
      for (const npc of [bo, cy]) await done(npc.run("wrongturn words", wordsOf(npc)));
      await table.script([place]);
      await done(di.run("wrongturn words", wordsOf(di)));
      for (const npc of [cy, di, bo]) {
        await visit(table, npc);
        await judge(ana, "Boberry", npc === di ? "decline" : "accept");
        if (npc === cy) for (const person of [ana, bo]) await pry(person);
      }
      await mod.run("game undo");
      await mod.run("game me");
    },
    // The deals -4, 0, +4 and -4, +4, 0.
    0,
    4,
  );
  for (const name of ["ana", "bo", "mod"]) expect(one[name].received()).toEqual(other[name].received());
  expect(one.cy.dms()[0].text).toContain("Your number: 0");
  expect(other.cy.dms()[0].text).toContain("Your number: +4");
}, 120_000);

test("two games that differ only in an NPC's words look the same to everyone else, until one is shown", async () => {
  const [one, other] = await twins(
    async ({ table, ana, bo, cy, di, mod }, words) => {
      await deal(table, "1, 2, -3", { words: { Bo: words } });
      await visit(table, cy);
      await ana.run("wrongturn guess", { word: "two words" });
      await done(ana.run("wrongturn accept"));
      for (const person of [ana, di, mod]) await pry(person);
      await bo.run("wrongturn close-enough");
    },
    { word1: "coal", word2: "teapot" },
    // Di sends the same word, which must go in without a murmur.
    { word1: "kettle", word2: "Diberry", word3: "geese" },
  );
  for (const name of ["ana", "di", "mod"]) expect(one[name].received()).toEqual(other[name].received());
  expect(one.cy.dms().at(-1).text).toContain("Your word: coal");
  expect(other.cy.dms().at(-1).text).toContain("Your word: kettle");
}, 120_000);

test("the words and numbers that complete the deal cannot be read off any public message", async () => {
  const { table, bo, cy } = await startTable();
  await begin(table, 3, { numbers: "mayor" });
  await done(bo.run("wrongturn numbers", { cards: "+2; -2" }));
  await done(bo.run("wrongturn words", wordsOf(bo)));
  await done(cy.run("wrongturn words", wordsOf(cy)));
  await table.rest();
  expect(table.latest().text).toContain("The shops are open");
  expect(JSON.stringify(table.messages())).not.toMatch(/berry|\+2/);
  expect(JSON.stringify(table.bot.output)).not.toMatch(/berry/);
});

test("a word that looks like markup reaches its NPC alone, and is shown as typed", async () => {
  const { table, ana } = await startTable();
  const words = ["||x||", "<@1>", ":x:", "*y*", "`z`"];
  const [word1, word2, word3, word4, word5] = words;
  const npcs = await deal(table, "0, 0, 0, 0, 0", {
    words: { Bo: { word1, word2, word3 }, Cy: { word1: word4, word2: word5 } },
  });
  for (const [index, word] of words.entries()) {
    const npc = npcs[index];
    await visit(table, npc);
    expect(npc.dms().at(-1).text).toContain(`Your word: ${word}\nYour number: 0`);
    expect(table.transcript()).not.toContain(word);
    const { text } = await ana.run("wrongturn guess", { word });
    expect(text).toContain(`guesses “${word}”. Right! The word was ${word}: +1`);
    await done(ana.run("wrongturn decline"));
  }
  const { text } = await done(ana.run("wrongturn reveal"));
  for (const word of words) expect(text).toContain(`The word was ${word}. Guessed right`);
});
