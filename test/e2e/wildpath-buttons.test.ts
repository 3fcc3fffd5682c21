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
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

test("a player's every other command has a button", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "++00"]);
  await done(ana.run("director prop", { name: "Rope", ability: "clever" }));
  await done(ana.run("director adjust", { what: "assets", by: 4, target: "Cora" }));
  const latest = () => table.latest().text;

  await done(ana.run("director adjust", { what: "actions", by: -4, target: "Brak" }));
  await fillIn(bo, en("wildpath-button-act"), { target: "Rope", using: "Swift" });
  expect(latest()).toContain("Brak → Rope · using Swift");
  await done(ana.run("director adjust", { what: "actions", by: 4, target: "Brak" }));
  await done(ana.press(en("wildpath-button-pass")));
  await done(bo.press(en("wildpath-button-take")));
  await fillIn(bo, en("wildpath-button-gain-asset"), { name: "Knots" });
  await chooseFromSheet(bo, en("wildpath-menu-give"), "Rope");
  await done(bo.choose(en("wildpath-menu-recipient"), "Cora"));
  expect(latest()).toContain("From Brak to Cora: Rope");

  await fillIn(bo, en("wildpath-button-act"), { target: "Cora" });
  await fromSheet(cy, en("wildpath-button-react-using"));
  await done(cy.choose(en("wildpath-button-react-using"), "Rope"));
  expect(latest()).toContain("Reaction: Cora · using Rope");
  await fillIn(bo, en("wildpath-button-act"), { target: "Cora" });
  await fromSheet(cy, en("wildpath-button-spend"));
  await fillIn(cy, en("wildpath-button-twist-action", { actor: "Brak" }), { text: "Thank you for the push." });
  await succeed(table, bo, { target: "Cora" });
  await done(ana.run("director adjust", { what: "actions", by: 9, target: "Brak" }));
  await bo.press(en("wildpath-button-other-ways"));
  await done(bo.choose(en("wildpath-menu-means"), "Strong"));
  await fillIn(bo, en("wildpath-button-write-complication"), { where: "Rope: Clever", text: "It frays." });
  expect(latest()).toContain("Rope: Clever is blocked ❤️🖤 · using Strong");

  await fromSheet(cy, en("wildpath-button-spend"));
  await done(cy.choose(en("wildpath-menu-free"), "Rope: Clever"));
  await fromSheet(cy, en("wildpath-button-spend"));
  await fillIn(cy, en("wildpath-button-ask"), { text: "May I fly?" });
  await done(ana.press(en("wildpath-button-refuse")));
  await done(ana.run("director adjust", { what: "complications", by: 3, target: "Cora" }));
  await done(cy.press(en("wildpath-button-block")));
  await succeed(table, bo, { target: "Cora" });
  await done(bo.press(en("wildpath-button-finish", { kind: "character", name: "Cora" })));
  await done(cy.press(en("wildpath-button-accept-defeat")));
  await done(cy.press(en("wildpath-button-let-it-land")));
  await table.rest();
  expect(outcomes(table).at(-1)).toBe("Cora is defeated");
  await fillIn(cy, en("wildpath-button-join"), { ...CHARACTERS.Cy, name: "Cass" });
  expect(latest()).toContain("will arrive with the next round");

  await fromSheet(bo, en("wildpath-button-guard-on"));
  await fromSheet(bo, en("wildpath-button-watch-on"));
  await done(bo.press(en("button-table")));
  expect(latest()).toContain("Brak (Bo) · ❤️❤️❤️ · on guard · watching");
});

test("the Director's every command has a button", async () => {
  const { table, ana } = await startTable();
  await lobby(table, 2);
  const said = async (action) => {
    await done(action);
    await table.rest();
    return table.latest().text;
  };
  const open = (name) => chooseFromSheet(ana, en("wildpath-menu-figure"), name);

  await chooseFromSheet(ana, en("wildpath-menu-bring-in"), en("wildpath-button-new-npc"));
  expect(await said(ana.submit({ name: "Ogre", ability1: "Strong", ability2: "Tough" }))).toContain(
    "Ogre (Strong, Tough)",
  );
  await chooseFromSheet(ana, en("wildpath-menu-bring-in"), en("wildpath-button-new-challenge"));
  await done(ana.submit({ name: "Moat" }));
  await chooseFromSheet(ana, en("wildpath-menu-bring-in"), en("wildpath-button-new-prop"));
  expect(await said(ana.submit({ name: "Club", ability1: "Strong", holder: "Ogre" }))).toContain("Now with Ogre: Club");
  await fromSheet(ana, en("wildpath-button-say"));
  expect(await said(ana.submit({ text: "Rain." }))).toContain("Rain.");
  await fromSheet(ana, en("wildpath-button-begin"));
  await scriptDice(table, "++00", "0000");
  await fromSheet(ana, en("wildpath-button-roll-rest"));

  await open("Brak");
  expect(await said(ana.choose(en("wildpath-menu-grant"), "Crazy"))).toContain("A new ability for Brak: Crazy");
  await open("Club");
  expect(await said(ana.choose(en("wildpath-menu-move-item"), "Brak"))).toContain("Now with Brak: Club");
  await open("Club");
  expect(await said(ana.press(en("wildpath-button-drop-item")))).toContain("Dropped into the scene: Club");
  await open("Cora");
  expect(
    await said(ana.choose(en("wildpath-menu-overrule"), `+${en("wildpath-count-reactions", { count: 2 })}`)),
  ).toContain("reactions +2 for Cora");
  await open("Ogre");
  await done(ana.press(en("wildpath-button-remove")));
  await fromSheet(ana, en("wildpath-button-tools"));
  expect(await said(ana.choose(en("wildpath-menu-restore"), "Ogre"))).toContain(
    "Back in the story, with no complications: Ogre",
  );
  expect(
    await said(ana.choose(en("wildpath-menu-difficulties"), `-${en("wildpath-count-difficulties", { count: 1 })}`)),
  ).toContain("Difficulties: 5");

  await done(table.people[1].run("wildpath act"));
  await fromSheet(ana, en("wildpath-button-react-as"));
  expect(await said(ana.choose(en("wildpath-button-react-as"), "Moat"))).toContain(
    "Reaction: Moat · The attempt fails",
  );
  await fromSheet(ana, en("wildpath-button-act"));
  await done(ana.submit({ target: "Cora" }));
  await fromSheet(ana, en("wildpath-button-resolve"));
  expect(await said(ana.press(en("wildpath-button-complicate", { ability: "Tough" })))).toMatch(
    /❤️❤️🖤[\s\S]*Difficulties: 2/,
  );
  await fromSheet(ana, en("wildpath-button-next-round"));
  expect(table.latest().text).toContain("Round 2");
});

