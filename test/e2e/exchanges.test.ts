import { expect, test } from "vitest";
import { asylum } from "../../src/games/asylum/index.ts";
import { done, fillIn, inPlay, letPass, refused, SECOND } from "../games/wildpath/playing.ts";
import { t } from "../games/wildpath/pressing.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";
import { ALWAYS, column, HOUR } from "./faults/scenes.ts";

const SUCCEEDS = en("wildpath-succeeded");
const FAILS = en("wildpath-failed");
/** A call by post quotes the action too, and is no part of the story. */
const holding = (table, words) => table.messages().filter(({ text }) => text.includes(words) && !text.startsWith("📬"));

/** Brak has acted against the guard, which only Ana can answer. */
async function withOpenAction({ text = "I vault the gate.", ...options } = {}) {
  const opened = await startTable();
  await inPlay(opened.table, ["++00", "++-0"], options);
  await done(opened.bo.run("wildpath act", { text, target: "Guard" }));
  await opened.table.rest();
  return opened;
}

/** Waits until exactly one message holds the action, and it holds the rest too, in this order. */
async function expectOneMessage(table, action, ...rest) {
  const whole = new RegExp([action, ...rest].join("[\\s\\S]*"));
  await table.rest();
  await until(() => holding(table, action).length === 1 && whole.test(holding(table, action)[0].text)).catch(() =>
    expect.fail(table.transcript()),
  );
  return holding(table, action)[0];
}

test("an action's message grows by the presses on it, at no cost in rate-limited requests", async () => {
  const { table, ana, bo } = await withOpenAction();
  const [ids, from] = [table.messages().map(({ id }) => id), table.requests.length];
  await done(ana.press(en("wildpath-button-pass")));
  await done(bo.run("wildpath complicate", { text: "I land on him." }));
  await expectOneMessage(table, "I vault the gate", SUCCEEDS, "I land on him", "Guard");
  expect(table.messages().map(({ id }) => id)).toEqual(ids);
  expect(table.requests.slice(from).filter(({ path }) => path.startsWith("/channels"))).toEqual([]);
});

test.each(["live", "post"])(
  "with two actions open at the pace %s, each outcome joins its own, and the board repeats it",
  async (pace) => {
    const { table, ana, cy } = await withOpenAction({ pace });
    await done(cy.run("wildpath act", { text: "I pick the lock." }));
    await done(ana.run("director react", { actor: "Brak", text: "The gate is wet." }));
    await expectOneMessage(table, "I vault the gate", "The gate is wet", FAILS);
    expect(table.latest().text).toMatch(new RegExp(`↑ Brak → Guard.*${FAILS}`));
    await done(ana.run("wildpath pass"));
    expect((await expectOneMessage(table, "I pick the lock", SUCCEEDS)).text).not.toContain("The gate is wet");
  },
);

test("one tap after React opens a form, whose words go before the outcome, once", async () => {
  const { table, ana } = await withOpenAction();
  await done(ana.press(en("wildpath-button-react")));
  const offer = ana.messages().findLast(({ buttons }) => buttons.includes(en("wildpath-button-add-words")));
  expect(offer.ephemeral).toBe(true);
  await fillIn(ana, en("wildpath-button-add-words"), { text: "He has a ladder." });
  await expectOneMessage(table, "I vault the gate", "Guard", "He has a ladder", FAILS);
  const [book] = (await done(ana.run("game recap"))).files;
  expect(book.text).toMatch(/I vault the gate[\s\S]*But: He has a ladder/);
  await ana.press(en("wildpath-button-add-words"), { on: offer, stale: true });
  await refused(ana.submit({ text: "And a dog." }), /only once/);
});

test("by voice, React offers no form", async () => {
  const { ana } = await withOpenAction({ pace: "voice" });
  expect((await done(ana.press(en("wildpath-button-react")))).buttons).not.toContain(en("wildpath-button-add-words"));
});

