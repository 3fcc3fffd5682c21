import { describe, expect, test } from "vitest";
import { computer } from "../../../src/games/wrongturn/computer/index.ts";
import { forms } from "../../../src/games/wrongturn/controls/forms.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { seeded } from "../../table/direct.ts";
import { board, buttonsIn, peek, textIn, told, viewer } from "./shown.ts";
import { begun, dealt, lobby, t, Village } from "./village.ts";

const moveOf = (village, seat) => computer.move(rules.seatView(village.state, seat), { ...village.world, seat });

function computersMove(village) {
  for (const seat of village.computers) {
    for (let move = moveOf(village, seat); move; move = moveOf(village, seat)) village.do(seat, move);
  }
  return village;
}

/** Ana is the Adventurer, and the rest are computers. */
function evening(seed, games) {
  const village = Object.assign(lobby(4), { computers: ["bo", "cy", "di"] });
  village.world.randomInt = seeded(seed);
  const visits = [];
  for (let game = 0; game < games; game++) {
    if (game > 0) village.playsAgain();
    computersMove(village.do("ana", { type: "begin" }));
    for (const npc of village.view.unvisited) {
      computersMove(village.do("ana", { type: "visit", npc })).judges(undefined, "accepted");
    }
    visits.push(...village.state.phase.visits);
    village.do("ana", { type: "reveal" });
  }
  return { village, visits };
}

/** Bo is a computer, and has shown the first shop, which is the onion's. */
function inShop(cards = "-2, +2") {
  return computersMove(Object.assign(dealt(cards), { computers: ["bo"] }).visits("bo"));
}

describe("W25: parts", () => {
  test.each([0, 1, 2])("the only person is the Adventurer, even if they asked to be Mayor (draw %i)", (seed) => {
    const village = new Village().do("ana", { type: "join", role: seed ? "npc" : "mayor" });
    village.computers = ["bo", "cy"];
    village.world.randomInt = (below) => seed % below;
    village.do("bo", computer.join()).do("cy", computer.join()).do("ana", { type: "begin" });
    expect(village.roles.ana).toBe("adventurer");
    expect(Object.values(village.roles)).toContain("mayor");
  });

  test("computers alone cannot begin", () => {
    const village = lobby();
    village.computers = ["ana", "bo", "cy"];
    expect(village.refuses("mod", { type: "begin" })).toEqual({ why: "only-computers" });
  });

  test("a computer may play any part but the Adventurer's, even when that is empty", () => {
    const { state } = dealt().leaves("ana");
    expect(["ana", "bo", "cy"].map((seat) => rules.computerMayPlay(state, seat))).toEqual([false, true, true]);
  });

  test("a computer Mayor writes legal cards", () => {
    const village = begun(5, { numbersBy: "mayor" });
    village.computers = ["cy", "di", "ed", "bo"];
    expect(computersMove(village).view.phase).toBe("visits");
  });
});

describe("W25: standing in", () => {
  const standsIn = (village) => computersMove(Object.assign(village, { computers: ["bo"] }));
  const comesBack = (village) => Object.assign(village, { computers: [] });
  const accept = { type: "choose", choice: "accepted" };

  test.each([
    ["an offer", "bo", { type: "offer", text: "Soup" }],
    ["a guess", "ana", { type: "guess" }],
    ["a sale", "ana", accept],
  ])("a scene that has %s is not pitched again", (_, seat, move) => {
    const village = dealt().visits("bo").do(seat, move);
    expect(moveOf(village, "bo")).toBe(null);
    expect(village.refuses("bo", { type: "pitch" })).toEqual({ why: "moment-passed" });
  });

  test("a person's word goes back in the hat unseen, and the table is told that there is a new one", () => {
    const village = standsIn(dealt().visits("bo", "bo1"));
    expect(told(village)).toContain("a new secret word");
    expect(JSON.stringify(village.events)).not.toContain("bo1");
    expect(village.state.phase.hat.map(({ text }) => text)).toContain("bo1");
    expect(textIn(peek(comesBack(village), "bo"))).toContain("Your word: onion");
  });

  test("a person's forms do not start with the computer's words or goods", () => {
    const valuesIn = (form, village) =>
      forms[form].open([], viewer(village, "bo")).fields.flatMap((it) => it.value ?? []);
    expect(valuesIn("words", comesBack(standsIn(begun())))).toEqual([]);
    expect(valuesIn("offer", comesBack(standsIn(dealt().visits("bo"))))).toEqual([]);
    expect(valuesIn("offer", dealt().visits("bo").do("bo", { type: "offer", text: "Soup" }))).toEqual(["Soup"]);
  });

  test("someone who comes back is told that the words in the hat are the computer's", () => {
    expect(textIn(peek(comesBack(standsIn(begun())), "bo"))).toMatch(/The computer put .* in the hat for you/);
  });

  test("a departed Mayor's chores pass to a person before a computer", () => {
    const village = Object.assign(begun(4), { computers: ["cy"] });
    expect(village.leaves("bo").roles).toMatchObject({ cy: "npc", di: "mayor" });
  });
});

