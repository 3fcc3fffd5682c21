import { expect, test } from "vitest";
import {
  CHARACTERS,
  chooseFromSheet,
  done,
  fillIn,
  followedBy,
  fromSheet,
  inPlay,
  lobby,
  outcomes,
  refused,
  scriptDice,
  succeed,
} from "../games/wildpath/playing.ts";
import { startTable } from "../support/index.ts";

test("a player's every other command has a button", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "++00"]);
  await done(ana.run("director prop", { name: "Rope", ability: "clever" }));
  await done(ana.run("director adjust", { what: "assets", by: 4, target: "Cora" }));
  const latest = () => table.latest().text;

  await fillIn(bo, "Act", { target: "Rope", using: "Swift" });
  expect(latest()).toContain("Brak → Rope, using Swift");
  await done(ana.press("Pass"));
  await done(bo.press("Take it"));
  await fillIn(bo, "Gain an asset", { name: "Knots" });
  await chooseFromSheet(bo, "Give an item away…", "Rope");
  await done(bo.choose("Give it to…", "Cora"));
  expect(latest()).toContain("Brak hands Rope to Cora");

  await fillIn(bo, "Act", { target: "Cora" });
  await fromSheet(cy, "React using…");
  await done(cy.choose("React using…", "Rope"));
  expect(latest()).toContain("Cora reacts, using Rope");
  await fillIn(bo, "Act", { target: "Cora" });
  await fillIn(cy, "Twist it", { text: "Thank you for the push." });
  await succeed(table, bo, { target: "Cora" });
  await done(ana.run("director adjust", { what: "actions", by: 9, target: "Brak" }));
  await bo.press("Other ways");
  await done(bo.choose(/pay with/, "Strong"));
  await fillIn(bo, "Write a complication", { where: "Rope: Clever", text: "It frays." });
  expect(latest()).toContain("on Rope, using Strong: Clever is blocked. ❤️🖤");

  await fromSheet(cy, "Spend an asset");
  await done(cy.choose("Remove a complication…", "Rope: Clever"));
  await fromSheet(cy, "Spend an asset");
  await fillIn(cy, "Ask for an exception", { text: "May I fly?" });
  await done(ana.press("Refuse"));
  await done(ana.run("director adjust", { what: "complications", by: 3, target: "Cora" }));
  await done(cy.press("Block it"));
  await succeed(table, bo, { target: "Cora" });
  await done(bo.press("Defeat Cora"));
  await done(cy.press("Accept defeat"));
  await done(cy.press("Let it land"));
  expect(outcomes(table).at(-1)).toBe("Cora is defeated");
  await fillIn(cy, "Join", { ...CHARACTERS.Cy, name: "Cass" });
  expect(latest()).toContain("will arrive with the next round");

  await fromSheet(bo, "Go on guard");
  await fromSheet(bo, "Watch every action");
  expect((await bo.press("Table")).text).toContain("Brak (Bo) · ❤️❤️❤️ · on guard · watching");
});

test("the Director's every command has a button", async () => {
  const { table, ana } = await startTable();
  await lobby(table, 2);
  const said = (action) => done(action).then(() => table.latest().text);
  const open = (name) => chooseFromSheet(ana, /^Grant, give/, name);

  await fromSheet(ana, "New NPC");
  expect(await said(ana.submit({ name: "Ogre", ability1: "Strong", ability2: "Tough" }))).toContain(
    "Ogre (Strong, Tough)",
  );
  await fromSheet(ana, "New challenge");
  await done(ana.submit({ name: "Moat" }));
  await fromSheet(ana, "New prop");
  expect(await said(ana.submit({ name: "Club", ability1: "Strong", holder: "Ogre" }))).toContain("Ogre has Club");
  await fromSheet(ana, "Narrate");
  expect(await said(ana.submit({ text: "Rain." }))).toContain("Rain.");
  await fromSheet(ana, "Begin");
  await scriptDice(table, "++00", "0000");
  await fromSheet(ana, "Roll for the rest");

  await open("Brak");
  expect(await said(ana.choose("Grant an ability…", "Crazy"))).toContain("Brak is now Crazy");
  await open("Club");
  expect(await said(ana.choose("Hand it to…", "Brak"))).toContain("Club passes to Brak");
  await open("Club");
  expect(await said(ana.press("Drop it in the scene"))).toContain("Club drops into the scene");
  await open("Cora");
  expect(await said(ana.choose("Overrule a count…", "+2 reactions"))).toContain("reactions +2 for Cora");
  await open("Ogre");
  await done(ana.press("Remove"));
  await fromSheet(ana, "More tools");
  expect(await said(ana.choose("Restore something…", "Ogre"))).toContain("Ogre is back");
  expect(await said(ana.choose("Overrule the difficulties…", "-1 difficulty"))).toContain("Difficulties: 5");

  await done(table.people[1].run("wildpath act"));
  await fromSheet(ana, "React as…");
  expect(await said(ana.choose("React as…", "Moat"))).toContain("Moat reacts\n🛡️ Brak fails");
  await fromSheet(ana, "Have an NPC act");
  await done(ana.submit({ target: "Cora" }));
  await fromSheet(ana, "Resolve");
  expect(await said(ana.press("Complicate Tough"))).toMatch(/❤️❤️🖤[\s\S]*Difficulties: 2/);
  await fromSheet(ana, "Next round");
  expect(table.latest().text).toContain("Round 2");
});