test("undo takes an outcome out of its message", async () => {
  const { table, ana } = await withOpenAction();
  await done(ana.press(en("wildpath-button-pass")));
  await done(ana.run("game undo"));
  await until(() => holding(table, SUCCEEDS).length === 0);
  await done(ana.press(en("wildpath-button-react")));
  expect((await expectOneMessage(table, "I vault the gate", FAILS)).text).not.toContain(SUCCEEDS);
});

const MISHAPS = {
  "a restart": ({ table }) => table.bot.restart(),
  "its token running out": async ({ table, ana }) => {
    await done(ana.run("game pace", { window: "off" }));
    await table.advance(HOUR);
  },
  "its deletion": ({ table }) => table.deleteMessage(holding(table, "I vault the gate")[0]),
};

test.each(
  Object.keys(MISHAPS).flatMap((mishap) => [
    [mishap, "at the foot"],
    [mishap, "further up"],
  ]),
)("an outcome is told with its action after %s, %s", async (mishap, where) => {
  const opened = await withOpenAction();
  const { table, ana, cy } = opened;
  if (where === "further up") await done(cy.run("wildpath say", { text: "Careful." }));
  await table.rest();
  await MISHAPS[mishap](opened);
  await done(ana.run("wildpath pass"));
  await expectOneMessage(table, "I vault the gate", SUCCEEDS);
  await until(() => table.messages().filter(({ buttons }) => buttons.length > 0).length === 1);
});

test("when edits are refused, the exchange is posted anew", async () => {
  const { table, ana } = await withOpenAction();
  table.faults.refuse(/^PATCH /, { status: 403, code: 50013, ...ALWAYS });
  await done(ana.run("wildpath pass"));
  await table.rest();
  await until(() => holding(table, "I vault the gate").some(({ text }) => text.includes(SUCCEEDS)));
});

test("a crash before a message's id is recorded loses no outcome, though Discord takes the post for a repeat", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table, ["++00", "++-0"]);
  // An action from the private sheet or a timer goes by the channel, as does this one once its answer fails.
  table.faults.serverError(/^POST \/interactions\//, { times: 3 });
  const slow = table.faults.delayAnswer(/^POST \/channels\/\d+\/messages$/, 4000);
  await bo.run("wildpath act", { text: "I vault the gate." }, { unanswered: true, settle: false });
  await until(() => slow.hits);
  await ana.run("wildpath pass", {}, { settle: false });
  await table.bot.restart();
  await expectOneMessage(table, "I vault the gate", SUCCEEDS);
});

test("an exchange that outgrows its message is posted anew, whole, and the old one points to it", async () => {
  const long = (word) => `${word} ${"and on ".repeat(210)}`;
  const { table, ana, bo } = await withOpenAction({ text: long("Vaulting") });
  await done(ana.run("wildpath pass"));
  await done(bo.run("wildpath complicate", { text: long("Landing") }));
  await done(bo.run("wildpath fate", { text: long("Fleeing") }));
  await table.rest();
  await until(() => holding(table, en("exchange-told-below")).length === 1 && holding(table, "Fleeing").length === 1);
  expect(table.transcript().match(/Vaulting|Landing|Fleeing/g)).toEqual(["Vaulting", "Landing", "Fleeing"]);
});

test("an exchange between computers is posted whole", async () => {
  const { table, bo } = await startTable();
  for (const [command, options] of asylum.practiceAlone(t)) await done(bo.run(command, options));
  const betweenComputers = () => {
    const [own] = column(table, "SELECT state ->> '$.cast[0].name.text' FROM games");
    const posted = table.journal.entries.filter(({ change, version }) => change === "posted" && !version.onlyFor);
    const stories = posted.map(({ version }) => version.components.flatMap(({ content }) => content ?? []).join("\n"));
    return stories.filter((story) => story.includes(" → ") && !story.includes(own));
  };
  for (let turn = 0; turn < 40 && betweenComputers().length < 3; turn++) {
    for (const command of ["roll", "pass", "done"]) await bo.run(`wildpath ${command}`);
    await letPass(table, 20 * SECOND);
  }
  expect(betweenComputers().length).toBeGreaterThanOrEqual(3);
  for (const story of betweenComputers()) expect(story).toMatch(new RegExp(`${SUCCEEDS}|${FAILS}`));
});
