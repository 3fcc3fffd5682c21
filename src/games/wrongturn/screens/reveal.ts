import type { Reader } from "../../../ui/game.ts";
import { lines, type Markup, md, signed } from "../../../ui/markup.ts";
import { type Block, blocks, divider, speech, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { cardQuality } from "../rules/cards.ts";
import { offeredBy } from "../rules/cast.ts";
import { outcomeOf, totalOf, WORD_SCORES } from "../rules/reveal.ts";
import type { Guess, Result, Reveal, Tally, Word } from "../rules/state.ts";
import { callsText } from "./audience.ts";
import { sharpestEar } from "./honours.ts";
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

/** Whether each offer is quoted again. A book has printed it already. */
interface Quoting {
  quotes: boolean;
}

function remarkOn(t: Words, { choice }: NonNullable<Tally["visit"]>, card: number, turn: number): Markup {
  return t(`wrongturn-remark-${choice}-${cardQuality(card)}`, { turn: turn % REMARKS_OF_EACH_KIND });
}

function opening({ village, adventurer }: Reveal | Result, { t, name }: Reader): Block {
  return text(t("wrongturn-reveal-opening", { village: placeName(village), adventurer: name(adventurer) }));
}

function oneCard({ npc, face, card, calls, visit }: Tally, turn: number, reader: Reader, { quotes }: Quoting): Block[] {
  const { t, credit } = reader;
  const name = credit(npc, offeredBy(visit?.offer));
  if (!visit) return [text(t("wrongturn-reveal-unvisited", { npc: name, card: signed(card) }))];
  const remark = remarkOn(t, visit, card, turn);
  const heading = t("wrongturn-reveal-visit", { npc: name, need: visit.need });
  return [
    speech(t, { name, face }, quotes ? visit.offer : null, heading),
    text(
      lines(
        md`${t("wrongturn-reveal-card", { choice: visit.choice, card: signed(card) })} ${remark}`,
        calls && callsText(calls, reader),
        wordLine(visit.word, visit.guess, t),
      ),
    ),
  ];
}

/** W19: the cards from this one on, each with the running total. The last card of all has the total itself. */
export function cardBlocks(
  reveal: Reveal | Result,
  from: number,
  reader: Reader,
  how: Quoting = { quotes: true },
): Block[] {
  const { t } = reader;
  const { tallies } = reveal;
  const soFar = (turned: number) =>
    !("total" in reveal && turned === tallies.length) &&
    text(t("wrongturn-reveal-so-far", { total: signed(totalOf(tallies.slice(0, turned))) }));
  return blocks(
    from === 0 && opening(reveal, reader),
    tallies.flatMap((tally, index) =>
      index < from ? [] : blocks(oneCard(tally, reveal.firstRemark + index, reader, how), soFar(index + 1)),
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
function cause(result: Result, { t, name, credit }: Reader, { quotes }: Quoting): Block[] {
  const adventurer = name(result.adventurer);
  const purchase = decisivePurchase(result);
  if (!purchase) return [text(t("wrongturn-ending-word", { adventurer, success: result.total > 0 }))];
  const offer = purchase.visit?.offer;
  const npc = credit(purchase.npc, offeredBy(offer));
  return blocks(
    text(t("wrongturn-ending-purchase", { adventurer, npc, quoted: quotes && Boolean(offer) })),
    quotes && offer && speech(t, { name: npc, face: purchase.face }, offer),
  );
}

/** The cards from this one on, the total, and the ending. */
export function resultBlocks(result: Result, from: number, reader: Reader, how: Quoting = { quotes: true }): Block[] {
  const { t } = reader;
  return blocks(
    cardBlocks(result, from, reader, how),
    divider,
    text(t("wrongturn-reveal-total", { total: signed(result.total) })),
    endingAsStory(result, reader, how),
    text(t(`wrongturn-ending-${outcomeOf(result.total)}`)),
    result.sharpest && text(sharpestEar(result.sharpest, reader)),
  );
}

/** What each visit's goods turned out to be, from this one on. */
export function cardsAsStory(reveal: Reveal | Result, from: number, reader: Reader): Block[] {
  const { t, name } = reader;
  const lineFor = ({ npc, card, visit }: Tally, index: number) => {
    if (!visit || index < from) return [];
    const remark = remarkOn(t, visit, card, reveal.firstRemark + index);
    return [text(t(`wrongturn-book-goods-${visit.choice}`, { need: visit.need, npc: name(npc), remark }))];
  };
  return blocks(from === 0 && opening(reveal, reader), reveal.tallies.flatMap(lineFor));
}

export function endingAsStory(result: Result, reader: Reader, how: Quoting = { quotes: false }): Block[] {
  const { t, name } = reader;
  const outcome = outcomeOf(result.total);
  const story = { adventurer: name(result.adventurer), village: placeName(result.village) };
  return blocks(
    text(t(`wrongturn-telling-${outcome}-${result.telling}`, story)),
    outcome !== "zero" && cause(result, reader, how),
    text(t(`wrongturn-telling-${outcome}-${result.telling}.aftermath`, story)),
  );
}
