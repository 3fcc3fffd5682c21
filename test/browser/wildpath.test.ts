import { expect } from "vitest";
import { browserTest } from "./support.ts";
import { PHONE } from "./table-page.ts";

const awaits = (table, names) => expect.poll(() => table.awaited(), { timeout: 10_000 }).toEqual(names);

async function each(table, seats, label) {
  for (const seat of seats) {
    await table.playAs(seat);
    await table.press(label);
  }
}

// Ana directs. Bo plays Bramble and Cy plays Wren, and two abilities each pay for these moves whatever the dice say.
browserTest("a round of Wildpath is played by clicking, and the dice stay private until it ends", {}, async (table) => {
  await table.seatTable("Wildpath");
  await table.press("Director's desk");
  await table.press("New NPC");
  await table.submit({ Name: "Toll Troll" });
  await table.press("Begin");
  await awaits(table, ["Bo", "Cy"]);
  await each(table, ["Bo", "Cy"], "Roll");
  expect(await table.sees("Your dice")).toMatch(/You have: \d actions?, \d reactions?/);

  await table.press("Act");
  await table.submit({ "What happens": "I borrow his axe without asking.", Target: "Bramble" });
  await each(table, ["Bo"], "React");
  expect(await table.sees("fails")).toContain("Wren");

  await table.press("Act");
  await table.submit({ "What happens": "I offer the troll a pension.", Target: "Toll Troll" });
  await each(table, ["Ana"], "Pass");
  await each(table, ["Bo"], "Defeat Toll Troll");
  await table.sees("Toll Troll is defeated");
  expect(table.sentTo("Ana")).toContain("Difficulties: ");
  expect(table.sentTo("Ana")).not.toMatch(/You have: \W*\d action|Your dice/);

  await each(table, ["Ana", "Bo", "Cy"], "Done");
  expect(await table.sees("Round 2")).toMatch(/Bramble.*Wren/s);
  await awaits(table, ["Bo", "Cy"]);
});

browserTest(
  "on a phone, Asylum is seated and each convict sees only their own pieces",
  { viewport: PHONE },
  async (table) => {
    await table.seatTable("Asylum");
    await table.press("Begin");
    await each(table, ["Bo"], "My sheet");
    expect(await table.sees("Amulet pieces")).toMatch(/Knuckles[\s\S]*Amulet pieces: [01]/);
    await each(table, ["Mo"], "My sheet");
    await table.sees("You are not in this game");
    expect(table.sentTo("Mo")).not.toContain("Amulet pieces");
  },
);
