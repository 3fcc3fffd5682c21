import { describe, expect, test } from "vitest";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { peek, textIn, told } from "./shown.ts";
import { begun, dealt } from "./village.ts";

const accept = { type: "choose", choice: "accepted" };
const reveal = { type: "reveal" };
const closeEnough = { type: "close-enough" };

test("W15 to W19, the worked example: coal, teapot, café and geese come to +4", () => {
  const words = { bo: ["coal", "teapot"], cy: ["café", "geese"] };
  const village = dealt("-2, -3, +5, 0", words);
  village.visits("bo", "coal").judges("COAL!", "accepted");
  village.visits("cy", "teapot").judges("kettle", "declined");
  village.visits("di", "café").judges(undefined, "accepted");
  village.visits("ed", "geese").judges("goose", "accepted").do("ed", closeEnough);

  const { tallies, total } = village.do("ana", reveal).state.phase.result;
  expect(
    tallies.map(({ npc, card, visit }) => [npc, card, visit.word.text, visit.guess.verdict, visit.choice]),
  ).toEqual([
    ["bo", -2, "coal", "right", "accepted"],
    ["cy", -3, "teapot", "wrong", "declined"],
    ["di", 5, "café", "none", "accepted"],
    ["ed", 0, "geese", "close", "accepted"],
  ]);
  expect(total).toBe(4);
});

describe("W12, W13: paying a visit", () => {
  test("nobody visits before the deal, and only the Adventurer after it", () => {
    expect(begun().refuses("ana", { type: "visit", npc: "bo" }).why).toBe("not-dealt");
    expect(dealt().refuses("cy", { type: "visit", npc: "bo" }).why).toBe("adventurer-only");
  });

  test("one at a time, to each NPC once", () => {
    const village = dealt().visits("bo");
    expect(village.refuses("ana", { type: "visit", npc: "cy" })).toEqual({ why: "visit-open", npc: "bo" });
    village.judges(undefined, "declined");
    expect(village.refuses("ana", { type: "visit", npc: "bo" })).toEqual({
      why: "cannot-visit",
      visited: true,
      unvisited: ["cy"],
    });
    expect(village.refuses("ana", { type: "visit", npc: "ana" })).toMatchObject({
      why: "cannot-visit",
      visited: false,
    });
  });

  test("each Need is used once: the first by default, or the one named", () => {
    const village = dealt().do("ana", { type: "change-need", repeat: "Weapon", instead: "Map" });
    village.do("ana", { type: "visit", npc: "cy", need: "mAP ", detail: "One that folds" });
    expect(village.events).toMatchObject([
      { need: { id: "wrongturn-need-map" }, detail: { by: "ana", text: "One that folds" } },
    ]);
    village.judges(undefined, "declined");
    expect(village.refuses("ana", { type: "visit", npc: "bo", need: "Map" }).why).toBe("unknown-need");
    expect(village.visits("bo").events).toMatchObject([{ need: { id: "wrongturn-need-weapon" }, detail: null }]);
  });

  test("the NPC alone learns the word, which may be their own and does not go back", () => {
    const village = dealt().visits("bo", "bo2");
    expect(village.secrets).toMatchObject([{ seat: "bo", via: "dm", secret: { word: { text: "bo2" }, number: -2 } }]);
    expect(village.state.phase.hat.map(({ text }) => text)).toEqual(["bo1", "cy1", "cy2"]);
    const twin = dealt().visits("bo", "cy1");
    expect(village.events).toEqual(twin.events);
    for (const seat of ["ana", "cy"])
      expect(rules.seatView(village.state, seat)).toEqual(rules.seatView(twin.state, seat));
  });

  test.each([
    ["1, -1", "too good to be true"],
    ["-1, 1", "faults as features"],
    ["0, 0", "nothing but looks"],
  ])("W14: with the cards %s, the first NPC's cue is %s", (cards, cue) => {
    expect(textIn(peek(dealt(cards).visits("bo"), "bo"))).toContain(cue);
  });

  test("the NPC is awaited until something shows that they have played", () => {
    const village = dealt().visits("bo");
    expect(village.awaited).toEqual(["ana", "bo"]);
    expect(village.do("bo", { type: "offer", text: "A turnip" }).awaited).toEqual(["ana"]);
  });
});

