import { expect, test } from "vitest";
import { games } from "../../src/games/index.ts";
import { simulateCampaigns } from "./campaigns.ts";

const SEEDS = [1, 2, 3, 4, 5, 6];

test("over several tables and restarts, nothing that a person made or earned is gone unless they or the rules removed it", () => {
  const accepted = new Set(SEEDS.flatMap((seed) => Object.keys(simulateCampaigns(seed))));
  const kinds = [
    "sequel",
    "again",
    "play as",
    "grant",
    "give",
    "undo",
    "adjourn",
    "resume",
    "restart",
    "forget",
    "erase",
  ];
  expect(kinds.filter((kind) => !accepted.has(kind))).toEqual([]);
});

test.each([
  ["saves a whole character over another table's", { mergeCharacter: (_saved, _before, after) => after }, /Look-/],
  ["ends a campaign when its last person leaves", { isCampaign: () => false }, /leave ends no campaign/],
  ["takes a prepared lobby for an empty one", { hasPreparations: () => false }, /taken up again/],
])("it notices a rule that %s", (_fault, faulty, complaint) => {
  const broken = games.map((game) => ({ ...game, rules: { ...game.rules, ...faulty } }));
  const seeds = Array.from({ length: 30 }, (_, at) => at + 1);
  expect(() => seeds.map((seed) => simulateCampaigns(seed, { games: broken }))).toThrow(complaint);
});
