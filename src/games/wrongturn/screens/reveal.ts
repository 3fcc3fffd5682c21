import type { Reader } from "../../../ui/game.ts";
import { lines, type Markup, md, signed } from "../../../ui/markup.ts";
import { type Block, blocks, divider, speech, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { cardQuality } from "../rules/cards.ts";
import { offeredBy } from "../rules/cast.ts";
import { outcomeOf, totalOf, WORD_SCORES } from "../rules/reveal.ts";
import type { Guess, Result, Reveal, Tally, Word } from "../rules/state.ts";
import { placeName } from "./names.ts";

/** Remarks are taken in turn and not drawn, so that a retried post says what the first one said. */
const REMARKS_OF_EACH_KIND = 10;

export function wordLine(word: Word, guess: Guess, t: Words): Markup {
  return t(`wrongturn-verdict-${guess.verdict}`, {
    word: t.plainOf(word),
    guess: "said" in guess ? t.plainOf(guess.said) : "",
    score: signed(WORD_SCORES[guess.verdict]),
  });
}

function oneCard({ npc, face, card, visit }: Tally, turn: number, { t, credit }: Reader): Block[] {
  const name = credit(npc, offeredBy(visit?.offer));
  if (!visit) return [text(t("wrongturn-reveal-unvisited", { npc: name, card: signed(card) }))];
  const remark = t(`wrongturn-remark-${visit.choice}-${cardQuality(card)}`, { turn: turn % REMARKS_OF_EACH_KIND });
  const heading = t("wrongturn-reveal-visit", { npc: name, need: visit.need });
  return [
    speech(t, { name, face }, visit.offer, heading),
    text(
      lines(
        md`${t("wrongturn-reveal-card", { choice: visit.choice, card: signed(card) })} ${remark}`,
        wordLine(visit.word, visit.guess, t),
      ),
    ),
  ];
}

/** W19: the cards from this one on, each with the running total. The last card of all has the total itself. */
export function cardBlocks(reveal: Reveal | Result, from: number, reader: Reader): Block[] {
  const { t, name } = reader;
  const { tallies, village, adventurer } = reveal;
  const soFar = (turned: number) =>
    !("total" in reveal && turned === tallies.length) &&
    text(t("wrongturn-reveal-so-far", { total: signed(totalOf(tallies.slice(0, turned))) }));
  return blocks(
    from === 0 && text(t("wrongturn-reveal-opening", { village: placeName(village), adventurer: name(adventurer) })),
    tallies.flatMap((tally, index) =>
      index < from ? [] : blocks(oneCard(tally, reveal.firstRemark + index, reader), soFar(index + 1)),
    ),
  );
}

/** The purchase that did the most to bring about this ending, if any did. */
function decisivePurchase({ tallies, total }: Result): Tally | undefined {
  const effect = (tally: Tally) => tally.card * Math.sign(total);
  const bought = tallies.filter((tally) => tally.visit?.choice === "accepted" && effect(tally) > 0);
  return bought.toSorted((one, other) => effect(other) - effect(one))[0];
}

/** W20: what Wrongturn supplied that decided the quest. */
function cause(result: Result, { t, name, credit }: Reader): Block[] {
  const adventurer = name(result.adventurer);
  const purchase = decisivePurchase(result);
  if (!purchase) return [text(t("wrongturn-ending-word", { adventurer, success: result.total > 0 }))];
  const offer = purchase.visit?.offer;
  const npc = credit(purchase.npc, offeredBy(offer));
  return blocks(
    text(t("wrongturn-ending-purchase", { adventurer, npc, quoted: Boolean(offer) })),
    offer && speech(t, { name: npc, face: purchase.face }, offer),
  );
}

/** The cards from this one on, the total, and the ending. */
export function resultBlocks(result: Result, from: number, reader: Reader): Block[] {
  const { t, name } = reader;
  const outcome = outcomeOf(result.total);
  const story = { adventurer: name(result.adventurer), village: placeName(result.village) };
  return blocks(
    cardBlocks(result, from, reader),
    divider,
    text(t("wrongturn-reveal-total", { total: signed(result.total) })),
    text(t(`wrongturn-telling-${outcome}-${result.telling}`, story)),
    outcome !== "zero" && cause(result, reader),
    text(t(`wrongturn-telling-${outcome}-${result.telling}.aftermath`, story)),
    text(t(`wrongturn-ending-${outcome}`)),
  );
}
