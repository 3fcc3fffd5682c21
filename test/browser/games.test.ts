import { setTimeout as sleep } from "node:timers/promises";
import { expect } from "vitest";
import { cardNumbersIn } from "../games/wrongturn/leaks.ts";
import { en } from "../support/english.ts";
import { matches } from "../support/reading.ts";
import { smallAdventure } from "../table/small-adventure.ts";
import { browserTests } from "./support.ts";
import { PHONE } from "./table-page.ts";

const browserTest = browserTests();
const awaits = (table, names) => expect.poll(() => table.awaited(), { timeout: 10_000 }).toEqual(names);

async function each(table, seats, label) {
  for (const seat of seats) {
    await table.playAs(seat);
    await table.press(label);
  }
}

// Bo is the Adventurer.
const WORDS = { Ana: ["quince", "zither"], Cy: ["gazebo", "marmot"], Di: ["sextant", "yoghurt"] };
const NPCS = Object.keys(WORDS);

async function deal(table) {
  await table.seatTable("Wrongturn");
  await table.press(en("wrongturn-button-begin"));
  await awaits(table, NPCS);
  for (const [npc, [first, second]] of Object.entries(WORDS)) {
    await table.playAs(npc);
    await table.press(en("wrongturn-button-words"));
    await table.submit({ [en("wrongturn-form-words.word1")]: first, [en("wrongturn-form-words.word2")]: second });
  }
  await awaits(table, ["Bo"]);
}

async function visitAndPeek(table, npc) {
  await table.playAs("Bo");
  await table.press(en("wrongturn-button-visit", { npc }));
  await table.playAs(npc);
  await table.press(en("button-sheet"));
  const peeked = await table.sees("Your word:");
  return { word: peeked.match(/Your word: (\w+)/)[1], number: Number(peeked.match(/Your number: ([+-]?\d+)/)[1]) };
}

async function expectOnlyAnaKnows(table, word) {
  await table.visit("Byways");
  expect(await table.sees("Your word:")).toContain(`Your word: ${word}`);
  const { name: channel } = table.views.at(-1).channels.at(-1);
  for (const other of ["Bo", "Mo", "Di"]) {
    await table.playAs(other);
    await table.visit(channel);
    await table.press(en("button-sheet"));
    await table.sees("Only you can see this");
    await table.visit("Byways");
  }
  await table.visit(channel);
  expect(table.sentTo("Ana")).toContain(`Your word: ${word}`);
  expect(table.sentTo("Di")).not.toContain("Your word:");
  if (!WORDS.Di.includes(word)) expect(table.sentTo("Di")).not.toContain(word);
  const anySecret = new RegExp(["Your number:", "Your word:", ...Object.values(WORDS).flat()].join("|"));
  for (const outsider of ["Bo", "Mo"]) {
    expect(table.sentTo(outsider)).toContain(en("wrongturn-button-guess"));
    expect(table.sentTo(outsider)).not.toMatch(anySecret);
    expect(cardNumbersIn(table.sentTo(outsider))).toEqual([]);
  }
}

browserTest("Wrongturn is played to its end, and an NPC's word and number reach no other seat", {}, async (table) => {
  await deal(table);
  const visits = [
    { npc: "Ana", guess: (word) => word, offer: en("wrongturn-button-accept") },
    { npc: "Cy", guess: (word) => word.toUpperCase(), offer: en("wrongturn-button-decline") },
    { npc: "Di", guess: () => "turnip", offer: en("wrongturn-button-accept") },
  ];
  const numbers = {};
  for (const { npc, guess, offer } of visits) {
    const { word, number } = await visitAndPeek(table, npc);
    numbers[npc] = number;
    if (npc === "Ana") await expectOnlyAnaKnows(table, word);
    await table.playAs("Bo");
    await table.press(en("wrongturn-button-guess"));
    await table.submit({ [en("wrongturn-form-guess.label")]: guess(word) });
    await table.press(offer);
  }
  for (const label of [
    en("wrongturn-button-reveal"),
    en("wrongturn-button-next-card"),
    en("wrongturn-button-next-card"),
  ])
    await table.press(label);

  // Two guesses were right and one was wrong.
  const total = numbers.Ana + numbers.Di + 1;
  expect(numbers.Ana + numbers.Cy + numbers.Di).toBe(0);
  expect(await table.sees("Total:")).toContain(`Total: ${total > 0 ? "+" : ""}${total}`);
  await awaits(table, []);

  await table.type("/game recap game:1");
  expect(await table.log.getByRole("figure").first().innerText()).toMatch(/turnip.*\.md/s);
  expect(await table.log.innerText()).not.toContain("is thinking");
});

