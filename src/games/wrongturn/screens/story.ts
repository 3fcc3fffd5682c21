import type { Reader } from "../../../ui/game.ts";
import { lines, type Markup } from "../../../ui/markup.ts";
import { type Block, narration, speech, text } from "../../../ui/screen.ts";
import type { Event, EventOf } from "../rules/events.ts";
import { MIN_PLAYERS } from "../rules/state.ts";
import { guessesText } from "./audience.ts";
import { bestPitch } from "./honours.ts";
import { castList, described, needNames, storyReader } from "./names.ts";
import { retiredPitchText } from "./retired-pitch.ts";
import { cardBlocks, resultBlocks } from "./reveal.ts";
import { clueBlock, pitchText, placeBlock } from "./shop.ts";

export function arrival({ village, needs }: EventOf<"begun">, { t }: Reader): Markup[] {
  return [
    t("wrongturn-event-begun"),
    described(village, t),
    t("wrongturn-event-needs", { needs: needNames(needs, t) }),
  ];
}

/** Words and guesses go through `plainOf` to be shown letter for letter. */
export function tell(event: Event, anyReader: Reader): Block[] {
  const reader = storyReader(anyReader);
  const { t, name, credit } = reader;
  const say = (...markup: (Markup | false | null)[]) => [text(lines(...markup))];
  const computerIn = ({ npc, face }: EventOf<"shop-shown" | "pitched" | "parted">) => ({
    name: credit(npc, "computer"),
    face,
  });
  switch (event.type) {
    case "opened":
      if (event.nextAdventurer && event.sameAdventurer) {
        return say(t("wrongturn-event-opened-again", { name: name(event.nextAdventurer) }));
      }
      return say(
        t("wrongturn-event-opened"),
        event.nextAdventurer !== null && t("wrongturn-event-next-adventurer", { name: name(event.nextAdventurer) }),
      );
    case "seated":
      return say(
        t("wrongturn-event-seated", { name: name(event.seat), role: event.role }),
        event.need && t("wrongturn-event-need-added", { need: event.need }),
      );
    case "portrayed": {
      const person = { name: name(event.seat), face: event.face };
      return [speech(t, person, null, t("wrongturn-event-portrayed", { name: person.name }))];
    }
    case "begun":
      return say(...arrival(event, reader), castList(event.players, [], reader));
    case "village-rolled":
      return say(t("wrongturn-event-village-rolled", { mayor: name(event.mayor) }), described(event.village, t));
    case "detail-added":
      return [text(t("wrongturn-event-detail-added", { name: name(event.detail.by) })), narration(t, event.detail)];
    case "need-changed":
      return say(
        t("wrongturn-event-need-changed", {
          adventurer: name(event.adventurer),
          from: event.from,
          to: described(event.to, t),
        }),
      );
    case "words-in":
    case "numbers-in":
    case "mayor-appointed":
      return say(t(`wrongturn-event-${event.type}`, { name: name(event.seat) }));
    case "numbers-dropped":
      return say(t("wrongturn-event-numbers-dropped", event));
    case "shopkeeper-named":
      return say(
        event.name
          ? t("wrongturn-event-shopkeeper-named", { shopkeeper: event.name })
          : t("wrongturn-event-shopkeeper-unnamed"),
      );
    case "dealt":
      return say(t("wrongturn-event-dealt"));
    case "visit-began": {
      const { ordinal, face, need, detail } = event;
      const adventurer = name(event.adventurer);
      return [
        text(t("wrongturn-event-visit", { ordinal, adventurer, npc: name(event.npc) })),
        speech(t, { name: adventurer, face }, detail, t("wrongturn-event-request", { adventurer, need })),
      ];
    }
    case "redrawn":
      return say(t("wrongturn-event-redrawn"));
    case "shop-shown":
      return [
        ...(event.newWord ? say(t("wrongturn-event-new-word")) : []),
        placeBlock(event.shop, t),
        speech(t, computerIn(event), pitchText(event.shop, event.need)),
      ];
    case "clue-given":
      return [clueBlock(event.code, event.clue, t)];
    case "pitched":
      return [speech(t, computerIn(event), retiredPitchText(event.pitch, event.need, t))];
    case "parted":
      return [speech(t, computerIn(event), { id: `${event.seller}.${event.choice}` })];
    case "offered": {
      const npc = name(event.npc);
      const heading = event.earlierNeed ? t("wrongturn-reveal-visit", { npc, need: event.earlierNeed }) : undefined;
      return [speech(t, { name: npc, face: event.face }, event.offer, heading)];
    }
    case "guessed": {
      const { verdict } = event.guess;
      const guess = "said" in event.guess ? t.plainOf(event.guess.said) : "";
      return say(
        t("wrongturn-event-guessed", {
          adventurer: name(event.adventurer),
          verdict,
          guess,
          word: t.plainOf(event.word),
        }),
      );
    }
    case "ruled-close":
      return say(
        t("wrongturn-event-ruled-close", {
          npc: name(event.npc),
          guess: t.plainOf(event.said),
          word: t.plainOf(event.word),
        }),
      );
    case "chose":
      return say(
        t("wrongturn-event-chose", { adventurer: name(event.adventurer), npc: name(event.npc), choice: event.choice }),
      );
    case "visit-cut-short":
      return say(
        t("wrongturn-event-visit-cut-short", { npc: name(event.npc), undecided: event.undecided }),
        event.unguessed && t("wrongturn-event-unguessed", { word: t.plainOf(event.unguessed) }),
      );
    case "card-turned":
      return cardBlocks(event.reveal, event.reveal.tallies.length - 1, reader);
    case "revealed":
      return resultBlocks(event.result, event.turnedBefore, reader);
    case "left":
      return say(
        t("wrongturn-event-left", { name: name(event.seat), role: event.role }),
        event.need && t("wrongturn-event-need-removed", { need: event.need }),
      );
    case "handed-over": {
      const id = event.from === event.to ? "wrongturn-event-came-back" : "wrongturn-event-handed-over";
      return say(
        t(id, { name: name(event.to), from: name(event.from), role: event.role }),
        event.need && t("wrongturn-event-need-restored", { need: event.need }),
      );
    }
    case "back-to-lobby":
      return say(t("wrongturn-event-back-to-lobby", { lacking: event.lacking, min: MIN_PLAYERS }));
    case "went-to-watch":
      return say(t("wrongturn-event-went-to-watch", { name: name(event.seat) }));
    case "guesses-shown":
      return say(guessesText(event.guesses, reader));
    case "best-pitch":
      return say(bestPitch(event.sellers, reader));
    case "audience-set":
      return say(t("wrongturn-event-audience-set", event));
    case "stopped":
      return say(t("wrongturn-event-stopped"));
  }
}
