import { expect, test } from "vitest";
import { blankWritings } from "../../../src/engine/text.ts";
import { rules } from "../../../src/games/wildpath/rules/index.ts";
import { asylum } from "../asylum/story.ts";
import { t } from "./pressing.ts";
import { TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++--", bo: "++-0", cy: "+000" };

test("when the last to roll, to pass or to be done leaves, play goes on", () => {
  expect(wildpath().rolled({ ana: "++++" }).bo.leaves()).toContain("play-opened");

  const { ana, bo, cy, director } = wildpath(TRIO).rolled(HANDS);
  cy.does("watch", { on: true });
  ana.does("act");
  director.does("pass");
  expect(cy.leaves()).toContain("succeeded");
  ana.does("done");
  director.does("done");
  expect(bo.leaves()).toContain("round-began");
});

test("leaving and joining again brings no fresh dice, and the old name is free to its owner", () => {
  const { table, bo, cy } = wildpath(TRIO).rolled(HANDS);
  bo.leaves();
  cy.leaves();
  expect(cy.tries("join", { name: "Bo", abilities: TRIO.bo })).toBe("name-of-fallen");
  expect(bo.does("join", { name: "Bo", abilities: TRIO.bo })).toEqual(["joined"]);
  expect([bo.tries("roll"), table.play.difficulties]).toEqual(["arriving", 4]);
});

test("leaving the lobby takes the character and their item away without trace", () => {
  const { table, zed } = wildpath({});
  zed.does("join", { name: "Zed", abilities: TRIO.bo, item: "Lute" });
  zed.leaves();
  expect([table.view.cast, table.view.fallen, rules.players(table.state)]).toEqual([[], [], ["dee"]]);
});

test("a replacement gets the character as it was, and is awaited in its player's place", () => {
  const { table, ana, bo, zed } = asylum(["bo"]).rolled(HANDS);
  bo.succeeds({ using: "clever" });
  ana.does("act", { target: "Bo" });
  table.accept(table.handOver("bo", "zed"));
  expect([zed.dice, zed.view.budget.abilities, zed.view.pieces, table.awaiting]).toEqual([
    "2/1",
    ["tough"],
    1,
    [["zed", "dee"]],
  ]);
  expect([bo.view.budget, bo.view.pieces, bo.tries("react")]).toEqual([null, null, "only-watching"]);
});

test("with the Director gone, nothing waits for them, and a quiet round ends by itself at any pace", () => {
  const { table, ana, director } = wildpath(TRIO).rolled(HANDS);
  director.leaves();
  expect([rules.vacancies(table.state), rules.director(table.state)]).toEqual([["dee"], null]);
  expect([director.tries("narrate", { text: "Boo." }), director.view.role]).toEqual(["chair-empty", "onlooker"]);
  expect(ana.does("act")).toEqual(["acted", "succeeded"]);
  expect(table.timeout("quiet")).toContain("round-began");
});

test("with no Director and everyone away, rounds do not pass by themselves", () => {
  const { table, director } = wildpath(undefined, { pace: "post" }).begun();
  director.leaves();
  table.timeout("quiet");
  expect([table.play.number, rules.isDeserted(table.state, table.world)]).toEqual([2, true]);
});

test("a new Director finds the game intact, and a player who takes the chair gives up their character", () => {
  const { table, cy, director } = asylum(["cy"]).rolled(HANDS);
  table.with("npc", "Limpet");
  director.leaves();
  expect(table.accept(table.handOver("dee", "cy", "ana"))).toEqual(["handed-over", "defeated"]);
  expect([cy.view.role, table.play.difficulties, rules.players(table.state)]).toEqual([
    "director",
    3,
    ["cy", "ana", "bo"],
  ]);
  expect(cy.does("npc-act", { npc: "Limpet" })).toEqual(["acted"]);
});

test("erased names become names of their own, so that each can still be targeted", () => {
  const table = wildpath().with("npc", "Guard").with("npc", "Captain").with("prop", "Key");
  const mended = rules.mendErased(blankWritings(table.state, "dee"), table.world);
  expect(mended.cast.map(({ name }) => t.plainOf(name))).toEqual(["Ana", "Bo", "Figure 3", "Figure 4", "Object 5"]);
  table.state = mended;
  expect(table.director.does("remove", { target: "figure 4" })).toEqual(["withdrew"]);
  expect(table.director.tries("bring-in", { kind: "npc", name: "Object 5", abilities: [] })).toBe("name-taken");
});

test("a stand-in gives way to the same name that someone typed", () => {
  const { table, bo } = wildpath().with("npc", "Guard");
  bo.does("join", { name: "Figure 3", abilities: TRIO.bo });
  const { cast } = rules.mendErased(blankWritings(table.state, "dee"), table.world);
  expect(cast.map(({ name }) => t.plainOf(name))).toEqual(["Ana", "Figure 3-2", "Figure 3"]);
});

test("Play again keeps the Director and the characters, fallen or not, as good as new", () => {
  const { table, director } = asylum(["ana"]).rolled(HANDS);
  director.does("grant", { target: "Ana", ability: "crazy" });
  table.overrule("complications", 1, "Ana");
  director.does("remove", { target: "Bo" });
  director.does("remove", { target: "Cy" });
  table.accept(table.rules.again(table.state, "bo", ["dee", "ana", "bo"], table.world));
  expect(table.view).toMatchObject({
    boat: 5,
    director: { seat: "dee" },
    phase: { name: "lobby" },
    fallen: [],
  });
  expect(table.view.cast.map(({ name, abilities, blocked }) => [name.text, abilities, blocked])).toEqual([
    ["Ana", TRIO.ana, []],
    ["Bo", TRIO.bo, []],
  ]);
});

test("a Director who left can take a character once the chair is filled, and is not done for having been so", () => {
  const { table, director } = wildpath().rolled({ ana: "++--", bo: "++-0" });
  const dee = { name: "Dee", abilities: TRIO.cy };
  director.does("done");
  director.leaves();
  expect(director.tries("join", dee)).toBe("chair-empty");
  table.accept(table.handOver("dee", "zed", "ana"));
  director.does("join", dee);
  expect(table.play.unfinished).toEqual(["ana", "bo", "dee", "zed"]);
});

test("when a killing blow outlasts its author's player, the Director is asked how it happens", () => {
  const { table, ana, bo, director } = wildpath(TRIO).rolled(HANDS);
  table.overrule("complications", 2, "Bo");
  table.overrule("assets", 1, "Bo");
  ana.succeeds({ target: "Bo", plan: "complication" });
  ana.leaves();
  bo.does("accept-defeat");
  expect(table.event("defeated")).toMatchObject({ victor: { text: "Ana" }, teller: "dee" });
  expect(director.does("tell-fate", { text: "He walks into the sea." })).toEqual(["fate-told"]);
});