describe("W15, W16: guessing", () => {
  const verdict = (word, guess) =>
    dealt("0, 0", { bo: [word, "x"] })
      .visits("cy", word)
      .do("ana", { type: "guess", word: guess }).events[0].guess.verdict;

  test.each([
    ["Café", " cafe! "],
    ["café", "cafe\u0301 !"],
    ["o’clock", "OCLOCK"],
    ["T-shirt", "“tshirt”"],
    ["Straße", "STRASSE"],
    ["smørbrød", "smorbrod"],
    ["İzmir", "izmir"],
    ["ήλιος", "ΗΛΙΟΣ"],
    ["КИТ", "кит"],
    ["かぎ", "かき\u3099"],
    ["りんご", "リンゴ"],
    ["りんご", "ﾘﾝｺﾞ"],
    ["コーヒー", "「こーひー」"],
    ["coal", "ｃｏａｌ"],
    ["كِتَاب", "كتاب"],
    ["كتـــاب", "كتاب؟"],
    ["أسد", "اسد"],
    ["کتاب", "كتاب"],
    ["می\u200cروم", "میروم"],
    ["שָׁלוֹם", "שלום"],
    ["ёж", "ЕЖ"],
    ["за\u0301мок", "замок"],
    ["ışık", "IŞIK"],
    ["ήλιος", "ηλιοσ"],
    ["葛\u{e0100}", "葛"],
    ["ज़मीन", "जमीन"],
    ["٤٢", "42"],
    ["Käse", "kaese"],
    ["blaabaer", "BLÅBÆR"],
    ["coal", "coal <:grin:123456789012345678>"],
    ["coal<a:grin:123456789012345678>", "coal 🔥"],
    ["a".repeat(32), `${"A".repeat(32)}!!`],
  ])("%s is guessed by %j", (word, guess) => {
    expect(verdict(word, guess)).toBe("right");
  });

  test.each([
    ["кит", "кот"],
    ["かぎ", "かき"],
    ["мой", "мои"],
    ["काम", "कम"],
    ["ข้าว", "ข่าว"],
    ["ข้าว", "ขาว"],
    ["दिन", "दीन"],
    ["パン", "バン"],
    ["ビール", "ビル"],
    ["їх", "іх"],
    ["달", "탈"],
    ["poet", "pot"],
    ["geese", "goose"],
  ])("%s is not guessed by %s", (word, guess) => {
    expect(verdict(word, guess)).toBe("wrong");
  });

  test.each(["bo1 bo2", "???", "", "<:grin:123456789012345678>", "a".repeat(33)])(
    "%j is no guess, and costs nothing",
    (word) => {
      expect(dealt().visits("bo").refuses("ana", { type: "guess", word }).why).toBe("bad-guess");
    },
  );

  test("passing shows the word too, so it cannot be undone or followed by a guess", () => {
    const village = dealt().visits("bo").do("ana", { type: "guess" });
    expect(village.events).toMatchObject([{ guess: { verdict: "none" }, word: { text: "bo1" } }]);
    expect(village.barrier).toBe("secret");
    expect(village.refuses("ana", { type: "guess", word: "bo1" }).why).toBe("already-guessed");
  });

  test("until the reveal, an NPC may rule the wrong guess at their own word close enough, once", () => {
    const village = dealt().visits("bo").judges("nope", "declined").visits("cy").judges("bo2", "declined");
    expect(village.view.canRuleClose).toEqual(["bo"]);
    expect(village.refuses("cy", closeEnough).why).toBe("no-wrong-guess");
    expect(village.refuses("ana", closeEnough).why).toBe("npc-only");
    expect(village.do("bo", closeEnough).refuses("bo", closeEnough).why).toBe("already-close");
    expect(village.do("ana", reveal).state.phase.result.total).toBe(2);
    expect(village.refuses("bo", closeEnough).why).toBe("over");
  });
});

