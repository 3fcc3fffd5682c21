import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { afterAll, beforeAll, expect, test } from "vitest";
import { latinLines, pseudo, writePseudoCatalogue } from "../checks/pseudo-language.ts";
import { scratchCopy } from "../checks/scratch-copy.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";

// A copy of the bot that has English, and the pseudo-language in the place of Spanish.
let folder;
beforeAll(() => {
  folder = scratchCopy(["dist", "migrations", "locales/en"]);
  mkdirSync(join(folder, "locales/es"));
  writePseudoCatalogue(join(folder, "locales/es"));
  // A menu shows each adventure's title and the start of its premise, which are its first two lines.
  mkdirSync(join(folder, "locales/es/adventures"));
  for (const name of readdirSync(join(folder, "locales/en/adventures"))) {
    const english = readFileSync(join(folder, "locales/en/adventures", name), "utf8");
    writeFileSync(
      join(folder, "locales/es/adventures", name),
      english.replace(/^.*\n.*/, (top) => pseudo(top)),
    );
  }
});
afterAll(() => rmSync(folder, { recursive: true }));

const start = () => startTable({ entry: join(folder, "dist/main.js") });
/** By most of its letters, since names and the labels of public buttons may be in another. */
const languageOf = ({ text }) => (text.split(/\p{Script=Armenian}/u).length > text.split(/[a-z]/).length ? "es" : "en");

test("private things follow the reader, and a language that we lack follows the table", async () => {
  const { table, ana, bo, cy, di, ed } = await start();
  bo.setLocale("es-419");
  cy.setLocale("es-ES");
  di.setLocale("ja");
  await ana.run("wrongturn start");
  await ana.run("wrongturn join", { role: "adventurer" });
  for (const npc of [bo, cy, di]) await npc.run("wrongturn join");
  await ana.run("wrongturn begin");
  expect(languageOf({ text: (await bo.press(en("wrongturn-button-words"))).form.title })).toBe("es");
  for (const npc of [bo, cy, di]) await npc.run("wrongturn words", { word1: "coal", word2: "pot" });
  await until(() => [bo, cy, di].every((npc) => npc.dms().length > 0));
  expect([bo, cy, di].map((npc) => languageOf(npc.dms()[0]))).toEqual(["es", "es", "en"]);
  expect(languageOf({ text: table.transcript() })).toBe("en");

  const readBy = async (person) => {
    const answers = [];
    for (const command of ["game me", "game help", "byways", "game resume"]) answers.push(await person.run(command));
    return [...new Set(answers.map(languageOf))].join();
  };
  expect([await readBy(bo), await readBy(di), await readBy(ed)]).toEqual(["es", "en", "en"]);
  expect((await bo.run("game language", { language: "es" })).refused).toBe(true);
  await ana.run("game language", { language: "es" });
  expect(table.latest().buttons).toContain(pseudo(en("button-more")));
  expect([await readBy(di), await readBy(ana)]).toEqual(["es", "en"]);

  const book = async (options) => languageOf((await ana.run("game recap", options)).files[0]);
  expect([await book({}), await book({ language: "en" })]).toEqual(["es", "en"]);
  expect(languageOf((await ana.choose(en("language-book-menu"), "Español")).files[0])).toBe("es");
});

test("a private screen names a public button by the label that the table shows", async () => {
  const { ana, bo } = await start();
  bo.setLocale("es-ES");
  await ana.run("wrongturn start");
  expect((await bo.run("game help", { topic: "seats" })).text).toContain(`${en("button-more")}, ${pseudo("then")}`);
  await ana.run("game language", { language: "es" });
  expect((await ana.run("game help", { topic: "seats" })).text).toContain(`${pseudo(en("button-more"))}, then`);
});

test("an ability can be typed in any of our languages, whatever the table's", async () => {
  const { table, ana, bo } = await start();
  await ana.run("wildpath start");
  await bo.run("wildpath join", { name: "Brak", ability1: "strong", ability2: "swift" });
  await ana.run("director begin");
  await table.script([0, 0, 0, 0]);
  await bo.run("wildpath roll");
  const answer = await bo.run("wildpath act", { text: "Heave!", using: pseudo("strong") });
  expect(answer).toMatchObject({ refused: false, seen: expect.stringMatching(/strong/i) });
});

