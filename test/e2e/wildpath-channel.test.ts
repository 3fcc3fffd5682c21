import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { chooseFromSheet, done, fillIn, fromSheet, inPlay, refused, succeed } from "../games/wildpath/playing.ts";
import { playScene } from "../games/wildpath/scene.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";

const picture = { name: "a.png", data: readFileSync("docs/images/wrongturn.png") };

/** An upload is answered after a deferral, once the picture has been made small. */
async function upload(person, action, answer) {
  await action;
  await until(() => answer.test(person.transcript()));
}

test.each(["wildpath", "asylum"])(
  "in two rounds of %s, at least half of the words left are the players'",
  async (game) => {
    const { table } = await startTable();
    const { share } = await playScene(table, game);
    expect(share).toBeGreaterThanOrEqual(0.5);
    expect(table.messages().filter(({ buttons }) => buttons.length > 0)).toEqual([table.latest()]);
    expect(table.transcript()).not.toMatch(/passes on|rolls\.|is done|no turns|on the tap/);
    const line = table.messages().find(({ text }) => text.includes("Mind the eels"));
    expect([line.text, line.faces.length]).toEqual(["🎩 Mother Brine\nMind the eels, dears. They mind you.", 0]);
  },
);

test("a rule is explained to each person only the first time it matters", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "+-00"]);
  expect(table.latest().text).toContain("There are no turns");
  expect((await done(bo.run("wildpath act"))).text).toMatch(/on the tap.*words can follow/);
  await done(ana.run("director resolve"));
  await table.rest();
  expect(table.latest().text).toContain("An asset bends one rule");
  expect((await done(bo.run("wildpath act"))).text).not.toContain("on the tap");
  await done(ana.run("director resolve"));
  await table.rest();
  expect(table.latest().text).not.toContain("An asset bends");
  // Cy and Ana have yet to act or be done.
  expect(table.latest().text).toContain("There are no turns");
  for (const person of [cy, ana]) await done(person.run("wildpath done"));
  await table.rest();
  expect(table.latest().text).toContain("Waiting for Bo.");
  expect(table.latest().text).not.toMatch(/An asset bends|no turns/);
});

test("giving up a follow-up, or being done with one open, takes its button away and leaves no line", async () => {
  const { table, bo } = await startTable();
  await inPlay(table, ["++++", "+-00"]);
  for (const command of ["decline", "done"]) {
    await succeed(table, bo);
    await table.rest();
    const { id, buttons } = table.latest();
    await done(bo.run(`wildpath ${command}`));
    await table.rest();
    expect([buttons, table.latest().buttons].map((all) => all.includes(en("wildpath-button-follow-up")))).toEqual([
      true,
      false,
    ]);
    expect(table.latest()).toMatchObject({ id, text: expect.stringMatching(/The attempt succeeds\nRound 1 · /) });
  }
});

test("faces are distinct emoji, and nothing is uploaded until their owners add pictures, by command or by form", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table);
  const faces = async () => {
    const lines = [
      await done(bo.run("wildpath say", { text: "Hello." })),
      await fillIn(cy, en("wildpath-button-say"), { text: "Hush." }),
      await done(ana.run("director say", { npc: "guard", text: "Halt." })),
    ];
    return lines.map((line) => line.faces[0] ?? line.text.split(" ")[0]);
  };
  expect(await faces()).toEqual(["🦊", "🐳", "🎩"]);
  bo.deny(["AttachFiles"]);
  await refused(bo.run("wildpath portrait", { emoji: "🐳" }), /already belongs to Cora/);
  await bo.run("wildpath portrait", { emoji: "🐻" });
  bo.deny([]);
  expect(await faces()).toEqual(["🐻", "🐳", "🎩"]);
  expect(table.requests.flatMap(({ body }) => body?.attachments ?? [])).toEqual([]);

  await upload(bo, bo.run("wildpath portrait", { picture, target: "Guard" }), /not your character/);
  await upload(ana, ana.run("wildpath portrait", { picture, target: "Brak" }), /not an NPC/);
  await upload(ana, ana.run("wildpath portrait", { picture }), /Name an NPC/);
  await refused(ana.run("director say", { npc: "Brak", text: "I give up." }), /not an NPC/);
  await upload(bo, bo.run("wildpath portrait", { picture, description: "A broken nose" }), /face of Brak from now/);
  await fromSheet(cy, en("wildpath-button-portrait"));
  await upload(cy, cy.submit({ picture }), /face of Cora from now/);
  await chooseFromSheet(ana, en("wildpath-menu-figure"), "Guard");
  await upload(
    ana,
    fillIn(ana, en("wildpath-button-portrait"), { picture, description: "A helmet" }),
    /face of Guard from now/,
  );

  const uploaded = await faces();
  expect(uploaded.map(({ alt }) => alt)).toEqual(["A broken nose", "The face of Cora", "A helmet"]);

  expect((await bo.run("game me")).faces.map(({ alt }) => alt)).toEqual(["A broken nose"]);
  expect(table.latest().text).toContain("Difficulties: 2");
});

test("the Director shows a picture with narration, by command or by form", async () => {
  const { table, ana } = await startTable();
  await inPlay(table);
  await upload(
    ana,
    ana.run("director narrate", { text: "A gate.", picture, description: "A shut gate" }),
    new RegExp(`A gate\\.[\\s\\S]*\\[${en("wildpath-button-say")}]`),
  );
  await upload(ana, fillIn(ana, en("wildpath-button-say"), { text: "A moat.", picture }), /A moat/);
  await table.rest();
  expect(table.messages().flatMap(({ text, pictures }) => pictures.map(({ alt }) => [text, alt]))).toEqual([
    ["A gate.", "A shut gate"],
    ["A moat.", "A picture of the scene"],
  ]);
});

test("a figure's panel is redrawn after a move, so its menu works twice", async () => {
  const { table, ana } = await startTable();
  await inPlay(table);
  await chooseFromSheet(ana, en("wildpath-menu-figure"), "Cora");
  await done(ana.choose(en("wildpath-menu-overrule"), `+${en("wildpath-count-complications", { count: 1 })}`));
  expect(
    (await done(ana.choose(en("wildpath-menu-overrule"), `+${en("wildpath-count-complications", { count: 1 })}`))).text,
  ).toContain("Cora (Cy) · ❤️🖤🖤");
});
