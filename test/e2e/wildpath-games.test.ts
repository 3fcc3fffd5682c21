import { expect, test } from "vitest";
import {
  CHARACTERS,
  diceOf,
  done,
  fillIn,
  followedBy,
  inPlay,
  letPass,
  outcomes,
  refused,
  roll,
  SECOND,
  scriptDice,
  succeed,
} from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

const WORKED_EXAMPLE = ["Brak fails", "Brak succeeds", "Guard fails", "Cora succeeds", "Guard is defeated"];

test("the worked example, by slash commands alone", async () => {
  const { table, ana, bo, cy } = await startTable();
  await done(ana.run("wildpath start", { premise: "A gatehouse at dusk." }));
  await done(bo.run("wildpath join", { ...CHARACTERS.Bo, item: "Hammer", description: "A smith on holiday." }));
  await done(cy.run("wildpath join", CHARACTERS.Cy));
  await done(ana.run("director begin"));
  await scriptDice(table, "++-0", "+-00");
  const dice = await bo.run("wildpath roll");
  expect([dice.ephemeral, dice.text]).toEqual([true, expect.stringContaining("Dice left: 2 actions, 1 reaction")]);
  expect(table.transcript()).not.toContain("Difficulties");
  await done(cy.run("wildpath roll"));
  expect(table.latest().text).toMatch(/Round 1 · Difficulties: 3/);

  await done(ana.run("director npc", { name: "Guard", text: "He has heard you." }));
  const { choices } = await bo.autocomplete("wildpath act", "target", "");
  expect(choices.map(({ value }) => value)).toEqual(["Cora", "Guard", "Hammer"]);
  await done(bo.run("wildpath act", { target: " cORA ", text: "I shove her aside." }));
  await done(cy.run("wildpath react", { text: "I am not there." }));
  await done(bo.run("wildpath act", { target: "Cora" }));
  await done(cy.run("wildpath pass"));
  await done(ana.run("wildpath pass"));
  const wound = await done(bo.run("wildpath complicate", { ability: "tough" }));
  expect(wound.messages.map(({ ephemeral, text }) => [ephemeral, /Hammer/.test(text)])).toEqual([[true, true]]);
  await table.rest();
  expect(table.latest().text).toMatch(/Tough is blocked/);
  expect(table.latest().text).not.toContain("Hammer");
  expect((await cy.run("game table")).text).toMatch(/Cora \(Cy\) · ❤️❤️🖤\n- Clever, Tough \(blocked\)/);
  await refused(cy.run("wildpath act", { using: "tough" }), /Tough is blocked/);

  await done(ana.run("director act", { npc: "guard", target: "brak" }));
  await done(bo.run("wildpath react"));
  await done(cy.run("wildpath act", { target: "Guard", ...followedBy("complication") }));
  await done(ana.run("wildpath pass"));
  expect(cy.dms().at(-1).text).toContain("Paid with Clever");
  await refused(cy.run("wildpath act"), /nothing left to pay/);
  expect([await diceOf(bo), await diceOf(cy)]).toEqual(["0 actions, 0 reactions", "0 actions, 0 reactions"]);
  expect((await ana.run("game me")).text).toContain("Round 1 · Difficulties: 1");
  await done(cy.run("wildpath fate", { text: "He remembers an appointment." }));

  for (const person of [ana, bo, cy]) await done(person.run("wildpath done"));
  expect(table.latest().text).toMatch(/Brak \+\+-○ · Cora \+-○○\nRound 2/);
  expect(outcomes(table)).toEqual(WORKED_EXAMPLE);

  await ana.run("game end");
  await done(ana.press(en("button-end-now")));
  await done(bo.run("game epilogue", { text: "The hammer got its own room." }));
  const [recap] = (await cy.run("game recap", { as: "record" })).files;
  expect(recap.text).toMatch(
    /gatehouse[\s\S]*on holiday[\s\S]*## Round 1[\s\S]*shove[\s\S]*appointment[\s\S]*own room/,
  );
});

