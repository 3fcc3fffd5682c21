import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { done } from "../games/wrongturn/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

const GRIN = "<:grin:123456789012345678>";

async function inPlay(name = "Cora") {
  const people = await startTable();
  await done(people.ana.run("wildpath start"));
  await done(people.bo.run("wildpath join", { name, ability1: "strong", ability2: "swift" }));
  await done(people.ana.run("director begin"));
  const narrate = async (text) => (await done(people.ana.run("director narrate", { text }))).message;
  const recap = async () => (await people.di.run("game recap")).files[0].text;
  return { ...people, narrate, recap };
}

test("narration shows as it would in chat, on the screen and in the recap", async () => {
  const { narrate, recap } = await inPlay();
  const told = await narrate(`At 10:30 ||a corpse|| ${GRIN} https://example.com/a_b_c ¯\\_(ツ)_/¯ <t:1798768800:t>`);
  expect(told.markdown).toContain(`> At 10:30 ||a corpse|| ${GRIN} https://example.com/a_b_c `);
  expect(told.text).toContain("¯\\_(ツ)_/¯ <t:1798768800:t>");

  const file = await recap();
  expect(file).toMatch(/At 10:30 <span><details><summary>Spoiler<\/summary>a corpse<\/details><\/span> :grin: /);
  expect(file).toContain(" https://example.com/a_b_c ");
  expect(file).toContain("2027-01-01 02:00 UTC");
  expect(file).not.toMatch(/\d{17}/);
});

test("a mention in an option, a form or a saved line becomes a name, pings nobody and stores no id", async () => {
  const { table, ana, bo, cy, ed, narrate, recap } = await inPlay();
  const tavern = table.addChannel("tavern");
  cy.setNick("Cy || she");
  const told = await narrate(`||<@${cy.id}> waits|| in <#${tavern.id}> for <@&${ed.id}>. </game me:${ed.id}>`);
  expect(told.markdown).toContain("||@Cy \\|\\| she waits|| in #tavern for @…. /game me");

  await done(bo.addToStory(await bo.say(`Ask <@${ed.id}>`)));
  await ana.run("game me");
  await ana.press(en("wildpath-button-say"));
  await done(ana.submit({ text: `<@${ana.id}> nods at <@${ed.id}>` }));

  const file = await recap();
  expect(file).toContain("> Ask @Ed");
  expect(file).toContain("> @Ana nods at @…");
  expect([...cy.pings(), ...ed.pings()].filter(({ author }) => author !== "Bo")).toEqual([]);
  const db = new Sqlite(table.databasePath, { readonly: true });
  const stored = db.serialize();
  db.close();
  expect([cy.id, ed.id].filter((id) => stored.includes(id))).toEqual([]);
});

test("custom emoji in a name are drawn in messages, named in suggestions, and count as short", async () => {
  const name = `Cora ||the spy|| ${GRIN.repeat(4)}`;
  const { ana, bo } = await inPlay(name);
  expect((await bo.run("wildpath say", { text: "Hello." })).message.markdown).toContain(`**${name}**`);

  const { choices } = await ana.autocomplete("director remove", "target", "cora");
  expect(choices.map((choice) => choice.name)).toEqual([`Cora ▒▒▒ ${":grin:".repeat(4)}`]);
  await done(ana.run("director remove", { target: choices[0].value }));
});

test("a name with custom emoji is whole when its form is opened again", async () => {
  const { ana, bo } = await startTable();
  const name = `Cora ${GRIN}${GRIN}`;
  await done(ana.run("wildpath start"));
  await done(bo.run("wildpath join", { name, ability1: "strong", ability2: "swift" }));
  expect((await bo.press(en("wildpath-button-join"))).form.fields[0].value).toBe(name);
  await done(bo.submit({ description: "Tall." }));
});

test("refused text comes back with its spoiler hidden", async () => {
  const { bo } = await inPlay();
  const refused = await bo.run("director narrate", { text: "*Look*: ||a corpse||" });
  expect(refused.refused).toBe(true);
  expect(refused.message.markdown).toContain("\\*Look\\*: \\|\\|||a corpse||\\|\\|");
});
