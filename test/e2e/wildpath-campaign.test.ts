import sharp from "sharp";
import { expect, test } from "vitest";
import { done, fillIn, fromSheet, HOUR, inPlay, refused, roll, scriptDice } from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";

const PREMISE = "The tide went out of Saltmarrow nine days ago, and has not come back.";
const BRAK = {
  name: "Brak",
  ability1: "strong",
  ability2: "tough",
  item: "Boathook",
  description: "A ferryman with no river.",
};
const CORA = {
  name: "Cora",
  ability1: "clever",
  ability2: "swift",
  description: "Reads other people's letters, for their own good.",
};

async function picture() {
  const blank = { width: 64, height: 64, channels: 3, background: "teal" };
  return { name: "vane.png", data: await sharp({ create: blank }).png().toBuffer() };
}

test("three evenings of a campaign, and its sequel", async () => {
  const { table, ana, bo, cy, di, ed } = await startTable();
  const act = async (person, text, target, plan?) => {
    // biome-ignore lint/suspicious/noThenProperty: it is the name of the field
    await fillIn(person, en("wildpath-button-act"), { text, ...(target && { target }), ...(plan && { then: plan }) });
    await done(ana.press(en("wildpath-button-pass")));
  };

  await done(ana.run("wildpath start", { premise: PREMISE }));
  expect((await done(bo.run("wildpath join", BRAK))).buttons).toContain(en("wildpath-button-edit"));
  await fillIn(cy, en("wildpath-button-join"), CORA);
  await done(ana.press(en("button-sheet")));
  await done(ana.press(en("wildpath-button-backstage")));
  await fillIn(ana, en("wildpath-button-prepare-npc"), {
    name: "Harbourmaster Vane",
    text: "He is dry to the knee, and nobody else is.",
    notes: "Vane sold the tide.",
  });
  await done(ana.choose(en("wildpath-menu-prepared"), "Harbourmaster Vane"));
  await fillIn(ana, en("wildpath-button-picture"), { picture: await picture() });
  await until(() => ana.messages().some(({ pictures }) => pictures.length > 0));
  await done(ana.run("director npc", { name: "Mother Brine", text: "She is selling eels from a pram." }));
  await done(ana.run("director begin"));
  await roll(table, "+++0", "++00");
  await act(bo, "Brak lays the boathook across two wrecks, and tests it with his weight.", "");
  await act(
    cy,
    "Cora offers the old woman her last dry biscuit, and asks who has been ringing that bell.",
    "Mother Brine",
    "complication",
  );
  await done(cy.press(en("wildpath-button-say-how")));
  await done(cy.submit({ ally: "yes" }));
  await done(
    ana.run("director say", {
      npc: "Mother Brine",
      text: "Forty years, and nobody thought of a biscuit. Follow me, dears.",
    }),
  );
  await done(ana.press(en("button-more")));
  await fillIn(ana, en("button-adjourn"), { summary: "You crossed the flats, and found a guide." });
  await done(ana.press(en("wildpath-button-rewards")));
  await done(ana.choose(en("wildpath-menu-reward", { name: "Brak" }), "Precise"));

  await table.advance(8 * 24 * HOUR);
  await refused(ed.run("game end"), /host/);
  await done(cy.press(en("wildpath-button-sit-out")));
  await done(bo.press(en("button-resume")));
  await table.rest();
  expect(table.transcript()).toMatch(
    /Chapter 2\s+Previously.*nine days ago.*found a guide.*Won over: Mother Brine.*Brak gained Precise.*no river.*Follow me, dears/s,
  );
  const catchUp = await done(di.run("wildpath previously"));
  expect([catchUp.ephemeral, new Set(catchUp.text.match(/^\p{Emoji_Presentation}(?= [A-Z])/gmu)).size > 2]).toEqual([
    true,
    true,
  ]);
  await scriptDice(table, "++-0");
  await fillIn(di, en("wildpath-button-join"), {
    name: "Dov",
    ability1: "smart",
    ability2: "crazy",
    description: "A tide-table clerk, lately unemployed.",
  });
  expect(table.transcript()).not.toContain("Vane");
  await done(ana.run("director backstage"));
  await done(ana.press(en("wildpath-button-bring-on", { free: false })));
  await table.rest();
  expect(table.messages().find(({ text }) => text.includes("dry to the knee")).faces[0].name).toMatch(/^picture/);
  await act(
    di,
    "Dov opens the tide tables at today, and asks the harbourmaster to initial the error.",
    "Harbourmaster Vane",
  );
  await done(bo.run("game leave"));
  await done(ana.run("game adjourn"));

  await table.advance(7 * 24 * HOUR);
  await done(bo.press(en("wildpath-button-join")));
  await done(bo.press(en("wildpath-button-return-as", { name: "Brak" })));
  await done(di.run("game resume"));
  await fillIn(cy, en("wildpath-button-say"), { text: "I have been reading his post. You will want to sit down." });
  expect((await bo.run("game me")).text).toMatch(/Strong, Tough, Precise · Holds Boathook/);
  await done(ana.run("game end"));
  await done(ana.press(en("button-end-now")));
  const book = (await done(bo.run("game recap", { as: "record" }))).files.map(({ text }) => text).join();
  expect(book).toMatch(/found a guide.*Chapter 2.*Chapter 3/s);
  expect(book + table.transcript()).not.toContain("sold the tide");
  const choices = await done(ana.press(en("button-again")));
  await done(ana.press(en("wildpath-again-sequel")));
  await table.rest();
  expect((await ana.run("game me")).text).toMatch(/Precise.*Mother Brine \(ally\)/s);
  expect(choices.text).toMatch(/A sequel keeps.*A fresh start keeps/s);
  expect(table.latest().text).toMatch(/Previously.*reading his post/s);
});