test("an idea is private, and one press from play at its usual cost", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table, ["++++", "+++0"]);
  await refused(bo.run("director inspire"), /Only the Director/);
  await table.script([0, 1, 0, 0]);
  const ideas = await ana.run("director inspire");
  expect([ideas.ephemeral, ideas.text]).toEqual([true, expect.stringContaining("NPC: The Toll Goose (Crazy)")]);
  await table.script([0, 0, 0, 0]);
  const more = await done(ana.press("Bring in (costs 1)"));
  expect(table.latest().text).toMatch(/Enter The Toll Goose[\s\S]*Difficulties: 0/);
  await done(ana.press("Narrate (free)"));
  expect(table.latest().text).toContain("The last train");
  expect(more.text).toContain("no difficulties left");
  expect(more.buttons).not.toContain("Bring in (costs 1)");
});

test("a reaction is one tap, a wound four, and an NPC's attack four", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "-000"]);
  await done(ana.run("director npc", { name: "Captain" }));
  /** Each choice in a form is a tap, and so is sending it. */
  const count = async (...steps) => {
    let taps = 0;
    for (const [person, how, first, second] of steps) {
      await done(person[how](first, second));
      taps += how === "submit" ? Object.keys(first).length + 1 : 1;
    }
    return taps;
  };

  expect(await count([bo, "press", "Act"], [bo, "submit", { target: "Cora", ...followedBy("Complication") }])).toBe(4);
  await done(ana.run("director resolve"));
  expect(table.latest().text).toContain("❤️❤️🖤");
  const attack = [
    [ana, "press", "Act"],
    [ana, "submit", { npc: "Captain", target: "Cora" }],
  ];
  expect(await count(...attack)).toBe(4);
  expect(await count([cy, "press", "React"])).toBe(1);
  expect(outcomes(table)).toEqual(["Brak succeeds", "Captain fails"]);
});

test("by voice it is taps only: no form asks for anything but a name", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "+-00"], { pace: "voice" });
  const tap = async (action) => expect((await done(action)).form).toBe(undefined);

  await tap(bo.press("Act"));
  await tap(bo.choose(/a follow-up/, "Complication"));
  await tap(bo.choose(/pay with/, "Swift"));
  await tap(bo.choose("Act against…", "Guard"));
  expect(table.latest().text).toMatch(/→ Guard, using Swift[\s\S]*a complication to follow/);
  await tap(ana.press("Pass"));
  await tap(bo.press("Say how"));
  await tap(bo.press("Talked round"));
  expect(table.latest().text).toContain("Talked round.");

  await tap(bo.press("Act"));
  await tap(bo.press("Act with no target"));
  expect((await cy.press("React")).buttons).not.toContain("Say");
  expect((await ana.press("My sheet")).buttons).not.toContain("Narrate");
  expect((await ana.press("New NPC")).form.fields.map(({ id }) => id)).toEqual(["name", "ability1", "ability2"]);
  expect([...ana.pings(), ...bo.pings(), ...cy.pings()]).toEqual([]);
});

test("choosing the same overrule twice counts twice", async () => {
  const { table, ana } = await startTable();
  await inPlay(table, ["++++", "++++"]);
  const { message } = await fromSheet(ana, "More tools");
  for (const _time of [1, 2]) await done(ana.choose("Overrule the difficulties…", "+3 difficulties", { on: message }));
  expect(table.latest().text).toContain("Difficulties: 6");
});
