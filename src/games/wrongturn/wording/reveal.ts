import type { People } from "../../../ui/game.ts";
import { lines, type Markup, md, signed } from "../../../ui/markup.ts";
import { type Block, blocks, divider, narration, text } from "../../../ui/screen.ts";
import { sum } from "../rules/cards.ts";
import { scoreOf, wordScore } from "../rules/reveal.ts";
import type { Decision, Guess, Result, Tally, Word } from "../rules/state.ts";
import { asTyped, entryName, inTurn, placeName } from "./terms.ts";

const REMARKS = {
  accepted: {
    good: [
      "It works. Nobody is more surprised than the seller.",
      "Every word of it was true.",
      "A bargain, against all reason.",
    ],
    bad: ["It has started ticking.", "There are no refunds.", "The warning signs were, in hindsight, the whole pitch."],
    neutral: ["It does nothing, beautifully.", "It will look lovely on a shelf.", "Well, it is shiny."],
  },
  declined: {
    good: [
      "Oh dear. It was the real thing.",
      "It goes on to make somebody else very happy.",
      "Best not to think about it.",
    ],
    bad: ["Behind the shop, something explodes.", "A narrow escape.", "It is still on sale, and still growling."],
    neutral: ["Nothing ventured, nothing whatsoever.", "The shelf at home stays bare.", "No loss, except to fashion."],
  },
} as const;

function remark(card: number, choice: Decision, turn: number): string {
  return inTurn<string>(REMARKS[choice][card > 0 ? "good" : card < 0 ? "bad" : "neutral"], turn);
}

export function wordLine(word: Word, guess: Guess): Markup {
  const score = signed(wordScore(guess));
  if (guess.verdict === "none") return md`The word was **${asTyped(word)}**. No guess: ${score}`;
  if (guess.verdict === "right") return md`The word was **${asTyped(word)}**. Guessed right: ${score}`;
  const verdict = guess.verdict === "close" ? "was close enough" : "was wrong";
  return md`The word was **${asTyped(word)}**. “${asTyped(guess.said)}” ${verdict}: ${score}`;
}

function turnOver({ npc, card, visit }: Tally, index: number, result: Result, people: People): Block[] {
  const seller = people.name(npc);
  if (!visit)
    return [text(md`### ${seller}, never visited\n- Their card was **${signed(card)}**, and does not count.`)];
  const soFar = sum(result.tallies.slice(0, index + 1).map(scoreOf));
  const fate =
    visit.choice === "accepted"
      ? md`Accepted, and the card is… **${signed(card)}**.`
      : md`Declined. The card would have been ${signed(card)}.`;
  return blocks(
    text(md`### Asked ${seller} for ${entryName(visit.need)}`),
    visit.offer && [text(md`${seller} had this instead:`), narration(visit.offer)],
    text(
      lines(
        md`- ${wordLine(visit.word, visit.guess)}`,
        md`- ${fate} ${remark(card, visit.choice, index)}`,
        index < result.tallies.length - 1 && md`- So far: ${signed(soFar)}`,
      ),
    ),
  );
}

/** The purchase that did the most to bring about this ending, if any did. */
function decisivePurchase({ tallies, total }: Result): Tally | undefined {
  const pull = (tally: Tally) => tally.card * Math.sign(total);
  const bought = tallies.filter((tally) => tally.visit?.choice === "accepted" && pull(tally) > 0);
  return bought.toSorted((one, other) => pull(other) - pull(one))[0];
}

function ending(result: Result, people: People): Block[] {
  const hero = people.name(result.adventurer);
  const place = placeName(result.village);
  const purchase = decisivePurchase(result);
  const offer = purchase?.visit?.offer;
  const climax = (lead: Markup, otherwise: string): Block[] =>
    blocks(
      text(
        md`${lead} ${purchase ? md`the thing that ${people.name(purchase.npc)} sold them` : otherwise}${offer ? ":" : "."}`,
      ),
      offer && narration(offer),
    );

  if (result.total > 0) {
    return blocks(
      text(md`## The quest succeeds!`),
      climax(md`At the top of the Dark Tower, with all hope gone, ${hero} tries`, "a word overheard in a shop"),
      text(
        md`The Dark Lord has prepared for every weapon in the world. He has not prepared for this. The realm is saved, and ${place} puts its prices up.`,
      ),
      text(md`**Tell it together:** how on earth did that work?`),
    );
  }
  if (result.total < 0) {
    return blocks(
      text(md`## The quest fails, horribly.`),
      climax(
        md`At the top of the Dark Tower, with victory in reach, ${hero} confidently tries`,
        "a password misheard in a shop",
      ),
      text(
        md`The noise is heard in three kingdoms. Even the Dark Lord asks if everyone is all right. A thousand years of darkness begin, and ${place} regrets that it cannot give refunds.`,
      ),
      text(md`**Tell it together:** what went wrong first, and what went wrong after that?`),
    );
  }
  return blocks(
    text(md`## Somebody else saved the world.`),
    text(
      md`At the foot of the Dark Tower, ${hero} finds bunting, and a man sweeping up. It was all sorted out on Thursday, he says, by somebody who did not stop to go shopping in ${place}. There may be some cake left.`,
    ),
    text(md`**Tell it together:** who did it, and what does a hero do now?`),
  );
}

export function revealBlocks(result: Result, people: People): Block[] {
  return blocks(
    text(
      lines(
        md`## The reckoning`,
        md`A mile out of ${placeName(result.village)}, ${people.name(result.adventurer)} sits down on a rock and takes a proper look at the shopping.`,
      ),
    ),
    result.tallies.flatMap((tally, index) => turnOver(tally, index, result, people)),
    divider,
    text(md`## Total: ${signed(result.total)}`),
    ending(result, people),
  );
}
