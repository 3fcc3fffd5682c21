import type { BuiltIn } from "../../../engine/text.ts";
import { lines, type Markup, md } from "../../../ui/markup.ts";
import { type Block, outcome, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { CLUES, pitchWithCode } from "../rules/shops.ts";
import type { Entry, ShownShop } from "../rules/state.ts";

const OPENINGS = 8;

export function placeBlock({ code }: ShownShop, t: Words): Block {
  return text(t(`${pitchWithCode(code).shop.id}.place`));
}

/** W26: what the keeper says. */
export function pitchText({ code, turn }: ShownShop, need: Entry): BuiltIn {
  const { shop, claim } = pitchWithCode(code);
  const goods: BuiltIn = { id: `${shop.id}.goods` };
  return {
    id: "wrongturn-computer-pitch",
    args: { turn: turn % OPENINGS, need, goods, claim: { id: `${shop.id}.${claim}` } },
  };
}

export function clueText(code: string, clue: (typeof CLUES)[number]): BuiltIn {
  return { id: `${pitchWithCode(code).shop.id}.clue-${clue}` };
}

/** As an outcome, the board repeats it if the shop's message is further up. */
export function clueBlock(code: string, clue: (typeof CLUES)[number], t: Words): Block {
  return outcome(md`🔎 ${t.of(clueText(code, clue))}`);
}

/** The place, and the clues that have been given. */
export function shopAgain({ code, clues }: ShownShop, t: Words): Markup {
  const given = CLUES.slice(0, clues).map((clue) => t.of(clueText(code, clue)));
  return lines(t(`${pitchWithCode(code).shop.id}.place`), ...given);
}