test("a table's language is the option's, else the server's, else its starter's", async () => {
  const { table, ana, bo, cy, mod } = await start();
  bo.setLocale("es-419");
  cy.setLocale("ja");
  const started = async (person, options) =>
    languageOf(await person.in(table.addChannel("new")).run("wrongturn start", options));
  expect([await started(ana), await started(bo), await started(cy)]).toEqual(["en", "es", "en"]);
  await mod.run("byways");
  await mod.press(en("button-server"));
  await mod.choose(en("server-language-menu"), "Español");
  expect([await started(ana), await started(bo, { language: "en" })]).toEqual(["es", "en"]);
  expect(languageOf(await cy.run("byways"))).toBe("es");
  await ana.run("wrongturn start", { thread: "on" });
  expect(table.guild.channels.find(({ parent }) => parent).name).toBe(pseudo("A game of Wrongturn"));
});

test("a chosen language outranks Discord's, reaches calls by post, and is erased with the person", async () => {
  const { table, ana, bo, cy, di } = await start();
  cy.setLocale("es-ES");
  await bo.run("game notify");
  expect(languageOf(await bo.choose(en("language-own-menu"), "Español"))).toBe("es");
  await ana.run("wrongturn start", { pace: "post" });
  await ana.run("wrongturn join", { role: "adventurer" });
  for (const npc of [bo, cy, di]) await npc.run("wrongturn join");
  await ana.run("wrongturn begin");
  const [call] = await until(() => bo.notifications().length > 0 && bo.notifications());
  const greetings = call.split("\n").filter((text) => text.includes("@"));
  expect(greetings.map((text) => [languageOf({ text }), text.match(/@\w+/g)])).toEqual([
    ["es", ["@Bo", "@Cy"]],
    ["en", ["@Di"]],
  ]);

  for (const person of [bo, cy]) {
    await person.run("game forget");
    await person.press(pseudo(en("button-erase")));
  }
  expect(languageOf(await bo.run("byways"))).toBe("en");
  await table.bot.stop();
  const db = new Sqlite(table.databasePath);
  expect(db.prepare("SELECT language FROM seats UNION SELECT language FROM preferences").pluck().all()).toEqual([
    null,
    "en",
  ]);
  db.close();
});

test("every screen under /byways is in the reader's language", async () => {
  const { table, mod } = await start();
  mod.setLocale("es-ES");
  await mod.run("wildpath start");
  for (const label of [
    en("button-direct"),
    en("button-games"),
    en("button-my-tables"),
    en("button-stories"),
    en("button-my-settings"),
    en("button-server"),
    en("button-help"),
  ]) {
    await mod.run("byways");
    await mod.press(pseudo(label));
  }
  await mod.run("byways");
  for (const id of ["button-server", "button-shelf"]) await mod.press(pseudo(en(id)));
  const sent = table.journal.entries.map(({ version }) => version?.components);
  expect(latinLines(sent, /Mod|English|Español| [yo] /g)).toEqual([]);
});

test("commands keep their names and ids, and are described for both of Discord's Spanish locales", async () => {
  const { table } = await start();
  const { discord } = table.standIn;
  const registered = structuredClone(discord.globalCommands);
  const wrongturn = registered.find(({ name }) => name === "wrongturn");
  const inSpanish = (english) => ({ "es-ES": pseudo(english), "es-419": pseudo(english) });
  const pace = wrongturn.options.find(({ name }) => name === "start").options.find(({ name }) => name === "pace");
  expect(wrongturn.description_localizations).toEqual(inSpanish(wrongturn.description));
  expect(pace.description_localizations).toEqual(inSpanish(pace.description));
  expect(pace.choices[0]).toEqual({ name: "live", value: "live", name_localizations: inSpanish("live") });
  expect([wrongturn.name_localizations, pace.name_localizations]).toEqual([undefined, undefined]);
  await table.bot.restart();
  expect(discord.globalCommands).toEqual(registered);
});
