import { expect, test } from "vitest";
import { deal, visit } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { startTable } from "../../support/index.ts";
import { column, startRound } from "../faults/scenes.ts";

const steps = (table) => column(table, "SELECT count(*) FROM steps")[0];

test("the second click of a double click does nothing, whatever button has moved under it", async () => {
  const { table, ana, bo } = await startTable();
  await deal(table);
  await visit(table, bo);
  await ana.press(en("wrongturn-button-accept"));
  const before = steps(table);
  expect((await ana.press(en("wrongturn-button-no-guess"), { after: 150 })).seen).toBe("");
  await ana.press(en("wrongturn-button-no-guess"), { after: 500 });
  expect(steps(table)).toBe(before);
  await ana.press(en("wrongturn-button-no-guess"), { after: 650 });
  expect(steps(table)).toBe(before + 1);
});

test("two taps on Erase my data erase nobody", async () => {
  const { table, bo } = await startTable();
  await deal(table);
  await bo.press(en("button-more"));
  await bo.press(en("button-forget"));
  await bo.press(en("button-erase"), { after: 200 });
  expect(column(table, "SELECT user_id FROM seats")).toContain(bo.id);
});

test("the same choice made twice from a menu counts twice", async () => {
  const { table, ana } = await startRound();
  await ana.press(en("button-sheet"));
  await ana.press(en("wildpath-button-tools"));
  for (let times = 0; times < 2; times++) await ana.choose(en("wildpath-menu-difficulties"), /^\+3/);
  expect((await ana.run("game me")).text).toContain("Difficulties: 6");
  expect(table.transcript()).not.toContain("already been counted");
});

test("a bot cannot be given a seat", async () => {
  const { table, ana, bo } = await startTable();
  await deal(table);
  const answer = await ana.run("game replace", { player: bo, with: table.addOtherBot("Dice") });
  expect(answer.text).toMatch(/^⚠️ Dice is a bot/);
});

test("a recap that is too big for one file is deferred, and comes whole in parts that fit", async () => {
  const { table, ana } = await startRound();
  const lines = Array.from({ length: 8 }, (_, at) => `line-${at} ${"la ".repeat(450)}end`);
  for (const text of lines) await ana.run("director narrate", { text });
  table.guild.attachmentSizeLimit = 5000;
  const { files, ephemeral } = await ana.run("game recap");
  expect(table.requests.findLast(({ path }) => path.endsWith("/callback")).body.type).toBe(5);
  const [markdown, html] = [".md", ".html"].map((ending) => files.filter(({ name }) => name.endsWith(ending)));
  expect([ephemeral, files]).toEqual([true, [...markdown, ...html]]);
  expect(markdown.map(({ name }) => name)).toEqual([1, 2, 3].map((at) => `wildpath-1-part-${at}.md`));
  expect(files.filter(({ text }) => Buffer.byteLength(text) > 5000)).toEqual([]);
  // Beside its styles, a part has no room for a whole line.
  const wordsOf = ({ text }) => text.replace(/^.*<body>/s, "").replace(/<[^>]*>/g, " ");
  const wholeBooks = [markdown.map(({ text }) => text).join(""), html.map(wordsOf).join("").replace(/\s+/g, " ")];
  for (const line of lines) for (const book of wholeBooks) expect(book).toContain(line);
});
