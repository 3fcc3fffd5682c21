import { expect, test } from "vitest";
import { NEEDS, VILLAGES } from "../../src/games/wrongturn/rules/content.ts";
import { begin, deal, done, judge, visit, wordsOf } from "../games/wrongturn/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

const FULL_DEAL = [12, -12, 5, -5, 3, -3, 2, -1, -1, 0, 0];
const signed = (number) => (number > 0 ? `+${number}` : `${number}`);
const outcomes = (table) => table.transcript().match(/Total: \S+|succeeds|fails|Somebody else saved/g);

test("the worked example, by slash commands alone", async () => {
  const { table, ana, bo, cy, di, ed } = await startTable();
  const words = { Bo: { word1: "coal", word2: "teapot" }, Cy: { word1: "café", word2: "geese" } };
  await deal(table, "-2, -3, +5, 0", { words });
  await done(di.run("wrongturn village", { detail: "The well is haunted" }));

  await visit(table, bo, 0, { need: "armour", detail: "Size medium" });
  expect(bo.dms().at(-1).text).toMatch(/Your word: coal\nYour number: -2\n.*Armour/);
  await done(bo.run("wrongturn offer", { text: "A very thick cardigan" }));
  await judge(ana, "COAL!", "accept");
  const left = await ana.autocomplete("wrongturn visit", "need");
  expect(left.choices.map(({ value }) => value)).toEqual(["Weapon", "Ability Training", "Shield"]);
  await visit(table, cy);
  await judge(ana, "kettle", "decline");
  await visit(table, di);
  expect(table.latest().buttons).not.toContain(en("wrongturn-button-close-enough"));
  expect((await cy.run("game me")).buttons).toContain(en("wrongturn-button-close-enough"));
  await judge(ana, undefined, "accept");
  await visit(table, ed);
  await judge(ana, "goose", "accept");
  expect(table.latest().text).toMatch(/Cy and Ed: was the guess nearly right/);
  await done(ed.run("wrongturn close-enough"));
  expect(outcomes(table)).toBe(null);

  const reveal = await done(ana.run("wrongturn reveal"));
  expect(reveal.text.match(/So far: \S+/g)).toEqual(["So far: -1", "So far: -2", "So far: +3"]);
  expect(reveal.text).toMatch(/Bo's answer to Armour[\s\S]*cardigan[\s\S]*coal[\s\S]*-2/);
  expect(outcomes(table)).toEqual(["Total: +4", "succeeds"]);

  await done(cy.run("game epilogue", { text: "The cardigan was knighted." }));
  const [recap] = (await di.run("game recap", { as: "record" })).files;
  expect(recap.text).toMatch(/Wrongturn-on-Sea[\s\S]*haunted[\s\S]*Size medium[\s\S]*Total: \+4[\s\S]*knighted/);
});

test("three players by slash commands, with the bot's own deal: the quest fails", async () => {
  const { table, ana, bo, cy } = await startTable();
  await begin(table);
  await done(bo.run("wrongturn words", wordsOf(bo)));
  await table.script([0]);
  await done(cy.run("wrongturn words", wordsOf(cy)));
  expect([bo, cy].map((npc) => npc.dms()[0].text.split("\n")[0])).toEqual(["Your number: -3", "Your number: +3"]);
  expect(ana.dms()).toEqual([]);

  await visit(table, cy);
  await judge(ana, "nothing", "decline");
  await visit(table, bo);
  await judge(ana, undefined, "accept");
  await done(ana.run("wrongturn reveal"));
  expect(outcomes(table)).toEqual(["Total: -4", "fails"]);
});

test("twelve players by slash commands: somebody else saves the world", async () => {
  const { table, ana, max } = await startTable();
  const npcs = await deal(table, FULL_DEAL.join(", "));
  expect((await max.run("wrongturn join")).refused).toBe(true);
  for (const [index, npc] of npcs.entries()) {
    await visit(table, npc);
    expect(npc.dms().at(-1).text).toContain(`Your number: ${signed(FULL_DEAL[index])}`);
    await judge(ana, undefined, "accept");
  }
  await done(ana.run("wrongturn reveal"));
  expect(outcomes(table)).toEqual(["Total: 0", "Somebody else saved"]);
});

test("three players by buttons alone, using every one of them, and then playing again", async () => {
  const { table, ana, bo, cy } = await startTable();
  await ana.run("wrongturn start", { rating: "teen", numbers: "mayor" });
  await done(ana.press(en("wrongturn-button-be-adventurer")));
  await done(bo.press(en("wrongturn-button-be-mayor")));
  await done(cy.press(en("wrongturn-button-join")));
  await table.script([0, 0, 0]);
  expect((await ana.press(en("wrongturn-button-begin"))).text).toMatch(/Wrongturn-on-Sea[\s\S]*Weapon \(twice\)/);

  await table.script([0]);
  expect((await bo.press(en("wrongturn-button-reroll"))).text).toContain("Upper Wrongturn");
  await cy.press(en("wrongturn-button-detail"));
  expect((await cy.submit({ detail: "Even the soup is on a slant" })).text).toContain("on a slant");
  await ana.press(en("wrongturn-button-repeats"));
  await done(ana.choose(en("wrongturn-repeats-swap", { need: "Weapon" }), "Explosives"));

  for (const npc of [bo, cy]) {
    expect((await npc.press(en("wrongturn-button-words"))).form.text).toMatch(/Plain words play best[\s\S]*teen/);
    await done(npc.submit(wordsOf(npc)));
  }
  await bo.press(en("wrongturn-button-numbers"));
  await table.script([0, 0]);
  await done(bo.submit({ cards: "-1 1" }));

  await ana.press(en("wrongturn-button-plan"));
  await table.script([0]);
  const planned = await ana.submit({ npc: cy, need: "Explosives", detail: "Quiet ones" });
  expect(planned.text).toMatch(/Ana calls on Cy[\s\S]*Explosives[\s\S]*Quiet ones/);
  expect((await cy.press(en("button-sheet"))).text).toMatch(/Your word: Boberry\nYour number: \+1/);
  await cy.press(en("wrongturn-button-offer"));
  await done(cy.submit({ text: "A fizzy pudding" }));
  await done(ana.press(en("wrongturn-button-accept")));
  await ana.press(en("wrongturn-button-guess"));
  await done(ana.submit({ word: "blueberry" }));
  await done(cy.press(en("wrongturn-button-close-enough")));

  expect((await ana.press(en("wrongturn-button-visit", { npc: "Bo" }))).text).toContain("Ana is looking for: Weapon");
  await done(ana.press(en("wrongturn-button-no-guess")));
  await done(ana.press(en("wrongturn-button-decline")));
  expect((await ana.press(en("wrongturn-button-reveal"))).text).toMatch(
    /fizzy pudding[\s\S]*So far: \+2[\s\S]*One card left/,
  );
  expect(outcomes(table)).toBe(null);
  expect((await ana.press(en("wrongturn-button-next-card"))).text).toMatch(
    /the thing that Cy sold them:\s+🌵 Cy\s+A fizzy pudding/,
  );
  expect(outcomes(table)).toEqual(["Total: +2", "succeeds"]);

  await done(ana.press(en("button-again")));
  expect(table.latest().text).toMatch(/Adventurer: Bo\n.*NPCs: Ana and Cy/);
});

test("Swap a repeat redraws after each swap, so the same menu works twice, and ends at Peek", async () => {
  const { table, ana } = await startTable();
  await ana.run("wrongturn start");
  await ana.press(en("wrongturn-button-be-adventurer"));
  for (const npc of table.people.slice(1, 4)) await npc.press(en("wrongturn-button-join"));
  await table.script([0, 0, 0, 0, 0]);
  await ana.press(en("wrongturn-button-begin"));
  await ana.press(en("wrongturn-button-repeats"));
  expect((await done(ana.choose(en("wrongturn-repeats-swap", { need: "Weapon" }), "Shield"))).buttons).toEqual([
    en("wrongturn-button-roll-need"),
  ]);
  expect((await done(ana.choose(en("wrongturn-repeats-swap", { need: "Weapon" }), "Armour"))).text).toContain(
    "You are the Adventurer",
  );
});

test("twelve players by buttons alone, in voice, with roles drawn: the quest fails", async () => {
  const { table, ana, max } = await startTable();
  const [, ...npcs] = table.people.slice(0, 12);
  await ana.run("wrongturn start", { pace: "voice" });
  for (const npc of npcs) await done(npc.press(en("wrongturn-button-join")));
  expect((await max.press(en("wrongturn-button-join"))).text).toContain("12");
  await table.script([0, 0]);
  await done(ana.press(en("wrongturn-button-begin")));
  for (const npc of npcs) {
    await npc.press(en("wrongturn-button-words"));
    // The first deal in the list: five cards of -12, a zero, and five of +12.
    await table.script([0]);
    await done(npc.submit(wordsOf(npc)));
  }
  expect((await ana.press(en("wrongturn-button-plan"))).form.fields.map(({ id }) => id)).toEqual(["npc", "need"]);

  for (const [index, npc] of npcs.entries()) {
    const visit = en("wrongturn-button-visit", { npc: npc.name });
    await done(
      npcs.length - index > 5 ? ana.choose(en("wrongturn-button-visit", { npc: "…" }), visit) : ana.press(visit),
    );
    const [, word] = (await npc.press(en("button-sheet"))).text.match(/Your word: (\S+)/);
    await ana.press(en("wrongturn-button-guess"));
    await done(ana.submit({ word }));
    await done(ana.press(index === 0 ? en("wrongturn-button-accept") : en("wrongturn-button-decline")));
  }
  await done(ana.press(en("wrongturn-button-reveal")));
  await done(ana.run("wrongturn reveal"));
  expect(outcomes(table)).toEqual(["Total: -1", "fails"]);
  expect(table.transcript()).not.toMatch(/\[(Record offer|Add a detail)\]/);
  expect(table.people.flatMap((person) => person.pings())).toEqual([]);
});

test("a server's own villages and Needs are rolled, suggested and swapped in", async () => {
  const { table, ana, bo, cy, mod } = await startTable();
  expect((await ana.run("wrongturn tables")).refused).toBe(true);
  await mod.run("wrongturn tables");
  await done(
    mod.submit({
      [en("wrongturn-list-villages")]: "- Everyone is a *duck*\n\n",
      [en("wrongturn-list-needs")]: "1. Grappling Hook\n2.  Fishing Rod ",
    }),
  );

  await ana.run("wrongturn start");
  await ana.run("wrongturn join", { role: "adventurer" });
  await bo.run("wrongturn join", { role: "mayor" });
  await cy.run("wrongturn join");
  await table.script([VILLAGES.length, NEEDS.length, NEEDS.length]);
  expect((await ana.run("wrongturn begin")).text).toMatch(/Everyone is a \*duck\*\n.*Grappling Hook \(twice\)/);

  const suggested = async (option, typed) => (await ana.autocomplete("wrongturn need", option, typed)).choices;
  expect(await suggested("repeat", "")).toMatchObject([{ value: "Grappling Hook" }]);
  expect(await suggested("instead", "fish")).toMatchObject([{ value: "Fishing Rod" }]);
  const swapped = await done(ana.run("wrongturn need", { repeat: "grappling hook", instead: "FISHING ROD" }));
  expect(swapped.text).toContain("writes in Fishing Rod");
});
