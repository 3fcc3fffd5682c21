import { expect, test } from "vitest";
import { asylum } from "../../src/games/asylum/index.ts";
import { CHARACTERS, done, letPass, outcomes, refused, SECOND } from "../games/wildpath/playing.ts";
import { t } from "../games/wildpath/pressing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

const MOST_TURNS = 600;

/** What a person who only defends would press now. */
async function answer(table, person) {
  const { text, buttons } = table.latest();
  const awaitsThem = (wait) => new RegExp(`${wait}[^.\\n]*${person.name}`).test(text);
  if (buttons.includes(en("asylum-button-last-words")) && text.includes("any last words")) {
    await done(person.press(en("asylum-button-last-words")));
    return done(person.submit({ text: "Tell the boatman I was on time." }));
  }
  if (buttons.includes(en("wildpath-button-roll")) && awaitsThem("Waiting for"))
    return done(person.press(en("wildpath-button-roll")));
  if (buttons.includes(en("wildpath-button-block")) && awaitsThem("Waiting for"))
    return done(person.press(en("wildpath-button-block")));
  if (buttons.includes(en("wildpath-button-react")) && awaitsThem("Waiting for")) {
    return (await person.run("wildpath react")).refused && done(person.run("wildpath pass"));
  }
  if (
    !buttons.includes(en("wildpath-button-done")) ||
    (!text.includes(`Waiting for @${person.name}.`) && !text.includes(`Waiting for ${person.name}.`))
  )
    return undefined;
  const asked = await done(person.press(en("wildpath-button-done")));
  return asked.buttons.includes(en("asylum-button-end-round")) && done(person.press(en("asylum-button-end-round")));
}

test("one person plays a whole Asylum against computers, with an undo and a restart", async () => {
  const { table, bo, cy } = await startTable();
  await done(bo.run("byways"));
  await done(bo.press(en("asylum-button-undirected")));
  await done(
    bo.run("wildpath join", {
      ...CHARACTERS.Bo,
      description: "Sank a customs house. It was not on the water at the time.",
    }),
  );
  for (const _ of [1, 2, 3]) await done(bo.press(en("button-add-computer")));
  await refused(cy.press(en("wildpath-button-begin")), /the host presses/);
  await done(bo.press(en("wildpath-button-begin")));

  await done(bo.run("wildpath roll"));
  const attacks = () => table.transcript().match(/ → /g)?.length ?? 0;
  for (let turn = 0; turn < 20 && attacks() === 0; turn++) {
    await done(bo.run("wildpath say", { text: "Well?" }));
    for (const _ of [1, 2, 3]) await letPass(table, 2 * SECOND);
  }
  await done(bo.run("game undo"));
  const undone = table.transcript();
  await letPass(table, 10 * SECOND);
  expect(table.transcript()).toBe(undone);

  await table.bot.restart();
  for (let turn = 0; turn < MOST_TURNS && !table.latest().buttons.includes(en("button-again")); turn++) {
    await letPass(table, 2 * SECOND);
    await answer(table, bo);
  }
  const ends = outcomes(table).filter((one) => !/succeeds|fails/.test(one));
  expect(ends.filter((one) => one.endsWith("wins"))).toHaveLength(1);
  expect(table.transcript()).toMatch(
    /Directed by 🤖[\s\S]*The last words of[\s\S]*one of the island's killers[\s\S]*The roll of the fallen/,
  );
  expect(table.transcript()).not.toMatch(/Time is up ·|is away/);
  expect((await done(bo.press(en("button-again")))).text.match(/\(🤖 [^)]+\)/g)).toHaveLength(3);
}, 120_000);

test("one person alone can begin, and the computers roll", async () => {
  const { table, bo } = await startTable();
  for (const [command, options] of asylum.practiceAlone(t)) await done(bo.run(command, options));
  await done(bo.press(en("wildpath-button-roll")));
  for (let turn = 0; turn < 8; turn++) await letPass(table, 2 * SECOND);
  expect(table.transcript()).toMatch(/Round 1[\s\S]*🤖[\s\S]*Difficulties/);
});
