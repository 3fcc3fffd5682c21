import { expect, test } from "vitest";
import { done, judge, visit, wordsOf } from "../../games/wrongturn/playing.ts";
import { everyByteIn } from "../../store/folder.ts";
import { en } from "../../support/english.ts";
import { startTable } from "../../support/index.ts";

test("erasure leaves neither a person's id, name nor words in the files, and their tables play on", async () => {
  const { table, ana, bo, cy } = await startTable();
  const zed = table.addPerson("Zedekiah", ["ManageGuild"]);
  const side = table.addThread("side");
  await zed.run("wrongturn tables");
  await done(
    zed.submit({ [en("wrongturn-list-villages")]: "Quokka village", [en("wrongturn-list-needs")]: "Quokka whistle" }),
  );
  await done(zed.run("game notify", { reminders: "off" }));

  await done(zed.in(side).run("wrongturn start"));
  await zed.in(side).run("game end");
  await zed.in(side).press(en("button-end-now"));
  await done(zed.in(side).run("game epilogue", { text: "Quokka epilogue" }));

  await done(ana.run("wrongturn start"));
  await done(ana.run("wrongturn join", { role: "adventurer" }));
  for (const npc of [bo, cy, zed]) await done(npc.run("wrongturn join"));
  await done(ana.run("wrongturn begin"));
  await done(zed.run("wrongturn village", { detail: "Quokka detail" }));
  await done(zed.run("wrongturn words", { word1: "Quokkaone", word2: "Quokkatwo" }));
  for (const npc of [bo, cy]) await done(npc.run("wrongturn words", wordsOf(npc)));
  await visit(table, zed, 4);
  await done(zed.run("wrongturn offer", { text: "Quokka offer" }));
  await done(bo.addToStory(await zed.say("Quokka chat")));
  for (const trace of [zed.id, "Zedekiah", "Quokka"]) expect(everyByteIn(table.folder)).toContain(trace);

  expect((await zed.run("game forget")).buttons).toEqual([en("button-erase"), en("button-cancel")]);
  expect(everyByteIn(table.folder)).toContain(zed.id);
  expect((await zed.press(en("button-erase"))).text).toMatch(/2 games[\s\S]*already posted in Discord remain/);
  await table.rest();
  for (const trace of [zed.id, "Zedekiah", "Quokka"]) expect(everyByteIn(table.folder)).not.toContain(trace);

  expect((await ana.run("game undo")).refused).toBe(true);
  for (const npc of [bo, cy]) {
    await visit(table, npc);
    await judge(ana, undefined, "decline");
  }
  expect((await ana.run("wrongturn reveal")).text).toContain("Total: 0");
  expect((await ana.run("game recap")).files[0].text).toContain("Former player");
  expect(everyByteIn(table.folder)).toContain(ana.id);
});

test("erasure reaches a server's own entries that a game has rolled", async () => {
  const { table, ana, bo, cy, mod } = await startTable();
  await mod.run("wrongturn tables");
  await done(mod.submit({ [en("wrongturn-list-villages")]: "Quokka village" }));
  await done(ana.run("wrongturn start"));
  await done(ana.run("wrongturn join", { role: "adventurer" }));
  await done(bo.run("wrongturn join", { role: "mayor" }));
  await done(cy.run("wrongturn join"));
  await done(ana.run("wrongturn begin"));
  await table.draws();
  await done(bo.run("wrongturn village"));
  const [{ below }] = await table.draws();
  // The village just rolled is now out of the draw, and the server's own comes last.
  await table.script([below - 2]);
  await done(bo.run("wrongturn village"));
  expect(table.transcript()).toContain("Quokka village");

  await mod.run("game forget");
  await done(mod.press(en("button-erase")));
  expect(everyByteIn(table.folder)).not.toMatch(new RegExp(`Quokka|${mod.id}`));
  await done(bo.run("wrongturn words", wordsOf(bo)));
});