describe("W17, W18: the offer", () => {
  test("the two choices come in either order, each once, and together end the visit", () => {
    const village = dealt().visits("bo").do("ana", accept);
    expect(village.view.stage.is).toBe("visiting");
    expect(village.refuses("ana", { type: "choose", choice: "declined" })).toEqual({
      why: "already-chosen",
      choice: "accepted",
    });
    expect(village.do("ana", { type: "guess" }).view.stage.is).toBe("choosing");
    expect(village.refuses("ana", accept).why).toBe("no-visit");
  });

  test("a second click on Accept changes nothing, and never reaches the next visit", () => {
    const village = dealt().visits("bo").do("ana", { type: "guess" });
    const click = { ...accept, moment: village.state.phase.moment };
    expect(village.do("ana", click).do("ana", click).events).toEqual([]);
    expect(village.visits("cy").try("ana", click)).toEqual({ refused: { why: "moment-passed" }, late: true });
  });

  test("an NPC may record their offer once visited, even after the Adventurer has moved on", () => {
    const village = dealt().visits("bo");
    expect(village.refuses("cy", { type: "offer", text: "Soup" }).why).toBe("not-visited-yet");
    village.judges(undefined, "accepted").visits("cy").do("bo", { type: "offer", text: "A brave\nturnip" });
    expect(village.view.visits.map(({ offer }) => offer)).toEqual([{ by: "bo", text: "A brave turnip" }, null]);
  });
});

describe("W19: the end", () => {
  const shopped = (cards) =>
    dealt(cards).visits("bo").judges(undefined, "declined").visits("cy").judges(undefined, "accepted");

  test("the reveal waits for every visit to be over", () => {
    const village = dealt().visits("bo").judges(undefined, "declined");
    expect(village.refuses("ana", reveal)).toEqual({ why: "visits-left", unvisited: ["cy"] });
    expect(village.visits("cy").refuses("ana", reveal).why).toBe("visit-open");
  });

  test("the Adventurer or the host calls it, and a declined card is shown but not counted", () => {
    expect(shopped().refuses("bo", reveal).why).toBe("not-yours-to-reveal");
    const { result } = shopped().do("mod", reveal).state.phase;
    expect(result.tallies.map(({ card }) => card)).toEqual([-2, 2]);
    expect(result.total).toBe(2);
  });

  test.each([
    ["-1, 1", "The quest succeeds"],
    ["1, -1", "The quest fails"],
    ["0, 0", "Somebody else saved the world"],
  ])("W20: taking the second of the cards %s: %s", (cards, ending) => {
    expect(told(shopped(cards).do("ana", reveal))).toContain(ending);
  });

  test("a game stopped early keeps no secret to leak", () => {
    const { state, world } = dealt().visits("bo").do("cy", { type: "bet", word: "soot", call: "bad" });
    const { setup, players, faces, seen, evening } = state;
    expect(rules.end(state, world).state).toEqual({
      shopkeepers: {},
      audience: { onlookers: [], bets: [], settled: [], points: {}, votes: {} },
      audienceClosed: false,
      evening,
      setup,
      players,
      former: [],
      faces,
      seen,
      phase: { name: "over", seating: players, result: null },
    });
  });

  test("W21: Play again seats whoever is still here, with the next one as Adventurer", () => {
    const { state, world } = shopped().do("ana", reveal);
    const hero = (from, present) =>
      rules.again(from, "ana", present, world).state.players.find(({ role }) => role === "adventurer").seat;
    let game = state;
    for (const next of ["bo", "cy", "ana"]) {
      expect(hero(game, ["cy", "ana", "bo"])).toBe(next);
      game = rules.again(game, "ana", ["cy", "ana", "bo"], world).state;
    }
    expect(hero(state, ["ana", "cy"])).toBe("cy");
    expect(game.setup).toEqual(state.setup);
  });
});
