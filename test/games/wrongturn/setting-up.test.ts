import { describe, expect, test } from "vitest";
import { forms } from "../../../src/games/wrongturn/controls/forms.ts";
import { NEEDS, VILLAGES } from "../../../src/games/wrongturn/rules/content.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { board, textIn, viewer } from "./shown.ts";
import { begun, dealt, lobby, t, Village } from "./village.ts";

describe("W1, W2: seats", () => {
  test("whoever starts is seated as an NPC, and may change role", () => {
    const village = new Village();
    expect(village.roles).toEqual({ ana: "npc" });
    expect(village.do("ana", { type: "join", role: "mayor" }).roles).toEqual({ ana: "mayor" });
  });

  test("joining again with no role keeps the one held", () => {
    const village = lobby().do("ana", { type: "join" });
    expect(village.roles.ana).toBe("adventurer");
    expect(village.events).toEqual([]);
  });

  test("two players are too few to begin, and a thirteenth is too many", () => {
    expect(lobby(2).refuses("ana", { type: "begin" })).toEqual({ why: "too-few-players", seated: 2 });
    expect(lobby(12).refuses("max", { type: "join" })).toEqual({ why: "table-full" });
    expect(begun(12).refuses("max", { type: "join" })).toEqual({ why: "table-full" });
  });

  test("there is one Adventurer and one Mayor", () => {
    expect(lobby().refuses("cy", { type: "join", role: "adventurer" })).toMatchObject({
      why: "role-taken",
      holder: "ana",
    });
    expect(lobby().refuses("cy", { type: "join", role: "mayor" })).toMatchObject({ why: "role-taken", holder: "bo" });
  });

  test("unclaimed roles are drawn at Begin, and a claimed one is left alone", () => {
    const three = () => new Village().do("bo", { type: "join" }).do("cy", { type: "join" });
    expect(three().drawing(2, 1).do("ana", { type: "begin" }).roles).toEqual({
      ana: "npc",
      bo: "mayor",
      cy: "adventurer",
    });
    const claimed = three().do("ana", { type: "join", role: "mayor" }).do("ana", { type: "begin" });
    expect(claimed.roles).toEqual({ ana: "mayor", bo: "adventurer", cy: "npc" });
  });

  test("W3: the rating is on the board, and on the form for words", () => {
    expect(textIn(board(lobby(3, { rating: "teen" })))).toContain("Rating: teen");
    expect(forms.words.open([], viewer(begun(3, { rating: "adult" }), "bo")).intro.source).toContain("**adult**");
  });

  test("the host begins, or a moderator with no seat", () => {
    expect(lobby().refuses("bo", { type: "begin" })).toEqual({ why: "host-only" });
    expect(lobby().do("mod", { type: "begin" }).state.phase.name).toBe("hat");
  });

  test("roles are fixed once the game begins", () => {
    expect(begun().refuses("ana", { type: "join", role: "npc" })).toEqual({ why: "roles-fixed" });
  });
});

describe("W4: the village", () => {
  test("the Mayor may roll again until the first visit, and never gets the same place", () => {
    const village = dealt();
    expect(village.state.phase.village.entry).toEqual(VILLAGES[0]);
    expect(village.refuses("cy", { type: "roll-village" })).toMatchObject({ why: "mayor-only", mayor: "bo" });
    expect(village.do("bo", { type: "roll-village" }).state.phase.village.entry).toEqual(VILLAGES[1]);
    expect(village.barrier).toBe("roll");
    expect(village.visits("cy").refuses("bo", { type: "roll-village" })).toEqual({ why: "visits-started" });
  });

  test("a double click rolls once", () => {
    const village = begun();
    const click = { type: "roll-village", moment: village.state.phase.village.moment };
    expect(village.do("bo", click).try("bo", click)).toEqual({ refused: { why: "moment-passed" }, late: true });
  });

  test("any player adds details, up to twenty, and a new roll keeps them", () => {
    const village = begun();
    for (let count = 1; count <= 20; count++) village.do("ana", { type: "add-detail", text: ` Well  ${count} ` });
    expect(village.refuses("cy", { type: "add-detail", text: "More" })).toEqual({ why: "too-many-details" });
    const { details } = village.do("bo", { type: "roll-village" }).state.phase.village;
    expect(details).toHaveLength(20);
    expect(details[0]).toEqual({ by: "ana", text: "Well 1" });
  });

  test("a detail can be neither blank nor endless", () => {
    expect(begun().refuses("bo", { type: "add-detail", text: " \n" })).toEqual({ why: "empty-text" });
    expect(begun().refuses("bo", { type: "add-detail", text: "a".repeat(1501) })).toEqual({ why: "text-too-long" });
  });

  test("a server's own villages and Needs are rolled along with ours", () => {
    const village = lobby();
    village.lists = { villages: [{ by: "9", text: "All ducks" }], needs: [{ by: "9", text: "Rope" }] };
    village.drawing(VILLAGES.length, NEEDS.length).do("ana", { type: "begin" });
    expect(village.state.phase.village.entry).toEqual({ by: "9", text: "All ducks" });
    expect(village.needs).toEqual(["Rope", "Weapon"]);
  });
});

