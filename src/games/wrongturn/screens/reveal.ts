import type { Reader } from "../../../ui/game.ts";
import { lines, type Markup, md, signed } from "../../../ui/markup.ts";
import { type Block, blocks, divider, narration, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { sum } from "../rules/cards.ts";
import { scoreOf, WORD_SCORES } from "../rules/reveal.ts";
import type { Guess, Result, Tally, Word } from "../rules/state.ts";
import { cardQuality, placeName } from "./names.ts";

/** Remarks are taken in turn and not drawn, so that a retried post says what the first one said. */
const REMARKS_OF_EACH_KIND = 3;

export function wordLine(word: Word, guess: Guess, t: Words): Markup {
  return t(`wrongturn-verdict-${guess.verdict}`, {
    word: t.plainOf(word),
    guess: "said" in guess ? t.plainOf(guess.said) : "",
    score: signed(WORD_SCORES[guess.verdict]),
  });
}

/** W19. */
function tallyBlocks({ npc, card, visit }: Tally, index: number, { tallies }: Result, { t, name }: Reader): Block[] {
  if (!visit) return [text(t("wrongturn-reveal-unvisited", { npc: name(npc), card: signed(card) }))];
  const soFar = sum(tallies.slice(0, index + 1).map(scoreOf));
  const remark = t(`wrongturn-remark-${visit.choice}-${cardQuality(card)}`, { turn: index % REMARKS_OF_EACH_KIND });
  return blocks(
    text(t("wrongturn-reveal-visit", { npc: name(npc), need: visit.need })),
    visit.offer && [text(t("wrongturn-reveal-offer", { npc: name(npc) })), narration(t, visit.offer)],
    text(
      lines(
        md`- ${wordLine(visit.word, visit.guess, t)}`,
        md`- ${t("wrongturn-reveal-card", { choice: visit.choice, card: signed(card) })} ${remark}`,
        index < tallies.length - 1 && t("wrongturn-reveal-so-far", { total: signed(soFar) }),
      ),
    ),
  );
}

/** The purchase that did the most to bring about this ending, if any did. */
function decisivePurchase({ tallies, total }: Result): Tally | undefined {
  const effect = (tally: Tally) => tally.card * Math.sign(total);
  const bought = tallies.filter((tally) => tally.visit?.choice === "accepted" && effect(tally) > 0);
  return bought.toSorted((one, other) => effect(other) - effect(one))[0];
}

/** W20. */
function ending(result: Result, { t, name }: Reader): Block[] {
  const story = { adventurer: name(result.adventurer), village: placeName(result.village) };
  if (result.total === 0)
    return [
      t("wrongturn-ending-zero"),
      t("wrongturn-ending-zero.story", story),
      t("wrongturn-ending-zero.question"),
    ].map(text);
  const outcome = result.total > 0 ? "success" : "failure";
  const purchase = decisivePurchase(result);
  const offer = purchase?.visit?.offer;
  const cause = offer ? "offer" : purchase ? "purchase" : "word";
  return blocks(
    text(t(`wrongturn-ending-${outcome}`)),
    text(t(`wrongturn-ending-${outcome}.story`, { ...story, cause, npc: purchase ? name(purchase.npc) : "" })),
    offer && narration(t, offer),
    text(t(`wrongturn-ending-${outcome}.aftermath`, story)),
    text(t(`wrongturn-ending-${outcome}.question`)),
  );
}

export function revealBlocks(result: Result, reader: Reader): Block[] {
  const { t, name } = reader;
  return blocks(
    text(t("wrongturn-reveal-opening", { village: placeName(result.village), adventurer: name(result.adventurer) })),
    result.tallies.flatMap((tally, index) => tallyBlocks(tally, index, result, reader)),
    divider,
    text(t("wrongturn-reveal-total", { total: signed(result.total) })),
    ending(result, reader),
  );
}
