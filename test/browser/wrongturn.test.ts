import { expect } from "vitest";
import { browserTest } from "./support.ts";
import { PHONE } from "./table-page.ts";

// Bo is the Adventurer.
const WORDS = { Ana: ["quince", "zither"], Cy: ["gazebo", "marmot"], Di: ["sextant", "yoghurt"] };
const NPCS = Object.keys(WORDS);

const awaits = (table, names) => expect.poll(() => table.awaited(), { timeout: 10_000 }).toEqual(names);

async function deal(table) {
  await table.seatTable("Wrongturn");
  await table.press("Begin");
  await awaits(table, NPCS);
  for (const [npc, [first, second]] of Object.entries(WORDS)) {
    await table.playAs(npc);
    await table.press("Write words");
    await table.submit({ "First word": first, "Second word": second });
  }
  await awaits(table, ["Bo"]);
}

async function visitAndPeek(table, npc) {
  await table.playAs("Bo");
  await table.press(`Visit ${npc}`);
  await table.playAs(npc);
  await table.press("Peek");
  const peeked = await table.sees("Your word:");
  return { word: peeked.match(/Your word: (\w+)/)[1], number: Number(peeked.match(/Your number: ([+-]?\d+)/)[1]) };
}

browserTest("a whole Wrongturn is played by clicking", {}, async (table) => {
  await deal(table);
  const visits = [
    { npc: "Ana", guess: (word) => word, offer: "Accept" },
    { npc: "Cy", guess: (word) => word.toUpperCase(), offer: "Decline" },
    { npc: "Di", guess: () => "turnip", offer: "Accept" },
  ];
  const numbers = {};
  for (const { npc, guess, offer } of visits) {
    const { word, number } = await visitAndPeek(table, npc);
    numbers[npc] = number;
    await table.playAs("Bo");
    await table.press("Guess the word");
    await table.submit({ "Which word": guess(word) });
    await table.press(offer);
  }
  await table.press("Reveal");

  // Two guesses were right and one was wrong.
  const total = numbers.Ana + numbers.Di + 1;
  expect(numbers.Ana + numbers.Cy + numbers.Di).toBe(0);
  expect(await table.sees("Total:")).toContain(`Total: ${total > 0 ? "+" : ""}${total}`);
  await awaits(table, []);
});

browserTest("on a phone, an NPC's word and number reach no other seat", { viewport: PHONE }, async (table) => {
  await deal(table);
  const { word } = await visitAndPeek(table, "Cy");
  await table.visit("Byways");
  expect(await table.sees("Your word:")).toContain(`Your word: ${word}`);

  for (const other of ["Bo", "Mo", "Di"]) {
    await table.playAs(other);
    await table.visit("general");
    await table.press("Peek");
    await table.sees("Only you can see this");
    await table.visit("Byways");
  }
  expect(table.sentTo("Cy")).toContain(`Your word: ${word}`);
  expect(table.sentTo("Di")).not.toContain("Your word:");
  const anySecret = new RegExp(["Your number:", "Your word:", ...Object.values(WORDS).flat()].join("|"));
  for (const outsider of ["Bo", "Mo"]) {
    expect(table.sentTo(outsider)).toContain("Guess the word");
    expect(table.sentTo(outsider)).not.toMatch(anySecret);
  }
});

browserTest("a second table is seated in a channel of its own", {}, async (table) => {
  await table.seatTable("Wrongturn");
  await table.press("Begin");
  await table.page.getByRole("navigation").getByRole("button", { name: "Wrongturn" }).click();
  await table.page.getByRole("heading", { name: "Welcome to #wrongturn" }).waitFor();
  await table.press("Begin");
  await awaits(table, NPCS);
  expect(table.views.at(-1).channels.map(({ name }) => name)).toEqual(["general", "wrongturn"]);
});