describe("W5: the Needs", () => {
  test("one is rolled for each NPC, and repeats stay", () => {
    expect(lobby(4).drawing(0, 0, 1, 0).do("ana", { type: "begin" }).needs).toEqual([
      "Weapon",
      "Ability Training",
      "Weapon",
    ]);
  });

  test("a repeat may be rolled again, and comes up as something new", () => {
    const village = begun().do("ana", { type: "change-need", repeat: " WEAPON" });
    expect(village.needs).toEqual(["Weapon", "Ability Training"]);
    expect(village.barrier).toBe("roll");
  });

  test("a repeat may be swapped for a chosen Need", () => {
    const swap = (instead) => ({ type: "change-need", repeat: "weapon", instead });
    expect(begun().do("ana", swap("healing  potion")).needs).toEqual(["Weapon", "Healing Potion"]);
    expect(begun().refuses("ana", swap("Nonsense")).why).toBe("need-not-in-table");
  });

  test("only a repeat can be changed, only by the Adventurer, and only before the first visit", () => {
    const reroll = { type: "change-need", repeat: "Weapon" };
    expect(begun().do("ana", reroll).refuses("ana", reroll).why).toBe("not-a-repeat");
    expect(begun().refuses("ana", { ...reroll, repeat: "Map" }).why).toBe("unknown-need");
    expect(begun().refuses("bo", reroll).why).toBe("adventurer-only");
    expect(dealt("0, 0, 0").visits("bo").refuses("ana", reroll).why).toBe("visits-started");
  });

  test("with three of a kind, a double click changes one", () => {
    const village = begun(4);
    const click = { type: "change-need", repeat: village.view.repeats[0].moment };
    expect(village.do("ana", click).refuses("ana", click).why).toBe("moment-passed");
  });
});

describe("W6, W7: the hat", () => {
  const words = (...list) => ({ type: "words", words: list });

  test("each NPC gives two or three words, and the Adventurer none", () => {
    expect(begun().refuses("bo", words("coal", " ")).why).toBe("word-count");
    expect(begun().refuses("bo", words("a", "b", "c", "d")).why).toBe("word-count");
    expect(begun().refuses("ana", words("a", "b")).why).toBe("adventurer-has-no-words");
  });

  test.each(["x", "7", "かぎ", "кит", "o'clock", "jack-in-the-box", "a".repeat(32), "𠮷".repeat(32)])(
    "%s is a word",
    (word) => {
      expect(
        begun()
          .do("bo", words(` ${word} `, "b"))
          .secretsOf("bo")[0].words[0].text,
      ).toBe(word);
    },
  );

  test.each([
    ["ice cream", "spaces"],
    ["ice\u00a0cream", "spaces"],
    ["?!", "no-letters"],
    ["🦆", "no-letters"],
    ["\u3164", "no-letters"],
    ["a".repeat(33), "too-long"],
  ])("%s is not a word", (word, fault) => {
    expect(begun().refuses("bo", words("fine", word))).toMatchObject({ why: "bad-word", fault });
  });

  test("sending words again replaces the earlier ones", () => {
    const village = begun()
      .do("bo", words("a", "b", "c"))
      .do("bo", words("d", "e"))
      .do("cy", words("f", "g"));
    expect(village.state.phase.hat.map(({ text }) => text)).toEqual(["d", "e", "f", "g"]);
    expect(village.refuses("bo", words("h", "i")).why).toBe("already-dealt");
  });

  test("a word already in the hat gets the same answer as any other", () => {
    const answer = (bos) => {
      const { events, secrets } = begun(4)
        .do("bo", words(...bos))
        .do("cy", words("coal", "tin"));
      return { events, secrets };
    };
    expect(answer(["coal", "tin"])).toEqual(answer(["red", "blue"]));
  });
});

describe("W9, W11: the deal", () => {
  test("happens by itself when the last words come in, and each NPC is told their own card", () => {
    const village = begun().do("bo", { type: "words", words: ["a", "b"] });
    expect(village.awaited).toEqual(["cy"]);
    village.do("cy", { type: "words", words: ["c", "d"] });
    expect(village.secrets.filter(({ via }) => via === "dm")).toEqual([
      { seat: "bo", via: "dm", secret: { type: "card", number: -3 } },
      { seat: "cy", via: "dm", secret: { type: "card", number: 3 } },
    ]);
    expect(village.barrier).toBe("draw");
    expect(village.awaited).toEqual(["ana"]);
  });

  test("waits for the Mayor's numbers, and shuffles them", () => {
    const village = begun(3, { numbersBy: "mayor" });
    for (const npc of ["bo", "cy"]) village.do(npc, { type: "words", words: ["a", "b"] });
    expect(village.awaited).toEqual(["bo"]);
    expect(village.refuses("cy", { type: "numbers", cards: "1 -1" }).why).toBe("mayor-only");
    village.drawing(1).do("bo", { type: "numbers", cards: "1 -1" });
    expect(village.state.phase.cards.map(({ number }) => number)).toEqual([-1, 1]);
  });

  test("the Mayor writes no numbers unless the table chose that", () => {
    expect(begun().refuses("bo", { type: "numbers", cards: "1 -1" }).why).toBe("bot-writes-numbers");
  });

  test("W10: an NPC sees only their own number, and the Adventurer none", () => {
    const [one, other] = [dealt("1, 2, -3"), dealt("1, -4, 3")];
    for (const seat of ["ana", "bo", "stranger"]) {
      expect(rules.seatView(one.state, seat)).toEqual(rules.seatView(other.state, seat));
    }
    expect(one.secretsOf("cy")).toEqual([{ type: "card", number: 2 }]);
  });
});

test("the built-in content is big enough, repeats nothing, and keeps clear of the words for outcomes", () => {
  expect(new Set(VILLAGES.map(t.plainOf)).size).toBe(VILLAGES.length);
  expect(new Set(NEEDS.map(t.plainOf)).size).toBe(NEEDS.length);
  expect(VILLAGES.length).toBeGreaterThanOrEqual(36);
  expect(NEEDS.length).toBeGreaterThanOrEqual(20);
  const texts = [...VILLAGES, ...NEEDS].flatMap(({ id }) => [t.plain(id), t.plain(`${id}.about`)]);
  expect(texts.join()).not.toMatch(/succeeds|fails|is defeated|wins|total/i);
});
