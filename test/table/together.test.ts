// Features that each work alone, where they meet.
import { describe, expect, test } from "vitest";
import { stampOf } from "../../src/app/tables/load.ts";
import { isComputer } from "../../src/table/table.ts";
import { controlId } from "../../src/ui/control-id.ts";
import { control } from "../../src/ui/screen.ts";
import { ana, bo, cy, dealt, di, directTables, ed, memoryStore, textOf } from "./direct.ts";

const HOUR = 3_600_000;

/** Ana directs, and each of the others plays a character named "Sir" and their own name. */
function begun(game = "wildpath", people = [bo, cy], tables = directTables()) {
  tables.run(ana, `${game} start`);
  for (const one of people) join(tables, one);
  for (const command of ["begin", "roll-rest"]) tables.run(ana, `director ${command}`);
  return tables;
}
const join = (tables, one) =>
  tables.run(one, "wildpath join", { name: `Sir ${one.name}`, ability1: "strong", ability2: "swift" });
const seatOf = (tables, person) => tables.tableIn().seats.find(({ userId }) => userId === person.id).seat;
const accept = (tables, person) =>
  tables.press(person, "game.change-seat", tables.tableIn().meta.invitations[0].moment);
const eraseServer = (tables) =>
  tables.ask(
    ed,
    { kind: "press", controlId: controlId({ game: 0, undos: 0, step: 0 }, control("home.erase-server")) },
    { moderator: true },
  );

describe("someone whom the computer stands in for", () => {
  function standingIn(tables) {
    tables.run(ana, "game computer", { player: bo });
    const isStoodIn = () => isComputer(tables.tableIn(), seatOf(tables, bo));
    expect(isStoodIn()).toBe(true);
    return { ...tables, isStoodIn };
  }

  test("plays for themselves when they are dropped and invited back", () => {
    const tables = standingIn(dealt(directTables()));
    tables.run(ana, "game drop", { player: bo });
    expect(tables.posts().at(-1).text).not.toContain("🤖");
    tables.run(ana, "game replace", { player: bo, with: bo });
    expect(tables.posts().at(-1).pingedUsers).toEqual([bo.id]);
    expect(accept(tables, bo).refused).toBeUndefined();
    expect(tables.isStoodIn()).toBe(false);
  });

  test("directs and hosts in person when they take the Director's seat", () => {
    const tables = standingIn(begun());
    tables.run(ana, "game replace", { player: ana, with: bo });
    accept(tables, bo);
    expect([tables.isStoodIn(), tables.tableIn().meta.host]).toEqual([false, seatOf(tables, bo)]);
  });

  test("signs their own epilogue", () => {
    const tables = standingIn(dealt(directTables()));
    tables.press(ana, "game.end-now");
    tables.run(bo, "game epilogue", { text: "I was out." });
    expect(tables.posts().at(-1).text).toMatch(/^[^🤖]*Bo[^🤖]*I was out/u);
  });
});

describe("a host who has yet to join", () => {
  function lobby() {
    const tables = directTables();
    tables.run(ana, "asylum start", { director: "computer" });
    return tables;
  }

  test("keeps their lobby when its only player leaves", () => {
    const tables = lobby();
    join(tables, bo);
    tables.run(bo, "game leave");
    expect(tables.tableIn().state.phase.name).toBe("lobby");
  });

  test("passes the table on when they are erased", () => {
    const tables = lobby();
    join(tables, bo);
    tables.press(ana, "game.erase");
    expect(tables.tableIn().meta.host).toBe(seatOf(tables, bo));
  });

  test("frees the channel when they are erased and nobody else is there", () => {
    const tables = lobby();
    tables.press(ana, "game.erase");
    expect(tables.run(bo, "wrongturn start").refused).toBeUndefined();
  });
});

describe("an adjourned game", () => {
  test("can get a new host to answer an X-card", () => {
    const tables = begun();
    tables.run(cy, "game xcard");
    tables.run(ana, "game adjourn");
    expect(tables.run(bo, "game resume").refused).toBe(true);
    expect(tables.run(bo, "game host").refused).toBeUndefined();
    expect(tables.tableIn().meta.claim.seat).toBe(seatOf(tables, bo));
  });

  test("does not give way when someone's leaving sends it back to its lobby", () => {
    const tables = directTables();
    tables.run(ana, "wrongturn start");
    for (const one of [ana, bo, cy]) tables.run(one, "wrongturn join");
    tables.run(ana, "wrongturn begin");
    tables.run(ana, "game adjourn");
    tables.run(cy, "game leave");
    expect(tables.tableIn().state.phase.name).toBe("lobby");
    tables.clock.now += 2 * HOUR;
    expect(tables.run(ed, "wildpath start").refused).toBe(true);
  });
});

describe("erasing a person", () => {
  test("leaves none of their words in a character that is saved because their leaving ends the game", () => {
    const tables = begun("wildpath", [bo]);
    const saved = () => JSON.stringify(tables.app.store.characters.of(bo.id));
    tables.run(ana, "director prop", { name: "Quokka", ability: "strong", holder: "Sir Bo" });
    tables.run(ana, "game adjourn");
    expect(saved()).toContain("Quokka");
    tables.run(ana, "game computer", { player: bo });
    tables.press(ana, "game.erase");
    expect(saved()).toContain("Sir Bo");
    expect(saved()).not.toContain("Quokka");
  });

  test.each([
    ["a character's", bo, di, "Sir Bo"],
    ["an NPC's", ana, cy, "Goblin"],
  ])("finds %s proxied line that was saved after the seat changed hands", (_whose, earlier, later, name) => {
    const tables = begun();
    tables.run(ana, "director npc", { name: "Goblin", ability1: "strong", ability2: "swift" });
    const author = { id: "9", name, bot: true };
    const line = { messageId: "5", author, proxied: true, text: "Quokka", saidAt: ++tables.clock.now };
    tables.clock.now += 1000;
    tables.run(ana, "game replace", { player: earlier, with: later });
    accept(tables, later);
    const stored = () => JSON.stringify(tables.app.store.steps.standing(1));
    tables.ask(cy, { kind: "save-line", ...line });
    expect(stored()).toContain("Quokka");
    tables.press(earlier, "game.erase");
    expect(stored()).not.toContain("Quokka");
    expect(tables.ask(cy, { kind: "save-line", ...line }).refused).toBe(true);
  });
});

describe("erasing a server", () => {
  test("leaves no button that reaches a later game", () => {
    const tables = dealt(directTables());
    const old = controlId(stampOf(tables.tableIn()), control("game.end-now"));
    eraseServer(tables);
    dealt(tables);
    expect(textOf(tables.ask(ana, { kind: "press", controlId: old }))).toMatch(/⚠️.*earlier game/);
    expect(tables.tableIn().state.phase.name).toBe("visits");
  });

  test("keeps the face of a saved character, until its owner is erased", () => {
    const { store } = memoryStore();
    const tables = begun("wildpath", [bo], directTables({ store }));
    const [face, other] = ["face", "other"].map((bytes) => store.pictures.add(1, bo.id, Buffer.from(bytes), 0));
    store.characters.save(bo.id, "brak", JSON.stringify({ face: { token: other, picture: { id: face } } }), 0);
    eraseServer(tables);
    expect(store.pictures.idsOf(bo.id)).toEqual([face]);
    tables.run(bo, "wrongturn start");
    tables.press(bo, "game.erase");
    expect(store.pictures.idsOf(bo.id)).toEqual([]);
  });
});
