import { expect, test } from "vitest";
import { countControls } from "../../../src/ui/screen.ts";
import { en } from "../../support/english.ts";
import { ana, bo, buttonsOf, cy, directTables, textOf } from "../../table/direct.ts";

const PLUS = 2;
const BLANK = 1;

/** Ana directs Lot Forty-One, and Bo is Vesper. Every die shows `dice.face`. */
function lobby(options = {}) {
  const dice = { face: PLUS };
  const tables = directTables({ randomInt: (below) => dice.face % below });
  const here = tables.channel("1");
  here.run(ana, "wildpath start", { adventure: "Lot Forty-One", ...options });
  const joined = here.press(bo, "ready-made", 0);
  const moment = () => here.table().state.phase.moment;
  const heard = () =>
    tables
      .posts()
      .map(({ text }) => text.replace(/\*\*|\\/g, ""))
      .join("\n");
  const desk = () => here.run(ana, "game me");
  return { ...here, tables, dice, joined, moment, heard, desk };
}

function playing(options, face = PLUS) {
  const game = lobby(options);
  game.dice.face = face;
  game.press(ana, "begin");
  game.press(bo, "roll", game.moment());
  const idOf = (name) => String(game.table().state.cast.find((one) => one.name.text === name).id);
  /** Bo writes a sentence, and Ana lets it happen. */
  function act(changes = {}) {
    game.submit(bo, game.press(bo, "act", game.moment()), { text: "I bow.", ...changes });
    game.run(ana, "wildpath pass");
  }
  return { ...game, idOf, act };
}

const choicesOn = (blocks) => blocks.flatMap(({ choices }) => choices ?? []).map(({ label }) => label);

