import { ERASED } from "../../../engine/text.ts";
import { join, lines, listed, type Markup, md, signed } from "../../../ui/markup.ts";
import type { Secret } from "../rules/events.ts";
import type { Role } from "../rules/state.ts";
import { textOf } from "../rules/words.ts";
import { asTyped, entryName, LABELS, PARTS } from "./terms.ts";

function cue(number: number): Markup {
  if (number > 0) {
    return md`What you sell is truly **good**, so make it sound **too good to be true**. Promise the moon. Wink. Be hurt when they doubt you.`;
  }
  if (number < 0) {
    return md`What you sell is truly **bad**, so **sell its faults as features**. It isn't on fire, it's self-warming. It doesn't bite, it bonds.`;
  }
  return md`What you sell does **nothing at all**, so **promise nothing but looks**. What does it do? Never mind that. Look at the finish.`;
}

function numberLine(number: number): Markup {
  return md`**Your number: ${signed(number)}**`;
}

export function secretText(secret: Secret): Markup {
  switch (secret.type) {
    case "card":
      return lines(
        numberLine(secret.number),
        cue(secret.number),
        md`-# It counts only if the Adventurer accepts your offer. Tell nobody.`,
      );
    case "scene":
      return lines(
        md`### A customer!`,
        md`**Your word: ${asTyped(secret.word)}**`,
        numberLine(secret.number),
        md`The Adventurer has come for **${entryName(secret.need)}**. You have no such thing. Offer something else, and slip your word in as if it belonged there.`,
        cue(secret.number),
        textOf(secret.word) === ERASED &&
          md`Its writer has erased that word. Play on with the one you had, and press **${LABELS.close}** if it is guessed.`,
        md`-# Need a character? You could ${secret.mannerism}.`,
      );
    case "words":
      return md`You put ${listed(secret.words.map((word) => md`**${asTyped(word)}**`))} in the hat. Until the deal, you can send others instead.`;
    case "numbers":
      return md`You wrote the cards **${join(secret.numbers.map(signed), ", ")}**. They are shuffled before they are dealt.`;
    case "already-seated":
      return md`You are already in, as ${PARTS[secret.role]}.`;
    case "already-chosen":
      return md`You have already ${secret.choice} this offer.`;
  }
}

export const ROLE_NOTES: Record<Role, Markup> = {
  adventurer: md`You are **the Adventurer**. You visit each NPC in turn, listen for their secret word, and take or leave what they offer. You see no cards until the end.`,
  mayor: md`You are **the Mayor**: an NPC with a few chores and no power.`,
  npc: md`You are **an NPC**: a villager with something to sell, and it is never what was asked for.`,
};

export function onlookerNote(canJoin: boolean): Markup {
  return canJoin
    ? md`You are not in this game yet. Press **${LABELS.join}**, or use \`/wrongturn join\`.`
    : md`You are watching this one. You can join the next game, or the host can hand you a seat with \`/game replace\`.`;
}

export const NOTHING_HIDDEN = md`This game is over, so you hold no secrets. \`/game recap\` has the story.`;

export const REPEATS_INTRO = md`A repeat can be rolled again or swapped. Or keep it, and make it different in the telling: a sword, then a bow.`;
