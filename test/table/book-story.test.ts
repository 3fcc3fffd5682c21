import { expect, test } from "vitest";
import { ana, bo, cy, dealt, di, directTables } from "./direct.ts";
import { lastTrain, scuffle } from "./last-train.ts";

const RULES = /Round \d|succe|fails|complication|❤️|🖤|🎲|\(Strong|🤖/i;
const timesIn = (file, words) => file.split(words).length - 1;

test.each([
  ["with their exchanges", (events) => events],
  ["with none", (events) => events.replace(/,"exchange":\d+/g, "")],
])("an action stands with its outcome, in events stored %s", async (_, asStored) => {
  const { app, run, book } = lastTrain();
  scuffle(run);
  const steps = app.store.steps.standing(1);
  expect(steps.some(({ events }) => events.includes('"exchange"'))).toBe(true);
  for (const { number, events } of steps) app.store.steps.rewrite(1, number, asStored(events));

  const story = await book();
  expect(story).toMatch(
    /my brother\?\s+\S+ \*\*The Conductor\*\*\s+> But: The lapels[^\n]*\s+[^\n]*The Dogs[^\n]*\. But [^\n]*The Conductor[^\n]*\s+> The lamps/,
  );
  expect(story).toMatch(/coat hook\.\s+[^\n>]*\*\*The Conductor\*\*\.\s+\S+ \*\*The Dogs\*\*\s+> Woof/);
  expect(story).not.toMatch(RULES);
});

test("the full record is one press away, and neither prints anything twice", async () => {
  const { run, book, channel, fileText } = lastTrain();
  scuffle(run);
  run(di, "wildpath join", { name: "Moss", ability1: "strong", ability2: "swift", description: "A stowaway." });
  run(ana, "game adjourn", { summary: "Nobody paid." });
  run(ana, "game resume");
  const record = await book({ as: "record" });
  expect(await fileText(channel("1").press(cy, "home.book", 1, "record", "en"))).toBe(record);
  for (const rule of [/Round 1/, /succe/, /\(Strong/, /🖤/]) expect(record).toMatch(rule);
  for (const file of [record, await book()])
    for (const words of ["eleven years", "piano mover", "A stowaway", "Nobody paid", "no hands", "coat hook"])
      expect([words, timesIn(file, words)]).toEqual([words, 1]);
});

test("a Wrongturn has each offer once, and scores only in its record", async () => {
  const tables = dealt(directTables(), [ana, bo, cy]);
  for (const npc of [bo, cy]) {
    tables.run(ana, "wrongturn visit", { npc });
    tables.run(npc, "wrongturn offer", { text: `A goose, says ${npc.name}.` });
    tables.run(ana, "wrongturn guess", { word: "coal" });
    tables.run(ana, "wrongturn accept");
  }
  tables.run(ana, "wrongturn reveal");
  while (tables.tableIn().state.phase.name !== "over") expect(tables.wait()).toBe(true);
  const [story, record] = await Promise.all(
    ["story", "record"].map((as) => tables.fileText(tables.run(ana, "game recap", { as }))),
  );
  for (const file of [story, record]) expect(timesIn(file, "A goose, says Bo")).toBe(1);
  expect(record).toContain("Total:");
  expect(story).toContain("The purchase from Bo");
  expect(story.match(/The word behind it all was \S+\w/g)).toHaveLength(2);
  expect(story).not.toMatch(/Total|[+-]\d|card|succeeds|fails/);
});

test("in a story, only the credits mark a computer", async () => {
  const tables = directTables();
  tables.run(ana, "asylum start", { director: "computer" });
  tables.run(ana, "wildpath join", { name: "Vex", ability1: "strong", ability2: "tough" });
  for (let seats = 0; seats < 3; seats++) tables.run(ana, "game computer");
  tables.run(ana, "director begin");
  for (let turn = 0; turn < 300 && tables.tableIn().state.phase.name !== "over"; turn++) {
    for (const move of ["roll", "pass", "done", "accept-defeat"]) tables.run(ana, `wildpath ${move}`);
    tables.wait();
  }
  const [credits, story] = (await tables.fileText(tables.run(ana, "game recap"))).split("\n---\n");
  expect(credits).toContain("played by 🤖");
  expect(story).toMatch(/But: [\s\S]*all over for[\s\S]*The end/);
  expect(story).not.toMatch(/🤖|❤️|🖤|Round \d|succeeds|fails/);
});
