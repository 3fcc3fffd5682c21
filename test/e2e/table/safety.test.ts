import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { begin, deal, done, judge, visit, wordsOf } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { startTable } from "../../support/index.ts";

test("the X-card stops the scene, and no message, metadata, row or log says who played it", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table);
  await visit(table, bo);
  const logged = table.bot.output.length;

  const answer = await cy.run("game xcard");
  expect(answer.ephemeral).toBe(true);
  const notice = table.latest();
  expect(notice.text).toContain("Someone asked to change the content");
  expect(notice.origin).toBeUndefined();
  expect(notice.markdown).not.toMatch(/Ana|Bo|Cy|<@/);
  expect(table.bot.output.slice(logged)).toEqual([]);
  const db = new Sqlite(table.databasePath, { readonly: true });
  const step = db.prepare("SELECT seat, interaction_id, events FROM steps ORDER BY number DESC").get();
  db.close();
  expect(step).toEqual({ seat: null, interaction_id: null, events: '[{"table":{"type":"xcard"}}]' });

  expect((await ana.run("wrongturn accept")).text).toMatch(/⚠️ The game is paused/);
  expect((await cy.run("game resume")).text).toMatch(/⚠️ Only the host/);
  await done(ana.press(en("button-resume")));
  await done(ana.run("wrongturn accept"));
});

test("an X-card looks the same to others whoever played it, the host included", async () => {
  const seenByBo = async (who) => {
    const people = await startTable({ patient: true });
    await begin(people.table, 3, { pace: "post" });
    await people[who].press(en("button-more"));
    await people[who].press(en("button-xcard"));
    return people.bo.received();
  };
  const [byHost, byPlayer] = await Promise.all([seenByBo("ana"), seenByBo("cy")]);
  expect(JSON.stringify(byHost)).toContain("X-card");
  expect(byHost).toEqual(byPlayer);
});

test("a pause stops play but not changes of seat, and an old Resume does not end a later pause", async () => {
  const { table, ana, bo, cy, di, ed } = await startTable();
  await begin(table);
  expect((await ed.run("game pause")).refused).toBe(true);
  const first = await done(bo.run("game pause"));
  expect((await bo.run("wrongturn words", wordsOf(bo))).text).toMatch(/⚠️ The game is paused/);
  await done(di.run("wrongturn join"));
  await done(cy.run("game leave"));
  await table.advance(2 * 60_000);
  await done(di.run("game resume"));
  expect(table.latest().pinged).toEqual(["Bo"]);

  await done(ana.run("game pause"));
  expect((await bo.press(en("button-resume"), { on: first.message, stale: true })).text).toMatch(/⚠️.*earlier pause/);
});

test("undo takes back a wrong button, and the buttons from before it are dead", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table);
  const { message: shop } = await visit(table, bo);
  await done(ana.press(en("wrongturn-button-accept")));
  expect((await bo.run("game undo")).text).toMatch(/⚠️ Only the host/);

  expect((await ana.run("game undo")).text).toContain("took back the last move");
  const late = await ana.press(en("wrongturn-button-accept"), { on: shop, stale: true });
  expect(late.text).toMatch(/⚠️.*before an undo/);
  expect(late.buttons).toContain(en("wrongturn-button-decline"));
  await done(ana.press(en("wrongturn-button-decline")));
  await done(ana.press(en("wrongturn-button-no-guess")));

  await visit(table, cy);
  await judge(ana, undefined, "accept");
  expect((await ana.run("wrongturn reveal")).text).toContain("Total: +2");
});

test("undo refuses to unroll, undraw or unsee, or to cross a seat or an ending, and says which", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  const whyNot = async () => {
    const answer = await ana.run("game undo");
    expect(answer.refused).toBe(true);
    return answer.text;
  };
  await begin(table);
  expect(await whyNot()).toMatch(/unroll|drew/);
  await done(di.run("wrongturn join"));
  expect(await whyNot()).toContain("changed a seat");
  for (const npc of [bo, cy, di]) await done(npc.run("wrongturn words", wordsOf(npc)));
  expect(await whyNot()).toContain("unsee");
  await visit(table, bo);
  await done(ana.run("wrongturn guess", { word: "kettle" }));
  expect(await whyNot()).toContain("showed a secret");
  await ana.run("game end");
  await ana.press(en("button-end-now"));
  expect(await whyNot()).toContain("ending");
});

test("undo goes back ten moves and no further, and a double click on it counts once", async () => {
  const { table, ana, bo } = await startTable();
  await begin(table);
  for (let line = 1; line <= 12; line++) await done(bo.run("wrongturn village", { detail: `Detail ${line}.` }));
  const { message: panel } = await ana.press(en("button-more"));
  const clicks = await Promise.all([1, 2].map(() => ana.press(en("button-undo"), { on: panel })));
  expect(clicks.map(({ refused }) => refused)).toEqual([false, true]);
  for (let undone = 1; undone < 10; undone++) await done(ana.run("game undo"));
  expect((await ana.run("game undo")).text).toMatch(/⚠️.*10 moves at most/);

  const [recap] = (await bo.run("game recap")).files;
  expect(recap.text.match(/Detail \d+/g)).toEqual(["Detail 1", "Detail 2"]);
});

test("a refused form keeps what was typed behind Edit again", async () => {
  const { table, bo } = await startTable();
  await begin(table);
  await bo.press(en("wrongturn-button-words"));
  expect((await bo.submit({ word1: "coal", word2: "tea pot" })).refused).toBe(true);
  const { form } = await bo.press(en("button-edit-again"));
  expect(form.fields.slice(0, 2).map(({ value }) => value)).toEqual(["coal", "tea pot"]);
  await done(bo.submit({ word2: "teapot" }));
  expect((await bo.run("game me")).text).toMatch(/coal.*teapot/);
});