test("the worked example, by buttons alone", async () => {
  const { table, ana, bo, cy } = await startTable();
  await ana.run("wildpath start");
  await fillIn(bo, en("wildpath-button-join"), { ...CHARACTERS.Bo, item: "Hammer" });
  await fillIn(cy, en("wildpath-button-join"), CHARACTERS.Cy);
  await done(ana.press(en("wildpath-button-begin")));
  await scriptDice(table, "++-0", "+-00");
  await done(bo.press(en("wildpath-button-roll")));
  expect((await cy.press(en("wildpath-button-roll"))).text).toContain("Dice left: 1 action, 1 reaction");

  await ana.press(en("button-sheet"));
  await done(ana.choose(en("wildpath-menu-bring-in"), en("wildpath-button-new-npc")));
  await done(ana.submit({ name: "Guard" }));
  await fillIn(bo, en("wildpath-button-act"), { target: "Cora", text: "I shove her aside." });
  await done(cy.press(en("wildpath-button-react")));
  await fillIn(cy, en("wildpath-button-say"), { text: "I am not there." });
  await fillIn(bo, en("wildpath-button-act"), { target: "Cora" });
  await done(cy.press(en("wildpath-button-pass")));
  await done(ana.press(en("wildpath-button-pass")));
  expect((await done(bo.press(en("wildpath-button-complicate", { ability: "Tough" })))).text).toMatch(
    /❤️❤️🖤[\s\S]*Paid with Hammer/,
  );
  const { form } = await cy.press(en("wildpath-button-act"));
  expect([form.fields.map(({ id }) => id), form.text]).toEqual([
    ["text", "target", "then"],
    expect.stringMatching(/: Clever\./),
  ]);

  await fillIn(ana, en("wildpath-button-act"), { target: "Brak" });
  await done(bo.press(en("wildpath-button-react")));
  await fillIn(cy, en("wildpath-button-act"), { target: "Guard", ...followedBy("Complication") });
  expect((await done(ana.press(en("wildpath-button-pass")))).text).toContain("Difficulties: 1");
  await refused(cy.press(en("wildpath-button-act")), /nothing left to pay/);
  await fillIn(cy, en("wildpath-button-say-how"), { text: "He remembers an appointment." });
  for (const person of [ana, bo, cy]) await done(person.press(en("wildpath-button-done")));
  expect(table.latest().text).toContain("Round 2");
  expect(outcomes(table)).toEqual(WORKED_EXAMPLE);
});

test("a three-round story spends an asset in all four ways", async () => {
  const { table, ana, bo, cy } = await startTable();
  const gain = async (player, name) => {
    await succeed(table, player);
    await done(player.run("wildpath asset", { name }));
  };
  await inPlay(table, ["++++", "++00"]);
  await gain(bo, "High ground");
  await gain(cy, "Bandages");
  await done(ana.run("director act", { npc: "Guard", target: "Brak" }));
  expect((await done(bo.run("wildpath spend", { use: "twist", text: "He trips." }))).text).toMatch(
    /High ground · The attempt is twisted/,
  );
  await done(ana.run("director next-round"));

  await roll(table, "++00", "++00");
  await gain(bo, "Lucky coin");
  await gain(cy, "A favour");
  await done(ana.run("director adjust", { what: "complications", by: 2, target: "Brak" }));
  await done(ana.run("director act", { npc: "Guard", target: "Brak" }));
  await done(bo.run("wildpath pass"));
  await letPass(table, 61 * SECOND);
  const blow = await done(ana.run("director complicate", { text: "The halberd comes down." }));
  expect([blow.message.pinged, blow.buttons]).toEqual([
    ["Bo"],
    expect.arrayContaining([en("wildpath-button-block"), en("wildpath-button-accept-defeat")]),
  ]);
  await done(bo.run("wildpath spend", { use: "block" }));
  await done(ana.run("director next-round"));

  await roll(table, "++++", "++++");
  const mended = await done(
    cy.run("wildpath spend", { use: "remove", target: "brak", ability: "swift", asset: "bandages" }),
  );
  expect(mended.text).toContain("Brak: Swift is free again ❤️❤️🖤");
  await done(cy.run("wildpath spend", { use: "exception", text: "The guard is my cousin." }));
  await done(ana.run("director rule", { verdict: "allow" }));
  const { text } = await bo.run("game table");
  expect([text.includes("Round 3"), text.includes("Assets")]).toEqual([true, false]);
  expect(outcomes(table).join()).toBe("Brak succeeds,Cora succeeds,Brak succeeds,Cora succeeds,Guard succeeds");
});