test("P31 and P32: nobody else gets any sign of backstage or a whisper, even with DMs closed or after an undo", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await inPlay(table, ["++--", "+-00", "+000"]);
  await done(bo.run("wildpath say", { text: "Well?" }));
  await table.rest();
  const before = di.received();
  cy.closeDms();
  await done(ana.run("director prepare", { kind: "npc", name: "Vane", notes: "He sold the tide" }));
  await done(bo.run("wildpath whisper", { to: "Cora", text: "Dov is lying" }));
  await fromSheet(cy, en("wildpath-button-whispers"));
  await fillIn(cy, en("wildpath-button-whisper"), { text: "I know he is" });
  await until(() => bo.dms().some(({ text }) => text.includes("I know he is")));
  await table.rest();
  expect(di.received()).toEqual(before);
  expect((await di.autocomplete("director enter", "name", "")).choices).toEqual([]);

  await done(ana.run("game undo"));
  expect((await ana.autocomplete("director enter", "name", "")).choices).toMatchObject([{ name: "Vane" }]);
  expect((await cy.run("wildpath whispers")).text).toContain("Dov is lying");
  await done(bo.run("game forget"));
  await done(bo.press(en("button-erase")));
  expect((await cy.run("wildpath whispers")).text).not.toContain("Dov is lying");
});

test("a character comes to another table in one tap, with their face, until their player is erased", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table);
  await done(bo.run("wildpath portrait", { picture: await picture() }));
  await until(() => bo.transcript().includes("This is the face of Brak"));
  await done(ana.run("director grant", { target: "Brak", ability: "crazy" }));
  const elsewhere = table.addChannel("elsewhere");
  const [director, player] = [cy.in(elsewhere), bo.in(elsewhere)];
  await done(director.run("wildpath start"));
  expect((await done(player.press(en("wildpath-button-join")))).faces[0].name).toMatch(/^picture/);
  expect((await done(player.press(en("wildpath-button-play-as", { name: "Brak" })))).text).not.toContain("Crazy");
  await done(director.run("director rule", { verdict: "allow" }));
  expect((await player.run("game me")).text).toContain("Strong, Swift, Crazy");

  await done(player.run("game forget"));
  await done(player.press(en("button-erase")));
  expect((await player.run("wildpath characters")).text).toContain("None yet");
  expect((await done(ana.in(elsewhere).run("wildpath characters"))).text).not.toContain("Brak");
});

test("a lobby in which the Director has set the scene does not give way to another game", async () => {
  const { table, ana, bo } = await startTable();
  await done(ana.run("wildpath start"));
  await done(ana.run("director npc", { name: "Guard" }));
  await table.advance(2 * HOUR);
  await refused(bo.run("wrongturn start"), /already/);
});

test("by buttons, the Director edits and discards at a full backstage, and sits a player out", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table);
  await done(ana.run("director prepare", { kind: "prop", name: "Bell", text: "Green with age." }));
  await done(ana.run("director backstage"));
  await done(ana.choose(en("wildpath-menu-prepared"), "Bell"));
  expect((await fillIn(ana, en("wildpath-button-edit-prepared"), { notes: "Cracked" })).text).toMatch(
    /Green with age.*Cracked/s,
  );
  await done(ana.press(en("wildpath-button-discard")));
  expect((await done(ana.press(en("wildpath-button-discard")))).text).toContain("Nothing is waiting");
  for (let count = 10; count < 70; count++)
    await done(ana.run("director prepare", { kind: "npc", name: `${count}`.padEnd(40, "_") }));
  const { buttons } = await done(ana.run("director backstage"));
  expect(buttons.filter((label) => en("wildpath-button-bring-on", { free: false }) === label)).toHaveLength(60);

  await done(ana.run("game me"));
  await done(ana.choose(en("wildpath-menu-figure"), "Brak"));
  await done(ana.press(en("wildpath-button-sit-them-out")));
  expect((await done(bo.run("game me"))).text).toContain("sitting out");
  await done(bo.press(en("wildpath-button-come-back")));
  await done(bo.press(en("wildpath-button-characters")));
  await done(bo.choose(en("wildpath-menu-forget-character"), "Brak"));
  expect((await done(bo.press(en("wildpath-button-forget-character")))).text).toContain("None yet");
});
