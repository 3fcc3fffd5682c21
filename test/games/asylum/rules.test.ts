import { describe, expect, test } from "vitest";
import { emojiOf } from "../../../src/engine/faces.ts";
import { asylum as asylumGame } from "../../../src/games/asylum/index.ts";
import { rules } from "../../../src/games/asylum/rules/index.ts";
import { en } from "../../support/english.ts";
import { boardOf, press, run, sheetOf, submit } from "../wildpath/pressing.ts";
import { TRIO, wildpath } from "../wildpath/story.ts";
import { asylum } from "./story.ts";

const HANDS = { ana: "++++", bo: "++++", cy: "++00" };
const pieces = ({ ana, bo, cy }) => [ana, bo, cy].map(({ view }) => view.pieces);
const onTheIsland = ({ director }) => director.view.amulet.filter((holder) => !holder).length;

const assets = ({ ana, bo, cy }) => [ana, bo, cy].map((one) => one.assets.length);
const wounds = ({ ana, bo, cy }) => [ana, bo, cy].map(({ view }) => view.self.character.blocked.length);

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

describe("A5: the upper hand", () => {
  test("wounding, robbing or defeating a rival gains an asset free, within the usual limits", () => {
    const { table, ana, bo, cy, director } = asylum([], { ...TRIO, zed: TRIO.ana }).rolled({ ...HANDS, zed: "0000" });
    ana.succeeds({ target: "Cy", plan: "complication" });
    bo.succeeds({ target: "Ana", plan: "steal" });
    defeat(table, cy, "Zed");
    expect([assets(table), ana.dice]).toEqual([[1, 1, 1], "2/0"]);
    table.overrule("assets", -1, "Ana");
    expect(ana.succeeds({ target: "Bo", plan: "complication" })).not.toContain("asset-gained");
    director.does("next-round");
    table.rolled({ ...HANDS, zed: "0000" }).with("npc", "Limpet", ["tough"]);
    expect(ana.succeeds({ target: "Limpet", plan: "complication" })).not.toContain("asset-gained");
  });
});

describe("A6: the boat and the mountain", () => {
  /** Round 3, which the boat ends. The two finds so far have gone to Ana. */
  function beforeTheBoat(holders) {
    const table = asylum(holders);
    table.director.does("move-boat", { to: 3 });
    table.director.does("next-round");
    table.director.does("next-round");
    return table;
  }

  test.each(["live", "post"])("at %s pace it lands at the end of round 5, and waits", (pace) => {
    const { table, director } = asylum([], TRIO, { pace });
    for (let round = 1; round < 5; round++) expect(director.does("next-round")).not.toContain("mountain-woke");
    expect(director.does("next-round")).toContain("mountain-woke");
    expect([table.play.number, table.last.barrier]).toEqual([6, "secret"]);
  });

  test("the Director may move it to any round that is not over, until it lands", () => {
    const { director } = beforeTheBoat([]);
    const moves = () => [2, 3, 30].map((to) => director.tries("move-boat", { to }));
    expect(moves()).toEqual(["boat-in-the-past", "accepted", "accepted"]);
    director.does("next-round");
    expect(new Set(moves())).toEqual(new Set(["boat-has-landed"]));
  });

  test("the mountain spares only one who alone holds the most pieces", () => {
    const alone = beforeTheBoat([]);
    alone.director.does("next-round");
    expect([alone.event("mountain-woke").spared.text, wounds(alone)]).toEqual(["Ana", [0, 1, 1]]);

    const tied = beforeTheBoat([]);
    for (const to of ["Bo", "Bo"]) tied.director.does("place-piece", { to });
    tied.director.does("next-round");
    expect([tied.event("mountain-woke").spared, wounds(tied)]).toEqual([null, [1, 1, 1]]);
  });

  test("its telling does not rank the others' pieces", () => {
    const [one, twin] = [["bo"], ["cy"]].map((holders) => {
      const table = beforeTheBoat(holders);
      table.director.does("next-round");
      return table.last.events;
    });
    expect(one).toEqual(twin);
  });

  test("after it nobody gains an asset or removes a complication, but an asset still blocks the mountain", () => {
    const { table, ana, bo, director } = beforeTheBoat([]);
    table.overrule("assets", 1, "Bo");
    table.overrule("complications", 1, "Bo");
    director.does("next-round");
    table.rolled(HANDS);
    expect([bo.tries("free"), ana.tries("act", { plan: "asset" })]).toEqual(["boat-is-in", "boat-is-in"]);
    expect(ana.succeeds({ target: "Cy", plan: "steal" })).not.toContain("asset-gained");
    expect(director.does("next-round")).toContain("blocked");
    expect([bo.assets, wounds(table)]).toEqual([[], [0, 2, 2]]);
  });

  test("it takes the fewest pieces first, ties at random, and stops when one stands, whose pieces are shown", () => {
    const winners = [[0], [1]].map((draws) => {
      const table = beforeTheBoat([]);
      for (const to of ["Bo", "Bo"]) table.director.does("place-piece", { to });
      for (const name of ["Ana", "Bo", "Cy"]) table.overrule("complications", 2, name);
      const events = table.script(draws).director.does("next-round");
      expect(events.slice(0, 4)).toEqual(["round-ended", "mountain-woke", "defeated", "defeated"]);
      expect(events.slice(4)).toEqual(["mountain-missed", "ended"]);
      expect(table.event("mountain-missed")).toMatchObject({ why: "last", name: table.event("ended").ending.winner });
      return table.event("ended").ending;
    });
    expect(winners).toMatchObject([
      { winner: { text: "Bo" }, pieces: 2 },
      { winner: { text: "Ana" }, pieces: 2 },
    ]);
  });

  test("the board says what is coming, and when", () => {
    expect(boardOf(asylum()).text).toMatch(/lands after round 5\nBe the last convict standing/);
    expect(boardOf(asylum(), { explains: () => false }).text).toMatch(/lands after round 5\n.*Until round 3/);
    const table = beforeTheBoat([]);
    table.overrule("complications", 1, "Cy");
    expect(boardOf(table).text).toMatch(/lands when this round ends\n.*the mountain takes/);
    table.director.does("next-round");
    expect(boardOf(table).text).toMatch(/boat is waiting\n.*it spared Ana\. One more would be the end of Cy\./);
  });
});

