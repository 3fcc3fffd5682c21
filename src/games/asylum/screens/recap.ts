// What the book makes of Asylum's own events.
import type { Exchange, RecapLinks } from "../../../ui/game.ts";
import { md } from "../../../ui/markup.ts";
import { type Block, blocks, divider, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { recapBlocks, recapEntry as wildpathEntry } from "../../wildpath/screens/recap.ts";
import {
  afterActionOf,
  spoken,
  recapLinks as wildpathLinks,
  recapStory as wildpathStory,
} from "../../wildpath/screens/recap-story.ts";
import type { Reader } from "../../wildpath/screens/variant.ts";
import { type Event, isOwnEvent, type OwnEvent } from "../rules/events.ts";
import { eruptionText, isToldHere, omenText, storyOf } from "./story.ts";

export function recapLinks(event: Event): RecapLinks {
  if (!isOwnEvent(event)) return wildpathLinks(event);
  return event.type === "stole" ? afterActionOf(event.thief) : {};
}

export function recapEntry(event: Event, reader: Reader): Block[] {
  if (!isToldHere(event)) return wildpathEntry(event, reader);
  // Last words stand where they were said.
  const told =
    event.type === "ended" ? { ...event, fallen: event.fallen.map((fall) => ({ ...fall, words: null })) } : event;
  return recapBlocks(reader.t, storyOf(told, reader));
}

function ending(t: Words, { ending: end }: Extract<OwnEvent, { type: "ended" }>): Block[] {
  if (!end) return [divider, text(t("asylum-stopped"))];
  if (end.how === "last-standing")
    return [
      text(md`## ${t("asylum-last-standing.title")}`),
      text(t("asylum-book-last-standing", { name: end.winner })),
    ];
  const { winner, decidedBy } = end;
  return blocks(
    text(md`## ${t("asylum-boat.title")}`),
    text(t("asylum-boat")),
    winner && decidedBy
      ? [text(t(`asylum-boatman-${decidedBy}`)), text(t("asylum-book-passage", { name: winner }))]
      : text(t("asylum-boat-empty")),
  );
}

/** A4: a gift or theft reads the same whether or not a piece moved. */
export function recapStory(event: Event, reader: Reader, exchange: Exchange<Event>): Block[] {
  const { t } = reader;
  if (!isOwnEvent(event)) return wildpathStory(event, reader, exchange);
  switch (event.type) {
    case "round-began":
      return blocks(omenText(t, event.round, event.boat), wildpathStory(event, reader, exchange));
    case "ended":
      return ending(t, event);
    case "found":
      return [text(t("asylum-found"))];
    case "showed":
      return [text(t("asylum-book-showed", event))];
    case "slipped":
      return [text(t("asylum-book-slipped", event))];
    case "stole":
      return [text(t("asylum-book-stole", { thief: event.thief, target: event.target }))];
    case "mountain-woke":
      return blocks(
        event.sinceBoat === 0 && [text(md`## ${t("asylum-mountain.title")}`), text(t("asylum-boat-waits"))],
        eruptionText(t, event.sinceBoat),
        event.spared && text(t("asylum-book-spared", { name: event.spared })),
      );
    case "mountain-struck":
      return [text(t("asylum-book-struck", { name: event.name, fatal: !event.blocks }))];
    case "last-words":
      return [spoken(t, event, event.text, t("asylum-book-last-words", { name: event.name }))];
    case "killer-came":
      return [spoken(t, event, event.description, t("asylum-book-killer", { name: event.name }))];
    case "boat-moved":
    case "mountain-missed":
    case "hunting-set":
      return [];
  }
}
