import { expect, test } from "vitest";
import { begin, deal, done, visit, wordsOf } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { startTable } from "../../support/index.ts";

const HOUR = 3_600_000;

async function chat(person, lines) {
  for (let line = 1; line <= lines; line++) await person.say(`Line ${line} of the scene`);
}

test("by post, whoever is awaited gets one ping and two reminders, and then silence", async () => {
  const { table, ana, bo, cy } = await startTable();
  await begin(table, 3, { pace: "post" });
  await done(cy.run("wrongturn words", wordsOf(cy)));
  const pings = [];
  for (const hours of [5, 2, 12, 48, 24 * 30]) {
    await table.advance(hours * HOUR);
    pings.push(bo.pings().length);
  }
  expect(pings).toEqual([1, 2, 3, 3, 3]);
  expect(cy.pings()).toHaveLength(1);
  expect(ana.pings()).toEqual([]);
});

test("the lobby mentions /game notify, which turns off one person's reminders and DMs", async () => {
  const { table, bo, cy } = await startTable();
  await begin(table, 3, { pace: "post" });
  expect(JSON.stringify(table.requests.find(({ body }) => body?.type === 4).body)).toContain("/game notify");
  expect((await bo.run("game notify", { reminders: "off" })).text).toMatch(/reminders are off.*DMs are on/);
  await done(bo.press(en("button-dms", { dms: true })));
  await table.advance(7 * HOUR);
  expect([bo.pings().length, cy.pings().length]).toEqual([1, 2]);

  for (const npc of [bo, cy]) await done(npc.run("wrongturn words", wordsOf(npc)));
  expect([bo.dms().length, cy.dms().length]).toEqual([0, 1]);
  expect((await bo.run("game me")).text).toContain("Your number:");
});

test("in voice nobody is pinged or reminded, until the host changes the pace", async () => {
  const { table, ana, bo } = await startTable();
  await begin(table, 3, { pace: "voice" });
  await table.advance(48 * HOUR);
  expect(table.people.flatMap((person) => person.pings())).toEqual([]);

  expect((await bo.run("game pace", { mode: "post" })).refused).toBe(true);
  expect((await ana.run("game pace", { mode: "post", window: "1h" })).text).toContain("By post, 1 hour to answer");
  await table.advance(HOUR / 2);
  expect(bo.pings()).toHaveLength(1);
});

test("when chat has buried the buttons and there is a lull, they move to the foot of the channel", async () => {
  const { table, ana, bo } = await startTable();
  await deal(table);
  const { message: shop } = await visit(table, bo);
  await chat(bo, 11);
  await table.advance(6000);
  expect(table.latest().id).toBe(shop.id);

  await chat(ana, 19);
  expect(table.latest().id).toBe(shop.id);
  await table.advance(6000);
  const moved = table.messages().at(-1);
  expect(moved.buttons).toContain(en("wrongturn-button-accept"));
  expect(moved.pinged).toEqual([]);
  const old = table.messages().find(({ id }) => id === shop.id);
  expect(old.text).toContain("Ana calls on Bo");
  expect(old.buttons).toEqual([]);

  await chat(bo, 12);
  await table.advance(6000);
  expect(table.messages().filter(({ buttons }) => buttons.includes(en("wrongturn-button-accept")))).toHaveLength(1);
  await done(ana.press(en("wrongturn-button-accept")));
});

test("buttons do not follow the chat by post, nor in a game that has been abandoned", async () => {
  const { table, ana, bo } = await startTable();
  await begin(table);
  const { id } = table.latest();
  await table.advance(HOUR);
  await chat(bo, 12);
  await table.advance(6000);
  expect(table.latest().id).toBe(id);

  const { message } = await done(ana.run("game pace", { mode: "post" }));
  await chat(bo, 12);
  await table.advance(6000);
  expect(table.latest().id).toBe(message.id);
});
