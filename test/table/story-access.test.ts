import { expect, test } from "vitest";
import { everythingIn } from "../simulation/invariants.ts";
import { ana, bo, cy, di, directTables, memoryStore, seeing, textOf, uploading } from "./direct.ts";

const character = (name) => ({ name, ability1: "strong", ability2: "tough" });
const NOTHING_KNOWN = seeing([]);

/** Cy plays a while in a private thread. Then she is dropped, unless `stays`, and the story goes on. */
function threadStory({ stays = false } = {}) {
  const tables = directTables();
  const table = tables.channel("5", { parentId: "1", inPrivateThread: true });
  const later = (...move) => {
    tables.clock.now += 60_000;
    table.run(...move);
  };
  table.run(ana, "wildpath start");
  later(cy, "wildpath join", character("Lark"));
  later(cy, "wildpath say", { text: "Early words." });
  if (!stays) later(ana, "game drop", { player: cy });
  later(bo, "wildpath join", { ...character("Latecomer"), description: "A late secret." });
  later(ana, "director begin");
  later(ana, "director narrate", { text: "Late words." });
  const outside = (where) => tables.channel("9", where);
  return { outside, book: (where) => tables.fileText(outside(where).press(cy, "home.book", 1)) };
}

test.each([
  ["is not in the thread", seeing(["1"]), {}],
  ["is not in the thread, though she still has a seat", seeing(["1"]), { stays: true }],
  ["cannot be asked about", NOTHING_KNOWN, {}],
  ["left a thread that was then deleted", seeing(["1"], [], { asked: "deleted" }), {}],
])("someone who %s gets nothing from after she left", async (_who, where, how) => {
  const book = await threadStory(how).book(where);
  expect(book).toContain("Early words.");
  expect(book).not.toMatch(/Late|late secret/);
});

test.each([
  ["is in the thread", { asked: "member" }, {}],
  ["played until it was deleted", { asked: "deleted" }, { stays: true }],
])("someone who %s gets it all", async (_who, more, how) => {
  expect(await threadStory(how).book(seeing(["1"], [], more))).toContain("Late words.");
});

test("Stories does not tell her how it stands either", () => {
  const listed = textOf(
    threadStory()
      .outside(seeing(["1"]))
      .press(cy, "home.stories"),
  );
  expect(listed).toContain("<#5>");
  expect(listed).not.toMatch(/Round|Bo\b|still going/);
});

test("a story from an age-restricted channel is shared only to another", () => {
  const tables = directTables();
  tables.channel("9", { moderator: true }).press(di, "home.server-showcase", "7");
  tables.run(ana, "wildpath start");
  tables.run(bo, "wildpath join", character("Brak"));
  tables.run(ana, "director begin");
  tables.press(ana, "game.end-now");
  const share = (where) => tables.channel("1", where).press(ana, "game.share-now", "7");
  expect(textOf(share(seeing(["7"], [], { ageRestricted: ["1"] })))).toContain("age-restricted");
  expect(share(NOTHING_KNOWN).refused).toBe(true);
  expect(share(seeing([], [], { ageRestricted: ["1", "7"] })).kind).toBe("book");
  const advice = textOf(tables.press(bo, "game.share"));
  expect([advice.includes("Manage Messages"), advice.includes("/game host")]).toEqual([true, false]);
});

test("words that a later Director saves unchanged are still their writer's, and go when she is erased", () => {
  const { db, store } = memoryStore();
  const table = directTables({ store }).channel("1");
  table.run(ana, "wildpath start");
  table.run(ana, "director prepare", { kind: "npc", name: "MARK one", text: "MARK two", notes: "MARK three" });
  table.run(ana, "game replace", { player: ana, with: di });
  table.press(di, "game.take-seat", table.table().meta.invitations[0].moment);
  table.submit(di, table.press(di, "prepare", "npc", 1), { notes: "My own." });
  table.press(ana, "game.erase");
  expect(everythingIn(db)).not.toContain("MARK");
  expect(textOf(table.press(di, "prepared", 1))).toContain("My own.");
});

test("so are a character's, when whoever takes them over edits them", () => {
  const { db, store } = memoryStore();
  const table = directTables({ store }).channel("1");
  table.run(ana, "wildpath start");
  table.run(bo, "wildpath join", { ...character("MARK one"), item: "MARK two", description: "MARK three" });
  table.run(ana, "game replace", { player: bo, with: di });
  table.press(di, "game.take-seat", table.table().meta.invitations[0].moment);
  expect(table.submit(di, table.press(di, "join"), { ability2: "swift" }).refused).toBeUndefined();
  table.run(ana, "director begin");
  table.press(bo, "game.erase");
  expect(everythingIn(db)).not.toContain("MARK");
});

test("no table of the database keeps an erased person's id, words or pictures, not even a DM that is still to go", () => {
  const { db, store } = memoryStore();
  const tables = directTables({ store });
  const table = tables.channel("1");
  store.people.saveList("1", "villages", ana.id, ["MARK village"]);
  table.run(ana, "game notify", { reminders: "off" });
  table.run(ana, "wildpath start", { premise: "MARK premise" });
  table.run(bo, "wildpath join", character("Brak"));
  table.run(ana, "director prop", { name: "MARK lamp", holder: "Brak" });
  table.run(ana, "director begin");
  table.run(ana, "director narrate", { text: "MARK words", description: "MARK alt" }, uploading("MARK picture"));
  table.run(ana, "wildpath whisper", { to: "Brak", text: "MARK whisper" });
  table.run(ana, "director prepare", { kind: "note", name: "MARK note" });
  const other = tables.channel("2");
  other.run(cy, "wildpath start");
  other.run(ana, "wildpath join", character("MARK name"));
  other.run(bo, "wildpath characters", { play: "Brak" });
  other.run(cy, "director begin");
  for (const holder of ["dms", "snapshots", "saved_characters", "pictures", "list_entries", "steps", "games"])
    expect(db.prepare(`SELECT * FROM ${holder}`).raw().all().join(), holder).toContain("MARK");
  table.press(ana, "game.erase");
  expect(everythingIn(db)).not.toMatch(new RegExp(`mark|${ana.id}`, "i"));
});
