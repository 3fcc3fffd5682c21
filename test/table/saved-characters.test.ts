import { expect, test } from "vitest";
import { drawDm } from "../../src/app/outbox/dms.ts";
import { emojiOf } from "../../src/engine/faces.ts";
import { ana, bo, cy, directTables, textOf, uploading } from "./direct.ts";

const BRAK = { name: "Brak", ability1: "strong", ability2: "tough", item: "Maul", description: "Vast." };

function setUp() {
  const tables = directTables();
  let channels = 0;
  /** A new lobby that Ana directs. */
  const lobby = (game = "wildpath", guildId = "1") => {
    const table = tables.channel(String(++channels), { guildId });
    table.run(ana, `${game} start`);
    return table;
  };
  const played = (character = BRAK) => {
    const table = lobby();
    table.run(bo, "wildpath join", character);
    table.run(ana, "director begin");
    return table;
  };
  const brought = (name = "Brak") => {
    const table = lobby();
    table.run(bo, "wildpath characters", { play: name });
    return table;
  };
  const rows = () => tables.app.store.characters.of(bo.id);
  const saved = () => rows().map(({ character }) => JSON.parse(character));
  const named = (name) => saved().find((one) => one.name.text === name);
  return { tables, lobby, played, brought, rows, saved, named };
}

const figure = (table, name) => table.table().state.cast.find((one) => one.name.text === name);

test("each table adds what it changed, and none puts back an older copy", () => {
  const { tables, played, brought, named } = setUp();
  const first = played();
  const second = brought();
  second.run(ana, "director begin");
  first.run(ana, "director grant", { target: "Brak", ability: "crazy" });
  first.run(bo, "wildpath portrait", {}, uploading("face"));
  second.run(ana, "director grant", { target: "Brak", ability: "swift" });
  second.run(ana, "game adjourn");
  second.press(ana, "game.end-now");
  expect(named("Brak").growth.abilities).toEqual(["crazy", "swift"]);
  expect(String(tables.app.store.pictures.get(named("Brak").face.picture.id))).toBe("face");
});

test("one who was deleted stays deleted, until their player saves them again", () => {
  const { played, rows, saved } = setUp();
  const table = played();
  table.press(bo, "forget-character", rows()[0].id, "yes");
  table.run(ana, "director grant", { target: "Brak", ability: "crazy" });
  table.run(ana, "game adjourn");
  expect(saved()).toEqual([]);
  table.run(bo, "wildpath save");
  expect(saved()).toMatchObject([{ growth: { abilities: ["crazy"] } }]);
});

test("a namesake is another character, and one typed in exactly as saved is the same", () => {
  const { lobby, played, saved, named } = setUp();
  played();
  const before = named("Brak");
  const asylum = lobby("asylum", "2");
  asylum.run(bo, "wildpath join", { name: "brak", ability1: "swift", ability2: "clever" });
  asylum.run(cy, "wildpath join", { name: "Mole", ability1: "swift", ability2: "clever" });
  asylum.run(ana, "director begin");
  expect([named("Brak"), named("brak").abilities]).toEqual([before, ["swift", "clever"]]);
  played({ ...BRAK, name: " brak " });
  expect(saved()).toHaveLength(2);
});

test.each([
  ["a saved one", (table) => table.run(bo, "wildpath characters", { play: "Wren" })],
  ["a new one", (table) => table.run(bo, "wildpath join", { name: "Wren", ability1: "smart", ability2: "swift" })],
])("whoever switches to %s in a lobby leaves each character their own growth", (_which, switchOver) => {
  const { lobby, played, named } = setUp();
  played({ name: "Wren", ability1: "smart", ability2: "precise" });
  const table = lobby();
  table.run(bo, "wildpath join", { name: "Lark", ability1: "swift", ability2: "clever" });
  table.run(ana, "director grant", { target: "Lark", ability: "crazy" });
  table.run(ana, "director prop", { name: "Lamp", holder: "Lark" });
  switchOver(table);
  table.run(ana, "director begin");
  expect(table.table().state.cast).toMatchObject([{ name: { text: "Wren" }, abilities: { length: 2 } }]);
  expect(named("Wren").growth).toEqual({ abilities: [], items: [] });
  expect(named("Lark").growth).toMatchObject({ abilities: ["crazy"], items: [{ name: { text: "Lamp" } }] });
});