describe("W26: the shop", () => {
  const onion = (part) => t.plainOf({ id: `wrongturn-shop-onion.${part}` });

  test.each([
    ["+2, -2", "good"],
    ["-2, +2", "bad"],
    ["0, 0", "useless"],
  ])("with the cards %s, it tells the place, the goods and the %s pitch", (cards, claim) => {
    const village = inShop(cards);
    for (const part of ["place", "goods", claim]) expect(told(village)).toContain(onion(part));
    expect(village.barrier).toBe("secret");
  });

  test("the Adventurer gets two clues, one at a time, and only before guessing", () => {
    const village = inShop();
    expect(village.refuses("cy", { type: "clue", clue: 1 }).why).toBe("adventurer-only");
    for (const clue of [1, 2]) {
      expect(told(village.do("ana", { type: "clue", clue }))).toContain(onion(`clue-${clue}`));
      expect(village.refuses("ana", { type: "clue", clue }).why).toBe("moment-passed");
    }
    expect(village.refuses("ana", { type: "clue", clue: 3 }).why).toBe("moment-passed");
    expect(inShop().do("ana", { type: "guess" }).refuses("ana", { type: "clue", clue: 1 }).why).toBe("already-guessed");
  });

  test("in company, the board keeps its size: No guess comes back after the last clue", () => {
    const village = inShop();
    const labels = () => buttonsIn(board(village)).map(({ label }) => label);
    expect([labels().length, labels()[1]]).toEqual([5, "Ask for a clue"]);
    village.do("ana", { type: "clue", clue: 1 }).do("ana", { type: "clue", clue: 2 });
    expect([labels().length, labels()[1]]).toEqual([5, "No guess"]);
  });

  test("no view, event or button names the word or the kind of card before they are shown", () => {
    const village = inShop().do("ana", { type: "clue", clue: 1 }).do("ana", { type: "choose", choice: "accepted" });
    const views = ["ana", "cy", "max"].map((seat) => rules.seatView(village.state, seat));
    expect(JSON.stringify([views, village.story, buttonsIn(board(village))])).not.toMatch(/onion|\bbad\b/);
    expect(JSON.stringify(village.do("ana", { type: "guess" }).view)).toContain("wrongturn-shop-onion.goods");
  });

  test.each([1, 2, 3])("ten games by Play again repeat no shop (seed %i)", (seed) => {
    expect(new Set(evening(seed, 10).visits.map(({ word }) => word.id)).size).toBe(30);
  });

  test("five games repeat no remark", () => {
    const results = evening(1, 5).village.story.filter(({ type }) => type === "revealed");
    expect(results.map(({ result }) => result.firstRemark)).toEqual([0, 3, 6, 9, 12]);
  });

  test("games go on when every shop has been seen", () => {
    expect(evening(2, 25).visits.filter(({ shop }) => shop)).toHaveLength(75);
  });
});

describe("W16, W27: words and guesses", () => {
  const verdictOn = (village, word) => village.do("ana", { type: "guess", word }).events[0].guess.verdict;

  test.each([
    ["Shallot!", "right"],
    ["Zwiebel", "right"],
    ["onions", "right"],
    ["onoin", "right"],
    ["o", "wrong"],
    ["garlic", "wrong"],
    ["ice cube", "wrong"],
  ])("in the onion's shop, %s is %s at once", (guess, verdict) => {
    expect(verdictOn(inShop(), guess)).toBe(verdict);
  });

  test("a phrase that names no shop's word is refused at no cost", () => {
    expect(inShop().refuses("ana", { type: "guess", word: "onion or snail" }).why).toBe("bad-guess");
  });

  test.each([
    ["horses", "right"],
    ["house", "wrong"],
  ])("for a person's word horse, %s is %s", (guess, verdict) => {
    expect(verdictOn(dealt("-2, +2", { bo: ["horse", "coal"] }).visits("bo", "horse"), guess)).toBe(verdict);
  });

  test("a seller can still rule once the reveal has begun, and it counts", () => {
    const village = dealt("0, 0").visits("bo").judges(undefined, "declined").visits("cy").judges("kettle", "declined");
    village.do("ana", { type: "turn-card" });
    expect(buttonsIn(board(village)).map(({ label }) => label)).toContain("Close enough");
    expect(village.do("cy", { type: "close-enough" }).do("ana", { type: "turn-card" }).view.result.total).toBe(1);
  });

  test("a computer leaves people's words in the hat", () => {
    expect(inShop().state.phase.hat.map(({ text }) => text)).toEqual(["bo1", "bo2", "cy1", "cy2"]);
  });

  test("a person who draws a shop's word plays it their own way, and its other guesses count", () => {
    const village = computersMove(Object.assign(begun(), { computers: ["bo"] }));
    village.do("cy", { type: "words", words: ["coal", "geese"] }).visits("cy");
    expect(textIn(peek(village, "cy"))).toContain("Your word: onion");
    expect(village.refuses("ana", { type: "clue", clue: 1 }).why).toBe("moment-passed");
    expect(verdictOn(village, "shallot")).toBe("right");
  });
});
