import { pick } from "../../../engine/chance.ts";
import type { Computer, ComputerWorld } from "../../../engine/computer.ts";
import { isErased, nearestName } from "../../../engine/text.ts";
import { cardQuality, randomDeal } from "../rules/cards.ts";
import { npcsOf } from "../rules/cast.ts";
import type { Command } from "../rules/commands.ts";
import { ASIDES, DOUBLE_ASIDES, GOODS, SELLERS, THEMES } from "../rules/content.ts";
import { spellingsOf } from "../rules/entries.ts";
import type { Wrongturn } from "../rules/model.ts";
import { pickUnsaid } from "../rules/pitches.ts";
import type { Script } from "../rules/state.ts";
import type { HatView, PublicVisit, SeatView } from "../rules/views.ts";
import { isSameWord } from "../rules/words.ts";

const WORDS_FOR_THE_HAT = 3;

/** W25. */
function fillHat(view: SeatView & HatView, world: ComputerWorld): Command | null {
  if (view.wordsAwaited.includes(world.seat)) {
    const themes = pickUnsaid(world, THEMES, view.said, WORDS_FOR_THE_HAT);
    return { type: "words", words: themes.map((theme) => ({ id: pick(world, theme) })) };
  }
  if (!view.numbersAwaited || view.role !== "mayor") return null;
  return { type: "numbers", cards: randomDeal(world, npcsOf(view).length).join(", ") };
}

/** W26. */
function writeScript(card: number, said: readonly string[], world: ComputerWorld): Script {
  const one = <Id extends string>(ids: readonly Id[]) => pick(world, pickUnsaid(world, ids, said, 1));
  return {
    seller: one(SELLERS),
    goods: one(GOODS),
    claim: cardQuality(card),
    aside: one(ASIDES),
    doubleAsides: pickUnsaid(world, DOUBLE_ASIDES, said, 2),
  };
}

/** W25: a slip of the finger or a plural is forgiven, and a decoy is not. An erased word may have been the guess. */
function isNearMiss({ settled, pitch }: PublicVisit, world: ComputerWorld): boolean {
  if (settled?.guess.verdict !== "wrong") return false;
  const { text } = settled.guess.said;
  const isDecoy = pitch?.words.some((word) => spellingsOf(word, world).some((one) => isSameWord(one, text)));
  // `nearestName` also takes a part of a word, which would let one letter pass for most of them.
  const whole = spellingsOf(settled.word, world).filter((word) => text.length >= word.length - 1);
  return !isDecoy && (isErased(settled.word) || nearestName(text, whole) !== undefined);
}

export const computer: Computer<Wrongturn> = {
  join: () => ({ type: "join", role: "npc" }),
  move(view, world) {
    if (view.phase === "hat") return fillHat(view, world);
    if (view.phase !== "visits") return null;
    const own = view.visits.find((visit) => visit.cardHolder === world.seat);
    const scene = view.secrets.find((secret) => secret.type === "scene");
    if (scene && own?.npc === world.seat && !own.played) {
      return { type: "pitch", script: writeScript(scene.number, view.said, world) };
    }
    return own && view.canRuleClose.includes(world.seat) && isNearMiss(own, world)
      ? { type: "close-enough", byComputer: true }
      : null;
  },
};
