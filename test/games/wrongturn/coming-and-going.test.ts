import { describe, expect, test } from "vitest";
import { blankWritings } from "../../../src/engine/text.ts";
import { NEEDS, VILLAGES } from "../../../src/games/wrongturn/rules/content.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { WRITTEN_SHOPS } from "../../../src/games/wrongturn/rules/written-shops.ts";
import { told } from "./shown.ts";
import { begun, dealt, lobby, t } from "./village.ts";

const words = (...list) => ({ type: "words", words: list });
const reveal = { type: "reveal" };

describe("W22: before the deal", () => {
  test("a latecomer brings a Need, and the Mayor's numbers are asked for again", () => {
    const village = begun(3, { numbersBy: "mayor" })
      .do("bo", words("a", "b"))
      .do("bo", { type: "numbers", cards: "1 -1" });
    expect(village.awaited).toEqual(["cy"]);
    village.do("di", { type: "join" });
    expect(village.needs).toHaveLength(3);
    expect(village.awaited).toEqual(["cy", "di", "bo"]);
  });

  test.each([
    ["a latecomer", (it) => it.do("max", { type: "join" }), "it now takes 4 cards"],
    ["a leaver", (it) => it.leaves("di"), "it now takes 2 cards"],
    ["a new Mayor", (it) => it.handsOver("bo", "max"), "The old Mayor's numbers leave with them"],
  ])("after %s, the table is told why the numbers are asked for again", (_, happen, reason) => {
    const asked = () => begun(4, { numbersBy: "mayor" });
    const village = happen(asked().do("bo", { type: "numbers", cards: "1 -1 0" }));
    expect(village.view.numbersAwaited).toBe(true);
    expect(told(village)).toContain(reason);
    expect(told(happen(asked()))).not.toContain("numbers");
  });

  test("the Mayor's numbers stay when another NPC is replaced", () => {
    const village = begun(3, { numbersBy: "mayor" }).do("bo", { type: "numbers", cards: "1 -1" });
    expect(village.handsOver("cy", "max").secretsOf("bo")).toEqual([{ type: "numbers", numbers: [1, -1] }]);
  });

  test("the village's details outlast a return to the lobby, unless their writer is erased", () => {
    const village = begun()
      .do("bo", { type: "add-detail", text: "Haunted" })
      .do("cy", { type: "add-detail", text: "Damp" });
    village.leaves("cy").erases("cy").do("max", { type: "join" }).do("ana", { type: "begin" });
    expect(village.view.village.details).toEqual([{ by: "bo", text: "Haunted" }]);
  });

  test("a leaver takes their words and a Need with them", () => {
    const village = begun(4)
      .do("di", words("mine", "too"))
      .leaves("di")
      .do("bo", words("a", "b"))
      .do("cy", words("c", "d"));
    expect(village.state.phase.hat.map(({ text }) => text)).toEqual(["a", "b", "c", "d"]);
    expect(village.needs).toHaveLength(2);
  });

  test("when the one NPC still awaited leaves, the cards are dealt", () => {
    const village = begun(4).do("bo", words("a", "b")).do("cy", words("c", "d")).leaves("di");
    expect(village.events.map(({ type }) => type)).toEqual(["left", "dealt"]);
    expect(village.barrier).toBe("seat");
  });

  test.each([
    ["below three players", 3, "cy"],
    ["without an Adventurer", 4, "ana"],
  ])("%s, the game returns to the lobby with an empty hat", (_, players, leaver) => {
    const village = begun(players).do("bo", words("a", "b")).leaves(leaver);
    expect(village.state.phase.name).toBe("lobby");
    village.do("max", { type: "join" }).do("mod", { type: "begin" });
    expect(village.state.phase).toMatchObject({ words: [], numbers: null });
  });

  test("W24: a departed Mayor's chores pass to another NPC", () => {
    const village = begun(4, { numbersBy: "mayor" }).do("bo", { type: "numbers", cards: "0 0 0" }).leaves("bo");
    expect(village.roles).toEqual({ ana: "adventurer", cy: "mayor", di: "npc" });
    expect(village.state.phase.numbers).toBe(null);
  });

  test("a replacement writes their own words", () => {
    const village = begun().do("bo", words("a", "b")).handsOver("bo", "max");
    expect(village.roles.max).toBe("mayor");
    expect(village.secretsOf("max")).toEqual([]);
    expect(village.awaited).toEqual(["max", "cy"]);
  });
});