test("A7: in rounds 1 and 2 a second complication in a round is refused at no cost", () => {
  const { table, ana, cy, director } = asylum();
  for (const _round of [1, 2]) {
    table.rolled(HANDS);
    ana.succeeds({ target: "Bo", plan: "complication" });
    cy.succeeds({ target: "Bo" });
    const tries = [cy.tries("complicate"), ana.tries("act", { target: "Bo", plan: "complication" })];
    expect([...tries, table.play.successes[0].complication]).toEqual(["wounded-already", "wounded-already", false]);
    director.does("next-round");
  }
  table.rolled(HANDS).ana.succeeds({ target: "Cy", plan: "complication" });
  ana.succeeds({ target: "Cy", plan: "complication" });
  expect(wounds(table)).toEqual([0, 2, 2]);
});

test("A7: nor does a boat that lands early bring a second", () => {
  const { table, ana, director } = asylum(["ana"]).rolled(HANDS);
  director.does("move-boat", { to: 1 });
  ana.succeeds({ target: "Bo", plan: "complication" });
  director.does("next-round");
  expect(wounds(table)).toEqual([0, 1, 1]);
});

describe("A8: the fallen", () => {
  function withKiller() {
    const table = asylum(["cy"], { ...TRIO, zed: TRIO.ana });
    table.director.does("remove", { target: "Bo" });
    table.director.does("next-round");
    return table.rolled({ ana: "++++", bo: "+00-", cy: "++00", zed: "++++" });
  }

  test("get last words, once, by Say or by their own button, and even after the end", () => {
    const { table, ana, bo, cy, director } = asylum().rolled(HANDS);
    defeat(table, ana, "Bo");
    expect([boardOf(table).labels, sheetOf(bo).labels]).toEqual(
      Array(2).fill(expect.arrayContaining([en("asylum-button-last-words")])),
    );
    const { form } = press(bo, boardOf(table).control(en("wildpath-button-say")));
    expect(submit(bo, "say", form, { text: "Oh." }).events).toEqual(["last-words"]);
    expect([bo, ana].map((one) => one.tries("last-words", { text: "And…" }))).toEqual(Array(2).fill("no-last-words"));
    director.does("remove", { target: "Cy" });
    expect(run(cy, "wildpath say", { text: "Ah." }).events).toEqual(["last-words"]);
  });

  test("play a killer from the next round, whose blanks are actions and no difficulties", () => {
    const { table, bo } = withKiller();
    const { name, face, minor } = bo.view.self.character;
    expect([name.id, minor.id]).toEqual(["asylum-idea-the-harbourmaster", "asylum-killer"]);
    expect(table.view.cast.filter((one) => emojiOf(one.face) === emojiOf(face))).toHaveLength(1);
    expect([bo.dice, table.play.difficulties, bo.view.pieces]).toEqual(["3/1", 2, null]);
  });

  test("a killer holds no piece or asset, and cannot win", () => {
    const { table, ana, bo, director } = withKiller();
    const killer = bo.view.self.character.id;
    expect([
      bo.tries("act", { plan: "asset" }),
      bo.tries("act", { target: "Cy", plan: "steal" }),
      bo.tries("slip", { to: "Cy", real: false }),
      ana.tries("slip", { to: killer, real: false }),
      director.tries("place-piece", { to: killer }),
    ]).toEqual(["minor-character", "minor-character", ...Array(3).fill("killers-hold-nothing")]);
    const before = onTheIsland(table);
    table.overrule("complications", 2, "Cy");
    bo.does("act", { target: "Cy", plan: "complication" });
    director.does("resolve");
    expect(onTheIsland(table)).toBe(before + 1);
    director.does("remove", { target: "Zed" });
    expect(table.event("ended").ending.winner.text).toBe("Ana");
  });

  test("one that falls is followed by another, however many do, and none joins the roll of the fallen", () => {
    const { table, bo, director } = withKiller();
    director.does("move-boat", { to: 99 });
    const names = new Set();
    for (let round = 0; round < 20; round++) {
      const { id, name } = bo.view.self.character;
      names.add(JSON.stringify(name));
      table.overrule("complications", 3, id);
      expect(bo.tries("say", { text: "Hm." })).toBe("killer-next-round");
      director.does("next-round");
    }
    for (const target of ["Cy", "Zed"]) director.does("remove", { target });
    expect([names.size, table.event("ended").fallen.map(({ name }) => name.text)]).toEqual([20, ["Bo", "Cy", "Zed"]]);
    const { state } = rules.again(table.state, "dee", ["dee", "ana", "bo"], table.world);
    expect(state.cast.map(({ name }) => name.text)).toEqual(["Ana", "Bo"]);
  });

  test("may decline and only watch, and change their mind", () => {
    const { ana, bo, director } = withKiller();
    expect(press(bo, sheetOf(bo).control(en("asylum-button-look-on"))).events).toEqual(["hunting-set", "withdrew"]);
    expect(director.does("next-round")).not.toContain("killer-came");
    expect([bo.tries("roll"), ana.tries("hunt", { on: true })]).toEqual(["looking-on", "not-fallen"]);
    press(bo, sheetOf(bo).control(en("asylum-button-hunt")));
    expect(director.does("next-round")).toContain("killer-came");
  });
});

test("A9: a game from the first release keeps its boat round, and its fallen get killers", () => {
  const { table, director } = asylum();
  director.does("remove", { target: "Bo" });
  const { pieces, barred } = table.state.island;
  const upgraded = (boat) => rules.stored.upgrades[0].state({ ...table.state, island: { pieces, barred, boat } });
  expect(upgraded(null).island.boat).toBe(5);
  table.state = rules.stored.state.parse(upgraded(12));
  expect([director.does("next-round"), table.view.boat]).toEqual([expect.arrayContaining(["killer-came"]), 12]);
});

test("A1: a convict who is host may drop a rival in the lobby, and later replace only one who is away", () => {
  const lobby = wildpath(TRIO, { game: asylumGame });
  expect(lobby.accept(rules.unseat(lobby.state, { seat: "ana", host: true }, "cy", lobby.world))).toContain("left");
  const { table, cy } = asylum();
  cy.sitsOut();
  expect(rules.unseat(table.state, { seat: "ana", host: true }, "cy", table.world).refused.why).toBe("rival");
  expect(table.accept(table.handOver("cy", "new", "ana"))).toContain("handed-over");
});
