import { describe, expect, test } from "vitest";
import { asylum as asylumGame } from "../../../src/games/asylum/index.ts";
import { rules } from "../../../src/games/asylum/rules/index.ts";
import { TRIO, wildpath } from "../wildpath/story.ts";
import { asylum } from "./story.ts";

const HANDS = { ana: "++++", bo: "++++", cy: "++00" };
const pieces = ({ ana, bo, cy }) => [ana, bo, cy].map(({ view }) => view.pieces);
const onTheIsland = ({ director }) => director.view.amulet.filter((holder) => !holder).length;

function defeat(table, victor, target) {
  table.overrule("complications", 2, target);
  return victor.succeeds({ target, plan: "complication" });
}

describe("A1: the last one standing", () => {
  test("it takes two, who land with nothing, and nobody joins after Begin", () => {
    const { director, bo, zed } = wildpath({ ana: TRIO.ana }, { game: asylumGame });
    expect(director.tries("begin")).toBe("too-few-convicts");
    expect(bo.tries("join", { name: "Bo", abilities: TRIO.bo, item: "Knife" })).toBe("no-starting-item");
    bo.does("join", { name: "Bo", abilities: TRIO.bo });
    director.does("begin");
    expect(zed.tries("join", { name: "Zed", abilities: TRIO.bo })).toBe("too-late-to-join");
  });

  test("defeat is final, and the last character wins even by the Director's move", () => {
    const { table, ana, bo, director } = asylum().rolled(HANDS);
    defeat(table, ana, "Bo");
    expect([
      bo.tries("join", { name: "Bo II", abilities: TRIO.bo }),
      director.tries("restore", { target: "Bo" }),
    ]).toEqual(["too-late-to-join", "defeat-is-final"]);
    expect(director.does("remove", { target: "Ana" })).toEqual(["defeated", "ended"]);
    expect(table.event("ended")).toMatchObject({
      ending: { how: "last-standing", winner: { text: "Cy" } },
      fallen: [
        { name: { text: "Bo" }, victor: { text: "Ana" } },
        { name: { text: "Ana" }, victor: null },
      ],
    });
  });

  test("someone who leaves falls to whoever is attacking them, who takes their pieces", () => {
    const { table, ana, bo } = asylum(["bo"]).rolled(HANDS);
    ana.does("act", { target: "Bo" });
    bo.leaves();
    expect([table.event("defeated").victor.text, ana.view.pieces, table.last.barrier]).toEqual(["Ana", 1, "seat"]);
  });

  test("nobody who has directed or been defeated may take a character, and nobody may unseat a rival", () => {
    const { table, ana } = asylum().rolled(HANDS);
    defeat(table, ana, "Bo");
    table.accept(table.handOver("dee", "zed"));
    expect(
      [table.handOver("cy", "bo", "zed"), table.handOver("cy", "dee", "zed")].map(({ refused }) => refused.why),
    ).toEqual(["barred", "barred"]);
    expect(table.handOver("cy", "new", "ana").refused.why).toBe("rival");
    expect(rules.unseat(table.state, { seat: "ana", host: true }, "cy", table.world).refused.why).toBe("rival");
    expect(table.accept(table.handOver("cy", "new", "zed"))).toEqual(["handed-over"]);
  });
});

describe("A2: the pieces", () => {
  test("each character draws a piece or a blank in secret, and only the Director sees them all", () => {
    const { table, ana, bo } = asylum(["ana", "cy"]);
    expect([pieces(table), onTheIsland(table), ana.view.amulet]).toEqual([[1, 0, 1], 2, null]);
    expect([ana.heard, bo.heard]).toMatchObject([[{ via: "dm", held: 1 }], [{ via: "dm", held: 0 }]]);
  });

  test("two characters draw from four pieces and two blanks, every draw as likely as another", () => {
    const deals = {};
    for (let draw = 0; draw < 30; draw++) {
      const table = wildpath(undefined, { game: asylumGame })
        .script([draw % 6, Math.floor(draw / 6)])
        .begun();
      const deal = `${table.ana.view.pieces}${table.bo.view.pieces}`;
      deals[deal] = (deals[deal] ?? 0) + 1;
    }
    expect(deals).toEqual({ 11: 12, 10: 8, "01": 8, "00": 2 });
  });

  test("from round 2 one piece a round is found, and a find is announced even when none is left", () => {
    const { table, bo, director } = asylum(["ana", "bo", "cy"]);
    expect(table.event("found")).toBe(undefined);
    table.script([1]);
    expect(director.does("next-round")).toEqual(["round-ended", "round-began", "found"]);
    expect([pieces(table), bo.heard]).toMatchObject([[1, 2, 1], [{ via: "follow-up", how: "found" }]]);
    expect(director.does("next-round")).toEqual(["round-ended", "round-began", "found"]);
    expect([pieces(table), table.last.secrets]).toEqual([[1, 2, 1], []]);
  });

  test("the Director may place one, and learns in private when none is left", () => {
    const { table, director } = asylum(["ana", "bo", "cy"]);
    const placings = [1, 2].map(() => [director.does("place-piece", { to: "cy" }), director.heard[0].moved]);
    expect(placings).toEqual([
      [["found"], true],
      [["found"], false],
    ]);
    expect(pieces(table)).toEqual([1, 1, 2]);
  });
});