test("a replacement is saved, though they fall before any chapter ends", () => {
  const { played, named } = setUp();
  const table = played();
  table.run(bo, "wildpath roll");
  table.run(ana, "director remove", { target: "Brak" });
  table.run(bo, "wildpath join", { name: "Pip", ability1: "swift", ability2: "clever" });
  table.run(ana, "director next-round");
  table.run(ana, "director remove", { target: "Pip" });
  expect([named("Pip").abilities, named("Brak").item.text]).toEqual([["swift", "clever"], "Maul"]);
});

test.each([
  ["dropped from", (table) => table.run(ana, "game drop", { player: bo })],
  ["in one that is ended", (table) => table.press(ana, "game.end-now")],
])("a character is saved if their player is %s a lobby", (_how, happen) => {
  const { lobby, named } = setUp();
  const table = lobby();
  table.run(bo, "wildpath join", BRAK);
  happen(table);
  expect(named("Brak").description.text).toBe("Vast.");
});

test("a player is told when a 26th cannot be saved, and can save them after deleting one", () => {
  const { tables, played, rows, named } = setUp();
  for (let count = 1; count <= 25; count++) played({ ...BRAK, name: `Brak ${count}` });
  const table = played();
  const [dm] = tables.app.store.unsent.dmsAfter(0);
  expect(textOf(drawDm(tables.app, dm.id))).toMatch(/not save \*\*Brak\*\*, because you have 25/);
  expect(textOf(table.run(bo, "wildpath save"))).toContain("25 saved characters, which is the limit");
  table.press(bo, "forget-character", rows()[0].id, "yes");
  table.run(bo, "wildpath save");
  expect(named("Brak")).toBeDefined();
});

test.each([
  ["allow", ["strong", "tough", "swift"], ["strong", "crazy"], 3],
  ["refuse", ["strong", "tough"], ["strong"], 2],
])("growth, a starting item's too, waits for the Director to %s it, and stays saved", (verdict, own, maul, cast) => {
  const { lobby, brought, named } = setUp();
  const first = lobby();
  first.run(bo, "wildpath join", BRAK);
  first.run(ana, "director prop", { name: "Lamp", holder: "Brak" });
  first.run(ana, "director begin");
  first.run(ana, "director grant", { target: "Maul", ability: "crazy" });
  first.run(ana, "director grant", { target: "Brak", ability: "swift" });
  const before = named("Brak");
  const table = brought();
  expect(figure(table, "Maul").abilities).toEqual(["strong"]);
  expect(table.run(bo, "director rule", { verdict }).refused).toBe(true);
  table.run(ana, "director rule", { verdict });
  table.run(ana, "director begin");
  expect([figure(table, "Brak").abilities, figure(table, "Maul").abilities]).toEqual([own, maul]);
  expect([table.table().state.cast.length, named("Brak")]).toEqual([cast, before]);
});

test("undo takes back this table's grant, and not the same one from another table", () => {
  const { played, brought, named } = setUp();
  const [first, second] = [played(), brought()];
  for (const table of [first, second]) table.run(ana, "director grant", { target: "Brak", ability: "crazy" });
  second.run(ana, "game undo");
  expect(named("Brak").growth.abilities).toEqual(["crazy"]);
  first.run(ana, "game undo");
  expect(named("Brak").growth.abilities).toEqual([]);
});

test("a fresh start leaves growth behind, and the saved character loses nothing", () => {
  const { played, saved } = setUp();
  const table = played();
  table.run(ana, "director grant", { target: "Brak", ability: "crazy" });
  table.press(ana, "game.end-now");
  const before = saved();
  table.press(ana, "game.again", "fresh");
  table.run(ana, "director begin");
  table.run(bo, "wildpath save");
  expect([figure(table, "Brak").abilities.length, saved()]).toEqual([2, before]);
});

test("a chosen emoji comes along to another table, unless someone there has it", () => {
  const { played, brought, lobby } = setUp();
  played().run(bo, "wildpath portrait", { emoji: "🐻" });
  expect(emojiOf(figure(brought(), "Brak").face)).toBe("🐻");
  const crowded = lobby();
  crowded.run(cy, "wildpath join", { ...BRAK, name: "Cora", item: "Rope" });
  crowded.run(cy, "wildpath portrait", { emoji: "🐻" });
  crowded.run(bo, "wildpath characters", { play: "Brak" });
  expect(emojiOf(figure(crowded, "Brak").face)).toBe("🦊");
});