test("a ready-made character is one choice on the board, and brings a private question that Begin tells", () => {
  const game = lobby();
  const posts = game.tables.posts();
  expect(posts[0].text).toMatch(/## Lot Forty.*One[\s\S]*half a banknote/);
  expect(choicesOn(posts.at(-1).blocks)).toEqual(expect.arrayContaining(["🐻 Big Odile"]));
  expect(choicesOn(posts.at(-1).blocks)).not.toContain("🦊 Vesper");
  game.submit(bo, game.tap(bo, game.joined.afterwards, en("wildpath-button-answer")), { text: "Buy a zeppelin." });
  expect(game.heard()).not.toContain("zeppelin");
  game.press(ana, "begin");
  expect(game.heard()).toContain("Buy a zeppelin.");
});

test("a scene opens in one message with a line for each who enters, and the board names its goals", () => {
  const game = lobby();
  game.heard();
  game.press(ana, "begin");
  const [opening, ...others] = game.tables.posts();
  expect([opening.pages.length, others]).toEqual([1, []]);
  expect(opening.text).toMatch(/## The mooring tower[\s\S]*\n🎩 \*\*Purser Lisle\*\* \(🚩 goal\) · Get past him/);
  expect(opening.text).toMatch(/🚩 Overcome .*Purser Lisle.*❤️×\d or .*Cargo Crane.* · ⏳ Omens left: \d/);
  expect(opening.text).not.toContain(en("wildpath-opening"));
});

test("no list of the cast buries the scene when play opens", () => {
  const told = playing().heard();
  expect(told).toContain("Difficulties:");
  expect(told).not.toContain("Scene 1");
});

test("a latecomer is offered the ready-made characters", () => {
  const game = playing();
  for (const offer of [game.press(cy, "join"), game.press(cy, "act", game.moment())])
    expect(choicesOn(offer.screen.privateBlocks)).toContain("🐻 Big Odile");
  game.press(cy, "ready-made", 1);
  expect(game.heard()).toContain("Enter Big Odile");
});

test("one sentence takes a heart from a goal, and its secret is one tap on the desk, in that exchange", () => {
  const game = playing();
  game.act({ target: game.idOf("Purser Lisle") });
  expect(game.heard()).not.toContain("expect thieves");
  expect(textOf(game.desk())).toContain("expect thieves");
  game.tap(ana, game.desk(), en("wildpath-button-tell-secret"));
  expect(game.heard()).toMatch(
    /Vesper → Purser Lisle\n> I bow[\s\S]*is blocked[\s\S]*\n> 🎩 He was warned to expect thieves/,
  );
});

test("the usual plan harms no prop, and is not made by someone who cannot pay for it", () => {
  const game = playing({}, BLANK);
  const plan = () => game.press(bo, "act", game.moment()).form.fields.find(({ id }) => id === "then").value;
  expect(plan()).toBeDefined();
  game.act({ target: game.idOf("A Tray of Champagne") });
  expect(game.heard()).not.toMatch(/complication to follow|is blocked/);
  expect(plan()).toBeUndefined();
});

test("a last action is aimed at what one action can clear, and the form says why", () => {
  const game = playing({}, BLANK);
  game.act({ target: "" });
  const { form } = game.press(bo, "act", game.moment());
  expect(form.intro.source).toContain("your last action");
  expect(form.fields[0].value).toBe(game.idOf("The Guest List"));
});

test("the computer asks about successes that cost no heart, in the exchange and with no mark", () => {
  const game = playing({ director: "computer" });
  game.heard();
  for (const text of ["I bow.", "I bow lower."]) {
    game.submit(bo, game.press(bo, "act", game.moment()), { text, target: "" });
    for (let moves = 0; moves < 3 && game.table().meta.computersAt !== null; moves++) game.tables.wait();
  }
  expect(game.heard()).toMatch(/I bow lower\.\n.*succeeds\n> ❓ \p{L}/u);
});

test("by voice, two taps go for a lead, and when none is left, for a goal", () => {
  const game = playing({ pace: "voice" });
  const goFor = (target) =>
    game.tap(bo, game.press(bo, "act", game.moment()), en("wildpath-button-act-against", { target }));
  goFor("The Guest List");
  expect(game.heard()).toMatch(/Vesper → The Guest List\s+.*weakens/);
  goFor("Purser Lisle");
  expect(game.heard()).toMatch(/Vesper → Purser Lisle\s+.*Purser Lisle/);
});

test("the desk offers a line to act with, then one to react with, and an omen once it is due", () => {
  const game = playing({}, BLANK);
  expect([ana, bo].map((one) => textOf(game.run(one, "game me")).includes("go for a 🚩 goal"))).toEqual([false, true]);
  game.tap(ana, game.desk(), en("wildpath-button-act-line", { free: false }));
  expect(game.heard()).toContain("He asks Vesper to spell that name");
  game.run(bo, "wildpath pass");
  game.submit(bo, game.press(bo, "act", game.moment()));
  expect(countControls(game.desk().screen.privateBlocks)).toBeLessThanOrEqual(10);
  game.tap(ana, game.desk(), en("wildpath-button-react-line"));
  expect(game.heard()).toContain("I think not");
  game.run(ana, "director next-round");
  const desk = game.desk();
  game.tap(ana, desk, en("wildpath-button-tell-omen", { last: false }));
  expect(game.heard()).toMatch(/⏳ An omen\n> A gong sounds/);
  expect(game.tap(ana, desk, en("wildpath-button-tell-omen", { last: false })).refused).toBeTruthy();
});

test("only the Director reads the script, and is asked before ending the story early", () => {
  const game = playing();
  expect(game.press(bo, "script").refused).toBe(true);
  const script = () => game.press(ana, "script");
  const LAST = en("wildpath-button-tell-omen", { last: true });
  expect(countControls(script().screen.privateBlocks)).toBeLessThanOrEqual(10);
  while (!buttonsOf(script()).some(({ label }) => label === LAST))
    game.tap(ana, script(), en("wildpath-button-tell-omen", { last: false }));
  const question = game.tap(ana, script(), LAST);
  expect(game.table().row.live).toBe(1);
  game.tap(ana, question, en("wildpath-button-next-scene", { ending: true }));
  expect(game.heard()).toMatch(/The last omen[\s\S]*## Going, going, gone[\s\S]*Ending: Going, going, gone/);
});

test("the desk alone leads to an ending, and the book tells each thing once", async () => {
  const game = playing();
  const steps = [
    en("wildpath-button-tell-secret"),
    ...[false, true].map((ending) => en("wildpath-button-next-scene", { ending })),
  ];
  for (let tries = 0; game.table().row.live && tries < 100; tries++) {
    const step = buttonsOf(game.desk()).find(({ label }) => steps.includes(label));
    if (step) game.tap(ana, game.desk(), step.label);
    else if (game.table().state.phase.name === "rolling") game.press(bo, "roll", game.moment());
    else game.act();
    game.heard();
  }
  const book = await game.tables.fileText(game.run(bo, "game recap"));
  expect(book).toMatch(/^# Lot Forty.*One[\s\S]*# The mooring tower[\s\S]*# The ballroom[\s\S]*# The auction/);
  for (const once of ["Do not open the crate", "Three hundred feet up", "expect thieves", "He unhooks the rope"])
    expect(book.split(once).length - 1, once).toBe(1);
  expect(book).toContain(`# ${game.table().state.adventure.ending.text}`);
  expect(book).not.toMatch(/The hold|Quartermaster|🤖/);
});
