import { describe, expect, test } from "vitest";
import { LANGUAGES, wordsIn } from "../../../src/app/languages.ts";
import { computer } from "../../../src/games/wrongturn/computer/index.ts";
import { forms } from "../../../src/games/wrongturn/controls/forms.ts";
import { OUR_WORDS, THEMES } from "../../../src/games/wrongturn/rules/content.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { isSameWord, wordFault } from "../../../src/games/wrongturn/rules/words.ts";
import { quotedWords } from "../../../src/games/wrongturn/screens/pitch.ts";
import { seeded } from "../../table/direct.ts";
import { peek, textIn, told, viewer } from "./shown.ts";
import { begun, dealt, lobby, t, Village } from "./village.ts";

const moveOf = (village, seat) => computer.move(rules.seatView(village.state, seat), { ...village.world, seat });

function computersMove(village) {
  for (const seat of village.computers) {
    for (let move = moveOf(village, seat); move; move = moveOf(village, seat)) village.do(seat, move);
  }
  return village;
}

/** Ana is the Adventurer, and Bo and Cy are computers. Di, if she has words, is a person. */
function evening(seed, games, disWords = undefined) {
  const village = lobby(disWords ? 4 : 3);
  village.computers = ["bo", "cy"];
  village.world.randomInt = seeded(seed);
  const visits = [];
  for (let game = 0; game < games; game++) {
    if (game > 0) village.playsAgain();
    computersMove(village.do("ana", { type: "begin" }));
    if (disWords) village.do("di", { type: "words", words: disWords });
    for (const npc of village.view.unvisited) {
      computersMove(village.do("ana", { type: "visit", npc })).judges(undefined, "accepted");
    }
    visits.push(...village.state.phase.visits);
    village.do("ana", { type: "reveal" });
  }
  return { village, visits };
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

  test.each([
    ["teapots", "close"],
    ["t", "wrong"],
    ["kettle", "wrong"],
  ])("for teapot, a computer leaves the guess %s as %s", (guess, verdict) => {
    const village = dealt("-2, +2", { bo: ["teapot", "coal"] }).visits("bo", "teapot");
    village.computers = ["bo"];
    computersMove(computersMove(village).judges(guess, "declined"));
    expect(village.state.phase.visits[0].guess.verdict).toBe(verdict);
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
    const script = moveOf(dealt().visits("bo"), "bo").script;
    const village = dealt().visits("bo").do(seat, move);
    expect(moveOf(village, "bo")).toBe(null);
    expect(village.refuses("bo", { type: "pitch", script })).toEqual({ why: "moment-passed" });
  });

  test.each([
    ["stays", (it) => it, ["chose", "parted"]],
    ["has given the seat back", comesBack, ["chose"]],
    ["has been replaced", (it) => it.handsOver("bo", "max"), ["chose"]],
  ])("the seller says goodbye only for a computer that plays on: it %s", (_, happen, events) => {
    const village = happen(standsIn(dealt().visits("bo"))).do("ana", accept);
    expect(village.events.map(({ type }) => type)).toEqual(events);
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

  test("a ruling is credited to whoever made it", () => {
    const missed = () => dealt().visits("bo", "bo1").judges("bo1s", "declined");
    expect(told(standsIn(missed()))).toMatch(/^🤖 Bo rules/);
    expect(told(missed().do("bo", { type: "close-enough" }))).toMatch(/^Bo rules/);
  });

  test("a guess at a word that was erased after the pitch is forgiven, unless it is a decoy", () => {
    const verdictOn = (guess) => {
      const village = standsIn(dealt("1, 2, -3", { di: ["wombat", "tuba"] }).visits("bo", "wombat"));
      const decoy = t.plainOf(village.view.visits[0].pitch.words.find(({ id }) => id));
      computersMove(
        village
          .leaves("di")
          .erases("di")
          .judges(guess ?? decoy, "declined"),
      );
      return village.view.visits[0].settled.guess.verdict;
    };
    expect([verdictOn("wombat"), verdictOn(undefined)]).toEqual(["close", "wrong"]);
  });

  test("a departed Mayor's chores pass to a person before a computer", () => {
    const village = Object.assign(begun(4), { computers: ["cy"] });
    expect(village.leaves("bo").roles).toMatchObject({ cy: "npc", di: "mayor" });
  });
});

describe("W26: the pitch", () => {
  test.each([
    ["+2, -2", "never lost a case"],
    ["-2, +2", "The biting is billed by the hour"],
    ["0, 0", "the little wig"],
  ])("with the cards %s, it fits the first", (cards, claim) => {
    const village = dealt(cards).visits("bo");
    village.computers = ["bo"];
    expect(told(computersMove(village))).toContain(claim);
    expect(village.barrier).toBe("secret");
  });

  test("five games repeat no Need from an earlier one, and no seller, goods, aside or remark", () => {
    const { village, visits } = evening(1, 5);
    const said = visits.flatMap(({ pitch }) => [pitch.seller, pitch.goods, pitch.aside, ...pitch.doubleAsides]);
    expect(new Set(said).size).toBe(50);
    const needs = [0, 2, 4, 6, 8].flatMap((at) => [...new Set(visits.slice(at, at + 2).map(({ need }) => need.id))]);
    expect(new Set(needs).size).toBe(needs.length);
    const results = village.story.filter(({ type }) => type === "revealed");
    expect(results.map(({ result }) => result.firstRemark)).toEqual([0, 2, 4, 6, 8]);
  });

  test("once all have been said, the latest half still rest", () => {
    const sellers = evening(2, 30).visits.map(({ pitch }) => pitch.seller);
    expect(sellers.filter((seller, at) => sellers.slice(at + 1, at + 11).includes(seller))).toEqual([]);
  });
});

describe("W27: decoys", () => {
  const themeOf = ({ id }) => THEMES.findIndex((theme) => theme.includes(id));
  const isOdd = (word, words) => !word.id || words.filter((other) => themeOf(other) === themeOf(word)).length === 1;
  const byLength = (words) => words.toSorted((one, other) => t.plainOf(one).length - t.plainOf(other).length);
  /** How often the word that `spot` picks is the drawn one. */
  const wins = (visits, spot) =>
    visits.filter(({ word, pitch }) => t.plainOf(spot(pitch.words) ?? pitch.words[0]) === t.plainOf(word)).length /
    visits.length;
  const seeds = (count) => Array.from({ length: count }, (_, seed) => seed);

  test("position and length find the word one time in five, and looking for the odd one out mostly does", () => {
    const visits = seeds(30).flatMap((seed) => evening(seed, 5).visits);
    const simple = [
      ...seeds(5).map((at) => (words) => words[at]),
      (words) => byLength(words)[0],
      (words) => byLength(words)[4],
    ];
    for (const spot of simple) expect(wins(visits, spot)).toBeLessThan(0.28);
    const thoughtful = wins(visits, (words) => words.find((word) => isOdd(word, words)));
    expect(thoughtful).toBeGreaterThan(0.72);
    expect(thoughtful).toBeLessThan(0.9);
  });

  test("the second shop's word is never one that the first shop said, or goes with one", () => {
    const visits = seeds(10).flatMap((seed) => evening(seed, 5).visits);
    const echoes = visits.filter(({ word }, at) => at % 2 && !isOdd(word, [word, ...visits[at - 1].pitch.words]));
    expect(echoes).toEqual([]);
  });

  test("a person's word is never the only one that is not ours, and looks like the rest", () => {
    const visits = seeds(150)
      .flatMap((seed) => evening(seed, 1, ["**Wombat!**", "||gravy||", "🎉tuba"]).visits)
      .filter(({ pitch, word }) => pitch && !word.id);
    expect(visits.length).toBeGreaterThan(50);
    for (const { pitch } of visits) {
      expect(pitch.words.filter((word) => !word.id)).toHaveLength(2);
      expect(quotedWords(pitch, t).join("")).toMatch(/^[A-Z]+$/);
    }
    expect(wins(visits, (words) => words.find((word) => !word.id))).toBeLessThan(0.62);
  });

  test.each(LANGUAGES)("in %s, our words are single words, and no two are the same", (language) => {
    const words = OUR_WORDS.map(wordsIn(language).plainOf);
    expect(words.filter(wordFault)).toEqual([]);
    expect(words.filter((word, at) => words.slice(0, at).some((other) => isSameWord(word, other)))).toEqual([]);
  });
});
