import { refuse } from "../../../engine/outcome.ts";
import { plainDigits } from "../../../engine/spelling.ts";
import { cleanLine } from "../../../engine/text.ts";
import type { World } from "../../../engine/world.ts";
import type { Refusal } from "./model.ts";

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** W8: how far from zero a card may be: the number of players, counting the Adventurer. */
export function cardLimit(npcs: number): number {
  return npcs + 1;
}

function cardValues(npcs: number): number[] {
  const limit = cardLimit(npcs);
  return Array.from({ length: 2 * limit + 1 }, (_, index) => index - limit);
}

/** For each number of cards from none to `npcs`, how many ways there are to make each sum. */
function waysToSum(npcs: number): Map<number, number>[] {
  let fewer = new Map([[0, 1]]);
  const ways = [fewer];
  while (ways.length <= npcs) {
    const more = new Map<number, number>();
    for (const [total, count] of fewer) {
      for (const value of cardValues(npcs)) more.set(total + value, (more.get(total + value) ?? 0) + count);
    }
    ways.push(more);
    fewer = more;
  }
  return ways;
}

/**
 * W9: every legal deal is equally likely, because one draw picks a place in the list of them all. A full table has
 * fewer than 2^46 deals, which is within what node:crypto can draw from.
 */
export function randomDeal(dice: Pick<World, "randomInt">, npcs: number): number[] {
  const ways = waysToSum(npcs);
  const waysOf = (cards: number, total: number) => ways[cards]?.get(total) ?? 0;
  let place = dice.randomInt(waysOf(npcs, 0));
  const deal: number[] = [];
  for (let after = npcs - 1; after >= 0; after--) {
    for (const value of cardValues(npcs)) {
      const completions = waysOf(after, -sum(deal) - value);
      if (place < completions) {
        deal.push(value);
        break;
      }
      place -= completions;
    }
  }
  return deal;
}

/** W8, W9: the Mayor's numbers, however their keyboard spells a digit, a minus sign or a comma. */
export function readNumbers(input: string, npcs: number): number[] | Refusal {
  const pieces = plainDigits(cleanLine(input))
    .normalize("NFKC")
    .replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\p{Dash}˗➖ー]/gu, "-")
    .replace(/([+-]) ?/g, " $1")
    .replace(/[.。।۔]$/, "")
    .split(/[\s,;、،؛]+/)
    .filter(Boolean);
  const stray = pieces.find((piece) => !/^[+-]?\d+$/.test(piece));
  if (stray) return refuse({ why: "not-a-number", typed: stray, wanted: npcs });
  if (pieces.length !== npcs) return refuse({ why: "card-count", given: pieces.length, wanted: npcs });

  const limit = cardLimit(npcs);
  const tooBig = pieces.find((piece) => Math.abs(Number(piece)) > limit);
  if (tooBig) return refuse({ why: "card-too-big", typed: tooBig, limit });

  // Adding zero turns -0 into 0.
  const numbers = pieces.map((piece) => Number(piece) + 0);
  return sum(numbers) === 0 ? numbers : refuse({ why: "card-sum", sum: sum(numbers) });
}

/** W14. */
export function cardQuality(card: number): "good" | "bad" | "neutral" {
  return card > 0 ? "good" : card < 0 ? "bad" : "neutral";
}
