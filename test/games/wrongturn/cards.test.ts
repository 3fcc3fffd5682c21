import fc from "fast-check";
import { expect, test } from "vitest";
import { randomDeal, readNumbers } from "../../../src/games/wrongturn/rules/cards.ts";

const QUICK = { seed: 2019, numRuns: 200 };

function isLegal(deal, npcs) {
  const fits = deal.every((card) => Number.isInteger(card) && Math.abs(card) <= npcs + 1);
  return fits && deal.length === npcs && deal.reduce((total, card) => total + card) === 0;
}

const dealAt = (place, npcs) => randomDeal({ randomInt: () => place }, npcs);

function drawsFor(npcs) {
  const ranges = [];
  randomDeal({ randomInt: (below) => ranges.push(below) - 1 }, npcs);
  return ranges;
}

/** A table size, and two places among its deals. */
const places = fc.integer({ min: 2, max: 11 }).chain((npcs) => {
  const place = fc.bigInt(0n, BigInt(drawsFor(npcs)[0] - 1)).map(Number);
  return fc.tuple(fc.constant(npcs), place, place);
});

test.each([
  [2, 7],
  [3, 61],
  [4, 891],
])("W9: with %i NPCs, each of the %i legal deals comes from exactly one value of a single draw", (npcs, count) => {
  const values = Array.from({ length: 2 * npcs + 3 }, (_, index) => index - npcs - 1);
  let hands = [[]];
  while (hands[0].length < npcs) hands = hands.flatMap((hand) => values.map((value) => [...hand, value]));

  expect(drawsFor(npcs)).toEqual([count]);
  const drawn = Array.from({ length: count }, (_, place) => dealAt(place, npcs));
  expect(drawn).toEqual(hands.filter((hand) => isLegal(hand, npcs)));
});

test("W9: at every table size, the draw is over exactly the number of legal deals, and node:crypto can make it", () => {
  const choose = (n, k) => (k === 0n ? 1n : (choose(n - 1n, k - 1n) * n) / k);
  for (let npcs = 2n; npcs <= 11n; npcs++) {
    // Inclusion and exclusion, over the cards that overshoot.
    let legal = 0n;
    for (let over = 0n, rest = npcs * (npcs + 1n); rest >= 0n; over++, rest -= 2n * npcs + 3n) {
      legal += (-1n) ** over * choose(npcs, over) * choose(rest + npcs - 1n, npcs - 1n);
    }
    expect(drawsFor(Number(npcs))).toEqual([Number(legal)]);
    expect(legal).toBeLessThan(2n ** 46n);
  }
});

test("W8: every deal is legal, and different draws give different deals", () => {
  fc.assert(
    fc.property(places, ([npcs, one, other]) => {
      expect(isLegal(dealAt(one, npcs), npcs)).toBe(true);
      expect(String(dealAt(one, npcs)) === String(dealAt(other, npcs))).toBe(one === other);
    }),
    QUICK,
  );
});

test("W8: the Mayor's numbers are taken exactly when they are legal", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -5, max: 5 }), { minLength: 2, maxLength: 4 }), (cards) => {
      const read = readNumbers(cards.join(", "), 3);
      expect(Array.isArray(read) ? read : null).toEqual(isLegal(cards, 3) ? cards : null);
    }),
    { ...QUICK, numRuns: 1000 },
  );
});

test.each([
  "-2, -3, +5, 0",
  "−2 –3; +5, 0",
  "—2,‐3,5,-0",
  "  - 2 , - 3 , + 5 , 0. ",
  "-2-3+5 0",
  "-٢، -٣، +٥، ٠",
  "\u061c-۲، \u061c-۳، ۵، ۰",
  "-२, -३, +५, ०।",
  "-๒ -๓ ๕ ๐",
  "ー２、ー３、５、０。",
  "－２、－３、＋５、０",
  "-2\n-3\n5\n0,",
])("W9: the Mayor may type %j", (typed) => {
  expect(readNumbers(typed, 4)).toEqual([-2, -3, 5, 0]);
});

test.each([
  ["-2, -3, +5", { why: "card-count", given: 3, wanted: 4 }],
  ["", { why: "card-count", given: 0, wanted: 4 }],
  ["-3, -3, +6, 0", { why: "card-too-big", typed: "+6", limit: 5 }],
  ["-2, -3, +5, 1", { why: "card-sum", sum: 1 }],
  ["-2.5, -2.5, 5, 0", { why: "not-a-number", typed: "-2.5", wanted: 4 }],
  ["two, -2, 0, 0", { why: "not-a-number", typed: "two", wanted: 4 }],
])("W9: %j is refused with the rule it breaks", (typed, reason) => {
  expect(readNumbers(typed, 4).refused).toEqual(reason);
});