// Ana directs. Bo plays Bramble and Cy plays Wren, and two abilities each pay for these moves whatever the dice say.
browserTest("Wildpath is played to its end, and the dice stay private until a round ends", {}, async (table) => {
  await table.seatTable("Wildpath");
  await table.press(en("button-sheet"));
  await table.choose(en("wildpath-menu-bring-in"), en("wildpath-button-new-npc"));
  await table.submit({ [en("wildpath-field-name")]: "Toll Troll" });
  await table.press(en("wildpath-button-begin"));
  await awaits(table, ["Bo", "Cy"]);
  await each(table, ["Bo", "Cy"], en("wildpath-button-roll"));
  expect(await table.sees("Your dice")).toMatch(/Dice left: \d actions?, \d reactions?/);

  await table.press(en("wildpath-button-act"));
  await table.submit({
    [en("wildpath-field-what-happens")]: "I borrow his axe without asking.",
    [en("wildpath-form-act.target")]: "Bramble",
  });
  await each(table, ["Bo"], en("wildpath-button-react"));
  expect(await table.sees("fails")).toContain("Wren");

  await table.press(en("wildpath-button-act"));
  await table.submit({
    [en("wildpath-field-what-happens")]: "I offer the troll a pension.",
    [en("wildpath-form-act.target")]: "Toll Troll",
  });
  await each(table, ["Ana"], en("wildpath-button-pass"));
  await each(table, ["Bo"], en("wildpath-button-follow-up"));
  await table.press(en("wildpath-button-finish", { kind: "character", name: "Toll Troll" }));
  await table.sees("is defeated: Toll Troll");
  expect(table.sentTo("Ana")).toContain("Difficulties: ");
  expect(table.sentTo("Ana")).not.toMatch(/Dice left: \W*\d action|Your dice/);

  await each(table, ["Ana", "Bo", "Cy"], en("wildpath-button-done"));
  expect(await table.sees("Round 2")).toMatch(/Bramble.*Wren/s);
  await awaits(table, ["Bo", "Cy"]);

  await table.playAs("Ana");
  await table.type("/game end");
  const question = await table.log.getByText("End this game for everyone?").boundingBox();
  const [confirm, cancel] = await Promise.all(
    [en("button-end-now"), en("button-cancel")].map((name) => table.button(name).boundingBox()),
  );
  expect(confirm.x).toBeGreaterThan(question.x + question.width);
  expect(cancel.y).toBeGreaterThan(confirm.y + confirm.height);
  await table.press(en("button-end-now"));
  await table.button(en("button-again")).waitFor();
  await awaits(table, []);
});

// Bo plays Knuckles, Cy The Countess and Di Magpie.
browserTest(
  "on a phone, Asylum is played to its end, and each convict sees only their own pieces",
  PHONE,
  async (table) => {
    await table.seatTable("Asylum");
    await table.press(en("wildpath-button-begin"));
    await table.press(en("button-sheet"));
    await table.press(en("wildpath-button-roll-rest"));
    await each(table, ["Mo"], en("button-sheet"));
    await table.sees("You are not in this game");
    await each(table, ["Bo"], en("button-sheet"));
    expect(await table.sees("Amulet pieces")).toMatch(/Knuckles[\s\S]*Amulet pieces: [01]/);
    expect(table.sentTo("Mo")).not.toContain("Amulet pieces");

    await table.press(en("wildpath-button-act"));
    await table.submit({
      [en("wildpath-field-what-happens")]: "I saw through her hammock.",
      [en("wildpath-form-act.target")]: "The Countess",
    });
    await table.button(en("wildpath-button-react")).waitFor();
    await table.skipAhead("2 min");
    await table.sees("Time is up");

    await table.playAs("Ana");
    await table.press(en("button-sheet"));
    await table.press(en("wildpath-button-tools"));
    await table.choose(en("asylum-menu-boat"), en("asylum-after-round", { round: 1 }));
    await table.type("/director next-round");
    await table.sees("The mountain closes in");
    for (const name of ["Knuckles", "Magpie"]) {
      await table.type(`/director remove target:${name}`);
      await table.press(en("asylum-button-remove"));
      await table.sees(`is defeated by the island: ${name}`);
    }
    await table.button(en("button-again")).waitFor();
    await table.sees("wins the crossing: The Countess");
    await awaits(table, []);
  },
);

