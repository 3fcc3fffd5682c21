import { describe, expect, test } from "vitest";
import { TELLINGS, VILLAGES } from "../../../src/games/wrongturn/rules/content.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { en } from "../../support/english.ts";
import { board, buttonsIn, peek, recap, textIn, told } from "./shown.ts";
import { begun, dealt, t } from "./village.ts";

const turn = { type: "turn-card" };

function shopped(cards = "-2, +3, -1") {
  const village = dealt(cards).visits("bo").judges("nope", "accepted");
  for (const npc of village.view.unvisited) village.visits(npc).judges(undefined, "declined");
  return village;
}

describe("W19: one card at a press", () => {
  test("each comes with the score so far, and the total only with the last", () => {
    const village = shopped();
    expect(told(village.do("ana", turn))).toMatch(/The reckoning[\s\S]*\*\*-2\*\*[\s\S]*So far: -3$/);
    expect(village.barrier).toBe("secret");
    expect(told(village.do("ana", turn))).toMatch(/^🌵 \*\*Cy\*\*[\s\S]*\+3[\s\S]*So far: -3$/);
    expect(recap(village)).not.toContain("Total");
    expect(told(village.do("mod", turn))).toMatch(/^🦉 \*\*Di\*\*[\s\S]*Total: -3[\s\S]*fails/);
  });

  test("the command turns the rest, and the story is the same either way", () => {
    const inOne = recap(shopped().do("ana", { type: "reveal" }));
    expect(recap(shopped().do("ana", turn).do("ana", { type: "reveal" }))).toBe(inOne);
  });

  test("a button turns only the card that it was drawn for", () => {
    const village = shopped();
    const press = { ...turn, moment: village.view.moment };
    expect(village.do("ana", press).refuses("mod", press).why).toBe("moment-passed");
  });

  test("the cards that are face down stay secret, and /game end throws them away", () => {
    const [one, other] = ["-2, +3, -1", "-2, -1, +3"].map((cards) => shopped(cards).do("ana", turn));
    expect([one.story, one.view]).toEqual([other.story, other.view]);
    expect(rules.end(one.state, one.world)).toEqual(rules.end(other.state, other.world));
  });

  test("offers cannot change once a card is up", () => {
    const village = shopped().do("ana", turn);
    expect(village.refuses("cy", { type: "offer", text: "Soup" }).why).toBe("reveal-started");
    expect(buttonsIn(peek(village, "bo")).map(({ label }) => label)).toEqual([en("wrongturn-button-close-enough")]);
  });

  test("people may leave, and the host turns the rest", () => {
    const village = shopped().do("ana", turn).leaves("cy").leaves("ana");
    expect(rules.vacancies(village.state)).toEqual([]);
    expect(buttonsIn(board(village)).map(({ label }) => label)).toContain(en("wrongturn-button-next-card"));
    expect(village.do("mod", turn).do("mod", turn).state.phase.result.total).toBe(-3);
  });
});

describe("W4, W20: an evening of Play again", () => {
  test.each([
    ["success", "2, -2"],
    ["failure", "-2, 2"],
    ["zero", "1, -1"],
  ])("repeats no telling of %s until all are told, and never the one just told", (outcome, cards) => {
    let { seen } = shopped(cards).state;
    const aftermaths = Array.from({ length: TELLINGS.length + 1 }, () => {
      const village = shopped(cards);
      village.state = { ...village.state, seen };
      const { telling } = village.do("ana", { type: "reveal" }).state.phase.result;
      seen = rules.again(village.state, "ana", ["ana", "bo", "cy"], village.world).state.seen;
      const aftermath = t(`wrongturn-telling-${outcome}-${telling}.aftermath`, {
        adventurer: "Ana",
        village: VILLAGES[0],
      });
      expect(told(village)).toContain(aftermath.source);
      expect(textIn(board(village))).toMatch(/Tell it together.*[.?]\n/);
      return aftermath.source;
    });
    expect(new Set(aftermaths.slice(0, -1)).size).toBe(12);
    expect(aftermaths.at(-1)).not.toBe(aftermaths.at(-2));
  });

  test("repeats no village until all have come up", () => {
    const village = begun();
    const rolled = VILLAGES.map(() => {
      const { id } = village.view.village.entry;
      const over = rules.end(village.state, village.world).state;
      village.state = rules.again(over, "ana", ["ana", "bo", "cy"], village.world).state;
      village.do("ana", { type: "begin" });
      return id;
    });
    expect(new Set(rolled).size).toBe(VILLAGES.length);
    expect(village.view.village.entry.id).not.toBe(rolled.at(-1));
  });
});