test("an idea is private, and one press from play at its usual cost", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table, ["++++", "+++0"]);
  await refused(bo.run("director inspire"), /Only the Director/);
  await table.script([5, 0]);
  const ideas = await ana.run("director inspire");
  expect([ideas.ephemeral, ideas.text]).toEqual([true, expect.stringContaining("Might help: The Toll Goose (Crazy)")]);
  await done(ana.press(en("wildpath-button-narrate-idea")));
  expect(table.latest().text).toContain("The hoard");
  const more = await done(ana.press(en("wildpath-button-bring-in-idea", { free: false })));
  expect(table.latest().text).toMatch(/Enter Cousin Scorch/);
  expect(table.latest().text).toContain("Difficulties: 0");
  expect(more.text).toContain("no difficulties left");
  expect(more.buttons).not.toContain(en("wildpath-button-bring-in-idea", { free: false }));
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

  expect(
    await count(
      [bo, "press", en("wildpath-button-act")],
      [bo, "submit", { target: "Cora", ...followedBy(en("wildpath-follow-up-complication")) }],
    ),
  ).toBe(4);
  await done(ana.run("director resolve"));
  expect(table.latest().text).toContain("❤️❤️🖤");
  const attack = [
    [ana, "press", en("wildpath-button-act")],
    [ana, "submit", { npc: "Captain", target: "Cora" }],
  ];
  expect(await count(...attack)).toBe(4);
  expect(await count([cy, "press", en("wildpath-button-react")])).toBe(1);
  expect(outcomes(table)).toEqual(["Brak succeeds", "Captain fails"]);
});

test("by voice it is taps only: no form asks for anything but a name", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "+-00"], { pace: "voice" });
  const tap = async (action) => expect((await done(action)).form).toBe(undefined);

  await tap(bo.press(en("wildpath-button-act")));
  await tap(bo.choose(en("wildpath-menu-plan"), en("wildpath-follow-up-complication")));
  await tap(bo.choose(en("wildpath-menu-means"), "Swift"));
  await tap(bo.choose(en("wildpath-menu-target"), "Guard"));
  expect(table.latest().text).toMatch(/→ Guard · using Swift[\s\S]*a complication to follow/);
  await tap(ana.press(en("wildpath-button-pass")));
  await tap(bo.press(en("wildpath-button-say-how")));
  await tap(bo.press(en("wildpath-button-fate-talked-round")));
  expect(table.latest().text).toContain("Talked round.");

  await tap(bo.press(en("wildpath-button-act")));
  await tap(bo.press(en("wildpath-button-no-target")));
  expect((await cy.press(en("wildpath-button-react"))).buttons).not.toContain(en("wildpath-button-say"));
  expect((await ana.press(en("button-sheet"))).buttons).not.toContain(en("wildpath-button-say"));
  expect(
    (await ana.choose(en("wildpath-menu-bring-in"), en("wildpath-button-new-npc"))).form.fields.map(({ id }) => id),
  ).toEqual(["name", "ability1", "ability2"]);
  expect([...ana.pings(), ...bo.pings(), ...cy.pings()]).toEqual([]);
});

test("choosing the same overrule twice counts twice", async () => {
  const { table, ana } = await startTable();
  await inPlay(table, ["++++", "++++"]);
  const { message } = await fromSheet(ana, en("wildpath-button-tools"));
  for (const _time of [1, 2])
    await done(
      ana.choose(en("wildpath-menu-difficulties"), `+${en("wildpath-count-difficulties", { count: 3 })}`, {
        on: message,
      }),
    );
  expect(table.latest().text).toContain("Difficulties: 6");
});
