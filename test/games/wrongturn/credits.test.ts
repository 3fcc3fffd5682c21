import { describe, expect, test } from "vitest";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { en } from "../../support/english.ts";
import { board, buttonsIn, cast, peek, recap, textIn, told } from "./shown.ts";
import { begun, dealt, lobby, t } from "./village.ts";

const reveal = { type: "reveal" };
const wanted = (village) => village.view.needs.map(({ entry }) => t.plainOf(entry));

/** Ana is the Adventurer, and wants a Weapon, a Map and a Boat from Bo, Cy and Di. */
function shopping() {
  const swap = (instead) => ({ type: "change-need", repeat: "Weapon", instead });
  return dealt("1, 2, -3").do("ana", swap("Boat")).do("ana", swap("Map"));
}

describe("W23: everyone is credited with what they played", () => {
  test("a scene stays with its NPC when the seat passes on afterwards", () => {
    const village = dealt().visits("bo").do("bo", { type: "offer", text: "Soup" }).judges("nope", "accepted");
    village.handsOver("bo", "max");
    expect(village.view.unvisited).toEqual(["cy"]);
    expect(village.refuses("max", { type: "offer", text: "Stew" })).toEqual({ why: "scene-not-yours", npc: "bo" });
    expect(buttonsIn(peek(village, "max")).map(({ label }) => label)).toEqual([
      en("wrongturn-button-close-enough"),
      en("wrongturn-button-detail"),
    ]);
    village.do("max", { type: "close-enough" }).visits("cy").judges(undefined, "declined").do("ana", reveal);
    expect(told(village)).toMatch(/\*\*Bo\*\*'s answer to \*\*Weapon\*\*\n.*Soup/);
    expect(told(village)).not.toContain("Max");
    expect(village.state.phase.result.total).toBe(-1);
  });

  test("an offer that is recorded during a later visit says what it answers", () => {
    const offer = { type: "offer", text: "Soup" };
    const village = shopping().visits("bo").judges(undefined, "accepted");
    expect(told(village.do("bo", offer))).toMatch(/^🐳 \*\*Bo\*\*\n/);
    expect(told(village.visits("cy").do("bo", offer))).toMatch(/^🐳 \*\*Bo\*\*'s answer to \*\*Weapon\*\*\n/);
  });

  test("in mid-visit, the scene goes to the newcomer only if it was still to be played", () => {
    const credit = (village) => village.handsOver("bo", "max").view.visits[0].npc;
    expect(credit(dealt().visits("bo"))).toBe("max");

    const village = dealt().visits("bo").do("ana", { type: "choose", choice: "accepted" });
    expect(credit(village)).toBe("bo");
    expect(village.secretsOf("max")).toMatchObject([{ type: "scene", number: -2 }]);
    expect(village.leaves("max").view.stage.is).toBe("choosing");
  });

  test("the cast keeps a Mayor who left, and those who were replaced", () => {
    const village = shopping().leaves("bo").handsOver("di", "max").handsOver("ana", "lu").leaves("lu");
    expect(cast(village.do("mod", reveal))).toEqual([
      "- Adventurers: Ana (earlier) and Lu (earlier)",
      "- Mayors: Cy and Bo (earlier)",
      "- NPCs: Max and Di (earlier)",
    ]);
  });

  test("someone who came back is listed once, and someone who only saw the lobby not at all", () => {
    expect(cast(dealt().leaves("cy").handsOver("cy", "cy")).at(-1)).toBe("- NPC: Cy");
    expect(cast(lobby(4).leaves("di").do("ana", { type: "begin" })).at(-1)).toBe("- NPC: Cy");
  });

  test("the recap tells of a latecomer and their Need, and of the Need that a leaver takes away", () => {
    const village = begun().drawing(9).do("di", { type: "join" }).leaves("cy");
    expect(recap(village)).toContain("Di is in, as an NPC.\nOnto the shopping list: **Map**.");
    expect(recap(village)).toContain("Cy, who was an NPC.\nOff the shopping list: **Map**.");
    expect(recap(village)).not.toContain("Cy is in");
  });
});

describe("W23: the Needs keep in step with the shops", () => {
  test("an unvisited NPC takes the last Need away, and it comes back with the seat", () => {
    const village = shopping().leaves("cy");
    expect(told(village)).toContain("Off the shopping list: **Boat**");
    expect(wanted(village)).toEqual(["Weapon", "Map"]);
    expect(textIn(board(village))).not.toContain("Boat");
    expect(village.refuses("ana", { type: "visit", npc: "bo", need: "Boat" }).why).toBe("unknown-need");

    village.do("ana", { type: "visit", npc: "bo", need: "Map" }).judges(undefined, "declined").handsOver("cy", "max");
    expect(told(village)).toContain("Back on the shopping list: **Boat**");
    expect(wanted(village)).toEqual(["Weapon", "Boat"]);
  });

  test("an NPC who has had their visit takes none", () => {
    const village = shopping().visits("bo").leaves("bo");
    expect(told(village)).not.toContain("shopping list");
    expect(wanted(village)).toEqual(["Map", "Boat"]);
  });

  test("a Need whose twin has come off the list is no longer a repeat", () => {
    const village = dealt().leaves("cy");
    expect(village.view.repeats).toEqual([]);
    expect(village.refuses("ana", { type: "change-need", repeat: "Weapon" }).why).toBe("not-a-repeat");
  });
});

describe("W21: Play again", () => {
  /** Ana, Bo, Cy and Di sit in that order, and Bo is the Adventurer. */
  function secondGame() {
    const village = lobby(4).do("ana", { type: "join", role: "npc" }).do("bo", { type: "join", role: "adventurer" });
    village.do("ana", { type: "begin" });
    for (const npc of ["ana", "cy", "di"]) village.do(npc, { type: "words", words: ["one", "two"] });
    return village;
  }

  function again({ state, world }) {
    return rules.again(rules.end(state, world).state, "ana", rules.players(state), world);
  }

  test.each([
    ["the Adventurer's empty seat was filled", (it) => it.leaves("bo").handsOver("bo", "max"), "ana max CY di"],
    ["the Adventurer's seat stayed empty", (it) => it.leaves("bo"), "ana CY di"],
    ["the next in turn left and came back", (it) => it.leaves("cy").handsOver("cy", "cy"), "ana bo CY di"],
    ["the next in turn left for good", (it) => it.leaves("cy"), "ana bo DI"],
  ])("skips nobody when %s", (_, happen, order) => {
    const { players } = again(happen(secondGame())).state;
    expect(players.map(({ seat, role }) => (role === "npc" ? seat : seat.toUpperCase())).join(" ")).toBe(order);
  });

  test("carries over nothing of those who have gone", () => {
    const village = secondGame().do("cy", { type: "add-detail", text: "Haunted" }).leaves("cy").handsOver("di", "max");
    expect(JSON.stringify(again(village))).not.toMatch(/"cy"|"di"|Haunted/);
  });
});
