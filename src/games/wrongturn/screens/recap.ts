// What the book makes of each event.
import type { Reader } from "../../../ui/game.ts";
import { type Block, blocks, divider, narration, text } from "../../../ui/screen.ts";
import type { Event } from "../rules/events.ts";
import type { Guess, Word } from "../rules/state.ts";
import { storyReader } from "./names.ts";
import { cardBlocks, cardsAsStory, endingAsStory, resultBlocks } from "./reveal.ts";
import { clueText } from "./shop.ts";
import { arrival, tell } from "./story.ts";

/** The full record. The cast is at its head, and each offer stands in its visit, so neither is told again. */
export function recapEntry(event: Event, reader: Reader): Block[] {
  switch (event.type) {
    case "seated":
      return event.need ? tell(event, reader) : [];
    case "opened":
    case "portrayed":
    case "words-in":
    case "numbers-in":
    case "numbers-dropped":
    case "shopkeeper-named":
    case "dealt":
    case "went-to-watch":
    case "best-pitch":
    case "audience-set":
    case "redrawn":
      return [];
    case "begun":
      return arrival(event, reader).map(text);
    case "card-turned":
      return cardBlocks(event.reveal, event.reveal.tallies.length - 1, storyReader(reader), { quotes: false });
    case "revealed":
      return resultBlocks(event.result, event.turnedBefore, storyReader(reader), { quotes: false });
    default:
      return tell(event, reader);
  }
}

/** A pitch makes little sense to a reader who does not know its word. */
function wordAsStory(word: Word, guess: Guess, { t }: Reader): Block {
  const said = "said" in guess ? t.plainOf(guess.said) : "";
  return text(t("wrongturn-book-word", { word: t.plainOf(word), verdict: guess.verdict, guess: said }));
}

/** With no cards or scores. */
export function recapStory(event: Event, reader: Reader): Block[] {
  const { t } = reader;
  switch (event.type) {
    case "begun":
    case "village-rolled":
    case "need-changed":
    case "visit-began":
    case "pitched":
    case "offered":
    case "parted":
    case "guesses-shown":
    case "stopped":
      return recapEntry(event, reader);
    case "shop-shown":
      return tell({ ...event, newWord: false }, reader);
    case "clue-given":
      return [text(t.of(clueText(event.code, event.clue)))];
    case "detail-added":
      return [narration(t, event.detail)];
    case "guessed":
      return [wordAsStory(event.word, event.guess, reader)];
    case "chose":
      return [text(t(`wrongturn-book-${event.choice}`))];
    case "visit-cut-short":
      return blocks(
        text(t("wrongturn-event-visit-cut-short", { npc: reader.name(event.npc), undecided: false })),
        event.unguessed && wordAsStory(event.unguessed, { verdict: "none" }, reader),
      );
    case "card-turned":
      return cardsAsStory(event.reveal, event.reveal.tallies.length - 1, reader);
    case "revealed":
      return blocks(
        cardsAsStory(event.result, event.turnedBefore, reader),
        divider,
        endingAsStory(event.result, reader),
      );
    default:
      return [];
  }
}
