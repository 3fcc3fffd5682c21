// A private panel never shows old numbers as if they were true.
import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { startTable, until } from "../../support/index.ts";

const panels = (person) =>
  person.messages().filter(({ ephemeral, text }) => ephemeral && text.includes("Last updated"));
const sheets = (person) => panels(person).filter(({ buttons }) => buttons.length > 0);

const diceOf = (person) => panels(person).filter(({ buttons }) => buttons.length === 0);

async function rolling() {
  const people = await startTable();
  const { ana, bo, cy } = people;
  await ana.run("wildpath start");
  for (const one of [bo, cy])
    await one.run("wildpath join", { name: `${one.name}bel`, ability1: "strong", ability2: "tough" });
  await ana.run("director begin");
  return people;
}

test("an open sheet follows the game, and a newer one takes its place", async () => {
  const { table, bo, cy } = await rolling();
  const first = (await bo.run("game me")).message;
  expect(first.markdown).toMatch(/<t:\d+:R>$/);
  expect(first.text).not.toContain("🎲");
  await bo.run("wildpath roll");
  await cy.run("wildpath roll");
  await table.rest();
  expect(sheets(bo)[0].text).toContain("🎲");
  expect(sheets(bo).map(({ id }) => id)).toEqual([first.id]);
  const second = (await bo.run("game me")).message;
  await table.rest();
  expect(sheets(bo).map(({ id }) => id)).toEqual([second.id]);
});

test("dice are redrawn as they are spent, and go with their round", async () => {
  const { table, ana, bo, cy } = await rolling();
  await table.script([2, 2, 0, 0, 2, 2, 0, 0]);
  await bo.run("wildpath roll");
  await cy.run("wildpath roll");
  const [dice] = diceOf(bo);
  await bo.press(en("wildpath-button-act"));
  await bo.submit({ text: "I try the door." });
  await table.rest();
  const numbers = ({ text }) => text.split("Last updated")[0];
  expect(diceOf(bo)).toHaveLength(1);
  expect(numbers(diceOf(bo)[0])).not.toBe(numbers(dice));
  await ana.run("wildpath pass");
  for (const one of [ana, bo, cy]) await one.run("wildpath done");
  await until(() => diceOf(bo).length === 0);
});

test("a sheet that was turned into something else is left alone, as is one that a step does not change", async () => {
  const { table, ana, bo, cy } = await rolling();
  const sheet = (await bo.run("game me")).message;
  const untouched = (await cy.run("game me")).message;
  await ana.run("director narrate", { text: "Rain." });
  await table.rest();
  expect(sheets(cy).map(({ id, edited }) => [id, edited])).toEqual([[untouched.id, false]]);
  const other = (await bo.press(sheet.buttons.at(-1), { on: sheet })).message;
  expect([other.id, other.text.includes("Last updated")]).toEqual([sheet.id, false]);
  for (const one of [bo, cy]) await one.run("wildpath roll");
  await bo.run("game me");
  await table.rest();
  expect(bo.messages().find(({ id }) => id === sheet.id).text).toBe(other.text);
});

test("once its token has run out, a sheet keeps its time and the bot tries no edit", async () => {
  const { table, ana, bo } = await rolling();
  await ana.run("game pace", { window: "off" });
  const { markdown } = (await bo.run("game me")).message;
  await table.rest();
  await table.advance(16 * 60_000);
  await bo.run("wildpath roll");
  await table.rest();
  expect(sheets(bo).map((one) => one.markdown)).toEqual([markdown]);
  expect(table.requests.filter(({ status }) => status === 401)).toEqual([]);
});