// Computers leave a person this long, at most, to read a message.
const LONGEST_READING_SECONDS = 20;

/** Ana presses the first of these that the board offers whenever she is awaited, and time passes for the computers. */
async function playWithComputers(table, labels, isDone) {
  const pressed = new Set();
  while (!isDone(JSON.stringify(table.views.at(-1).messages.slice(-3)))) {
    await table.pause((await table.awaited()).includes("Ana") ? 2 : LONGEST_READING_SECONDS);
    // A private reply can stand below the board.
    const board = table.log
      .getByRole("article")
      .filter({ has: table.page.getByRole("button", { name: en("button-more"), exact: true }) })
      .last();
    // A pass that could be fatal is asked about first, and no clock runs for someone alone.
    const passAnyway = en("asylum-button-anyway-pass");
    if (await table.button(passAnyway).isVisible()) {
      await table.press(passAnyway);
      await table.button(passAnyway).waitFor({ state: "detached" });
      continue;
    }
    const offered = (await table.awaited()).includes("Ana") ? await board.getByRole("button").allInnerTexts() : [];
    const label = labels.flatMap((wanted) => offered.filter((it) => matches(wanted, it)))[0];

    // A computer's move can take the button away first, as it can from a person.
    if (label)
      await Promise.all([
        table.page.waitForResponse(/\/act$/),
        board.getByRole("button", { name: label, exact: true }).press("Enter", { timeout: 1000 }),
      ]).then(
        () => pressed.add(label),
        () => {},
      );
    await sleep(100);
  }
  return [...pressed];
}

const isOver = (newest) => newest.includes(en("button-again"));

browserTest("on a phone, Wrongturn is played to its end with computer players", PHONE, async (table) => {
  await table.seatTable("Wrongturn, with computer players");
  await playWithComputers(
    table,
    [
      en("wrongturn-button-visit", { npc: /.+/ }),
      en("wrongturn-button-no-guess"),
      en("wrongturn-button-accept"),
      en("wrongturn-button-reveal"),
      en("wrongturn-button-next-card"),
    ],
    isOver,
  );
  // Both cards were accepted, and they sum to zero.
  expect(await table.sees("Total:")).toContain("Total: 0");
});

browserTest("an adventure is played through a round with the computer directing, and ended", {}, async (table) => {
  await table.seatTable("Wildpath, with computer players");
  await table.choose(en("wildpath-menu-ready-made"), /./);
  await table.press(en("wildpath-button-begin"));
  await playWithComputers(
    table,
    [en("wildpath-button-roll"), en("wildpath-button-pass"), en("wildpath-button-done")],
    (newest) => newest.includes("Round 2"),
  );
  await table.type("/game end");
  await table.press(en("button-end-now"));
  await table.press(en("button-again"));
  await table.sees("Another adventure?");
});

browserTest("a writer tries their own file", {}, async (table) => {
  await table.composer.fill("/wildpath start");
  await table.composer.press("Enter");
  const file = { name: "bell.md", mimeType: "text/markdown", buffer: Buffer.from(smallAdventure()) };
  await table.page.getByLabel("file", { exact: true }).setInputFiles(file);
  await table.page.getByRole("button", { name: "Send", exact: true }).click();
  expect(await table.sees("The Bell Thief")).not.toContain("bellrope");
});

browserTest("Asylum is played to its end with computer players", {}, async (table) => {
  await table.seatTable("Asylum, with computer players");
  expect(
    await playWithComputers(
      table,
      [en("wildpath-button-roll"), en("wildpath-button-pass"), en("wildpath-button-done")],
      isOver,
    ),
  ).toContain(en("wildpath-button-roll"));
  await awaits(table, []);
  expect(await table.log.innerText()).toMatch(/wins|is defeated/);
});