describe("W23: after the deal", () => {
  test("nobody joins", () => {
    expect(dealt().refuses("max", { type: "join" }).why).toBe("too-late-to-join");
  });

  test("a seat passes on with its card and its word, and the one who left sees neither", () => {
    const village = dealt().visits("bo", "cy1").handsOver("bo", "max");
    expect(village.secrets).toMatchObject([{ seat: "max", via: "dm", secret: { number: -2, word: { text: "cy1" } } }]);
    expect(village.secretsOf("bo")).toEqual([]);
    expect(village.judges("no", "accepted").view.canRuleClose).toEqual(["max"]);
  });

  test.each([
    ["nothing", [], "none", "declined", 0],
    ["the guess", [{ type: "guess", word: "bo1" }], "right", "declined", 1],
    ["the offer", [{ type: "choose", choice: "accepted" }], "none", "accepted", -2],
  ])(
    "an NPC is dropped mid-visit with %s settled: that stands, and the rest lapses",
    (_, moves, verdict, choice, total) => {
      const village = dealt().visits("cy", "cy1").judges(undefined, "declined").visits("bo", "bo1");
      for (const move of moves) village.do("ana", move);
      expect(village.leaves("bo").view.stage.is).toBe("ready");
      const { result } = village.do("ana", reveal).state.phase;
      expect(result.tallies[1].visit).toMatchObject({ guess: { verdict }, choice });
      expect(result.total).toBe(total);
    },
  );

  test("the last unvisited NPC leaves: the reveal is ready, and shows their card without counting it", () => {
    const village = dealt().visits("bo").judges(undefined, "accepted").leaves("cy");
    expect(village.do("ana", reveal).state.phase.result).toMatchObject({
      total: -2,
      tallies: [{}, { card: 2, visit: null }],
    });
  });

  test("an unvisited NPC's empty seat can still be filled, and a visited one's cannot", () => {
    const village = dealt().visits("bo").judges(undefined, "accepted").leaves("bo").leaves("cy");
    expect(rules.vacancies(village.state)).toEqual(["cy"]);
    expect(village.tryHandOver("bo", "max").refused.why).toBe("no-such-seat");
    expect(village.handsOver("cy", "max").view.unvisited).toEqual(["max"]);
  });

  test("with the Adventurer gone, the host may fill the seat", () => {
    const village = dealt().visits("bo").leaves("ana");
    expect(village.awaited).toEqual([]);
    expect(village.handsOver("ana", "max").secrets).toEqual([]);
    expect(village.judges("bo1", "declined").view.stage.is).toBe("choosing");
  });

  test("with the Adventurer gone, the host may reveal what there is", () => {
    const village = dealt().visits("bo").do("ana", { type: "choose", choice: "accepted" }).leaves("ana");
    expect(village.refuses("bo", reveal).why).toBe("not-yours-to-reveal");
    expect(village.do("mod", reveal).state.phase.result.total).toBe(-2);
  });

  test("W24: whoever has seen a secret may take no seat but their own", () => {
    const village = dealt("1, 2, -3").handsOver("bo", "max").leaves("cy").leaves("ana");
    for (const [from, to] of [
      ["ana", "bo"],
      ["ana", "cy"],
      ["cy", "bo"],
      ["di", "cy"],
    ]) {
      expect(village.tryHandOver(from, to).refused).toEqual({ why: "knows-a-secret", seat: to });
    }
    expect(village.tryHandOver("ana", "di").refused.why).toBe("has-a-seat");
    expect(village.handsOver("max", "bo").secretsOf("bo")).toEqual([{ type: "card", number: 1 }]);
    expect(village.handsOver("cy", "cy").secretsOf("cy")).toEqual([{ type: "card", number: 2 }]);
  });

  test("a former Adventurer has seen nothing, and may become an NPC once their own seat is filled", () => {
    const village = dealt().leaves("ana");
    expect(village.tryHandOver("cy", "ana").refused.why).toBe("own-seat-only");
    expect(village.handsOver("ana", "max").handsOver("cy", "ana").roles).toEqual({
      bo: "mayor",
      ana: "npc",
      max: "adventurer",
    });
  });
});

describe("erasure", () => {
  function erase(village, author) {
    village.state = rules.mendErased(blankWritings(village.state, author));
    return village;
  }

  test("erased words leave the hat, and spares stand in when it runs dry", () => {
    const village = dealt().handsOver("bo", "max").handsOver("cy", "lu");
    expect(erase(village, "bo").state.phase.hat.map(({ text }) => text)).toEqual(["cy1", "cy2"]);
    erase(village, "cy").visits("max");
    expect(village.do("ana", { type: "guess", word: t.plainOf(WRITTEN_SHOPS[0]) }).events[0].guess.verdict).toBe(
      "right",
    );
  });

  test("a word erased mid-visit is not guessed by saying so, and its NPC can still rule", () => {
    const village = erase(dealt("0, 0, 0").visits("bo", "cy1").leaves("cy"), "cy");
    expect(village.do("ana", { type: "guess", word: "erased" }).view.canRuleClose).toEqual(["bo"]);
  });

  test("a server's erased village and Needs give way to ours", () => {
    const village = lobby();
    village.lists = { villages: [{ by: "9", text: "All ducks" }], needs: [{ by: "9", text: "Rope" }] };
    erase(village.drawing(VILLAGES.length, NEEDS.length).do("ana", { type: "begin" }), "9");
    expect(village.state.phase.village.entry).toEqual(VILLAGES[0]);
    expect(village.needs).toEqual(["Ability Training", "Weapon"]);
  });
});