describe("A3: pieces change hands", () => {
  test("a holder may show their pieces", () => {
    const { table, ana, bo } = asylum(["ana"]);
    ana.does("show");
    expect([table.event("showed").pieces, table.last.barrier, bo.tries("show")]).toEqual([1, "secret", "no-pieces"]);
  });

  test("anyone may slip a piece or pretend to, and both learn the truth", () => {
    const { table, ana, bo, cy } = asylum(["ana"]);
    expect(cy.tries("slip", { to: "Bo", real: true })).toBe("no-pieces");
    cy.does("slip", { to: "Bo", real: false });
    expect(bo.heard).toMatchObject([{ how: "received", moved: 0 }]);
    ana.does("slip", { to: "Bo", real: true });
    expect([pieces(table), ana.heard, bo.heard]).toMatchObject([[0, 1, 0], [{ moved: 1 }], [{ moved: 1, held: 1 }]]);
  });

  test("but not while targeted by an action, a follow-up on offer or a killing blow", () => {
    const { table, ana, bo, director } = asylum(["bo"]).rolled(HANDS);
    const slip = () => bo.tries("slip", { to: "Cy", real: true });
    table.overrule("complications", 2, "Bo");
    table.overrule("assets", 1, "Bo");
    ana.does("act", { target: "Bo" });
    expect(slip()).toBe("targeted");
    director.does("resolve");
    expect(slip()).toBe("targeted");
    ana.does("complicate");
    expect(slip()).toBe("blow-first");
    bo.does("block");
    expect(slip()).toBe("accepted");
  });

  test("a theft is a follow-up that moves one piece, if there is one", () => {
    const { table, ana, director } = asylum(["bo"]).rolled(HANDS);
    director.does("place-piece", { to: "Bo" });
    ana.succeeds({ target: "Bo" });
    ana.does("steal");
    ana.succeeds({ target: "Cy", plan: "steal" });
    expect([pieces(table), ana.dice, ana.tries("steal")]).toEqual([[1, 1, 0], "0/0", "no-success"]);
  });

  test("a victor takes every piece, unless it is an NPC, when they return to the island", () => {
    const party = { ...TRIO, zed: TRIO.ana };
    const { table, ana, director } = asylum(["bo", "cy"], party).rolled({ ...HANDS, zed: "0000" });
    director.does("place-piece", { to: "Bo" });
    defeat(table, ana, "Bo");
    expect([ana.view.pieces, onTheIsland(table)]).toEqual([2, 1]);
    table.with("npc", "Limpet").overrule("complications", 2, "Cy");
    director.does("npc-act", { npc: "Limpet", target: "Cy", plan: "complication" });
    director.does("resolve");
    expect([ana.view.pieces, onTheIsland(table)]).toEqual([2, 2]);
  });
});

test.each([
  ["a find", (table) => table.script([1]).director.does("next-round")],
  ["a gift", (table) => table.bo.does("slip", { to: "Ana", real: table.bo.view.pieces > 0 })],
  ["a theft", (table) => table.ana.succeeds({ target: "Bo", plan: "steal" })],
  ["a defeat", (table) => defeat(table, table.ana, "Bo")],
])("A4: %s reads the same whether or not a piece moved, and cannot be undone", (_what, happen) => {
  // In the twin, Bo has no piece and none is left on the island.
  const [one, twin] = [["bo"], ["ana", "zed"]].map((holders) => {
    const table = asylum(holders, { ...TRIO, zed: TRIO.ana }).rolled({ ...HANDS, zed: "0000" });
    for (const to of ["Zed", "Zed"]) table.director.does("place-piece", { to });
    happen(table);
    return { events: table.last.events, barrier: table.last.barrier, cy: [table.cy.view, table.cy.heard] };
  });
  expect(one).toEqual(twin);
  expect(one.barrier).not.toBe(null);
});

test("A5: a character holds at most one asset", () => {
  const { table, ana, director } = asylum().rolled(HANDS);
  ana.succeeds({ plan: "asset" });
  director.does("next-round");
  table.rolled(HANDS).ana.succeeds();
  expect([ana.tries("gain-asset"), director.tries("overrule", { what: "assets", by: 1, target: "Ana" })]).toEqual([
    "assets-full",
    "assets-full",
  ]);
});

describe("A6: the boat", () => {
  test.each([
    ["live", 12],
    ["post", 6],
  ])("in a game begun at %s pace it comes at the end of round %i", (pace, last) => {
    const { table, director } = asylum([], TRIO, { pace });
    for (let round = 1; round < last; round++) expect(director.does("next-round")).not.toContain("ended");
    expect(director.does("next-round")).toEqual(["round-ended", "ended"]);
    expect(table.last.barrier).toBe("ending");
  });

  test("the Director may move it to any round that is not over", () => {
    const { director } = asylum();
    director.does("next-round");
    expect([1, 2, 30].map((to) => director.tries("move-boat", { to }))).toEqual([
      "boat-in-the-past",
      "accepted",
      "accepted",
    ]);
  });

  test.each([
    ["most pieces", ["bo"], [["complications", "Bo"]], "Bo", "pieces"],
    [
      "then fewest complications",
      ["ana", "bo"],
      [
        ["complications", "Ana"],
        ["assets", "Ana"],
      ],
      "Bo",
      "complications",
    ],
    [
      "then most assets",
      ["ana", "bo"],
      [
        ["assets", "Ana"],
        ["assets", "Cy"],
      ],
      "Ana",
      "assets",
    ],
    ["and then the island keeps them all", ["ana", "bo"], [], undefined, null],
  ])("%s", (_measure, holders, overrules, winner, decidedBy) => {
    const { table, director } = asylum(holders).rolled(HANDS);
    for (const [what, target] of overrules) table.overrule(what, 1, target);
    director.does("move-boat", { to: 1 });
    director.does("next-round");
    const { ending } = table.event("ended");
    expect([ending.winner?.text, ending.decidedBy]).toEqual([winner, decidedBy]);
    expect(ending.claims.reduce((sum, claim) => sum + claim.pieces, ending.unfound)).toBe(4);
  });
});
