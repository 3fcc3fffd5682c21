import type { Text } from "../../../engine/text.ts";
import { join, type Markup, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { abilityText } from "../../wildpath/rules/model/writing.ts";
import { hearts, withAbilities } from "../../wildpath/screens/phrases.ts";
import { leftBehind, outcomeOf, type Story, using, storyOf as wildpathStory } from "../../wildpath/screens/story.ts";
import type { Reader } from "../../wildpath/screens/variant.ts";
import { type Event, type Fall, isOwnEvent, type OwnEvent } from "../rules/events.ts";
import { isMountain } from "../rules/mountain.ts";
import { type Ending, PIECES } from "../rules/state.ts";

const OMENS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

const ERUPTIONS = [1, 2, 3, 4] as const;

/** The omens build towards the boat, and then towards the mountain. */
export function omenText(t: Words, round: number, boat: number): Block | undefined {
  const late = ERUPTIONS[round - boat - 1] ?? ERUPTIONS[3];
  const early = round === boat - 1 ? "sail" : OMENS[(round - 2) % OMENS.length];
  const omen = round === boat ? "oars" : early;
  return round > boat ? text(md`*${t(`asylum-omen-late-${late}`)}*`) : omen && text(md`*${t(`asylum-omen-${omen}`)}*`);
}

function dawn(t: Words, round: number, boat: number): Block[] {
  return blocks(omenText(t, round, boat), round === boat && text(t("asylum-last-chance")));
}

export function eruptionText(t: Words, sinceBoat: number): Block {
  return text(md`*${t(`asylum-eruption-${ERUPTIONS[sinceBoat] ?? ERUPTIONS[3]}`)}*`);
}

function eruption(t: Words, { sinceBoat, spared }: Extract<Event, { type: "mountain-woke" }>): Block[] {
  return blocks(
    sinceBoat === 0 && [text(md`## ${t("asylum-boat.title")}`), text(t("asylum-boat-waits"))],
    text(md`### 🌋 ${t("asylum-mountain.title")}`),
    eruptionText(t, sinceBoat),
    text(spared ? t("asylum-spared", { name: spared }) : t("asylum-none-spared")),
  );
}

function fallLine(t: Words, { name, round, victor }: Fall): Markup {
  if (isMountain(victor)) return t("asylum-fell-to-mountain", { name, round });
  return victor ? t("asylum-fell-to", { name, round, victor }) : t("asylum-fell", { name, round });
}

function defeatLine(t: Words, name: Text, victor: Text | null): Markup {
  if (isMountain(victor)) return t("asylum-defeated-by-mountain", { name });
  return t(victor ? "wildpath-defeated" : "asylum-defeated", { name });
}

export function rollCall(t: Words, fallen: Fall[]): Block[] {
  return blocks(
    fallen.length > 0 && text(md`### ${t("asylum-roll-call")}`),
    ...fallen.map((fall) => blocks(text(md`- ${fallLine(t, fall)}`), fall.words && narration(t, fall.words))),
  );
}

function endingScene(t: Words, ending: Ending): Block[] {
  if (ending.how === "last-standing") {
    const { winner: name, pieces } = ending;
    return blocks(
      text(md`## ${t("asylum-last-standing.title")}`),
      text(t("asylum-last-standing", { name })),
      pieces !== undefined && text(md`🪙 ${t("asylum-fare", { name, pieces })}`),
      pieces !== undefined && pieces < PIECES && text(md`-# ${t("asylum-unfound", { count: PIECES - pieces })}`),
    );
  }
  const { winner, decidedBy, claims, unfound } = ending;
  const verdict =
    winner && decidedBy
      ? md`${t(`asylum-boatman-${decidedBy}`)}\n\n${t("asylum-boat-winner", { name: winner })}`
      : t("asylum-boat-empty");
  return blocks(
    text(md`## ${t("asylum-boat.title")}`),
    text(t("asylum-boat")),
    claims.map(({ name, pieces, complications, assets }) => {
      const tally = [
        t("asylum-count-pieces", { count: pieces }),
        t("wildpath-count-complications", { count: complications }),
        t("wildpath-count-assets", { count: assets }),
      ];
      return text(md`- **${t.of(name)}**: ${join(tally, ", ")}`);
    }),
    unfound > 0 && text(md`- ${t("asylum-unfound", { count: unfound })}`),
    text(md`\n${verdict}`),
  );
}

type ToldHere = OwnEvent | Extract<Event, { type: "defeated" }>;

/** Wildpath tells the rest. */
export function isToldHere(event: Event): event is ToldHere {
  return isOwnEvent(event) || event.type === "defeated";
}

/** A4: a find, gift, theft or defeat reads the same whether or not a piece moved. */
export function storyOf(event: ToldHere, reader: Reader): Story {
  const { t } = reader;
  switch (event.type) {
    case "round-began":
      return { scene: blocks(wildpathStory(event, reader).scene, dawn(t, event.round, event.boat)) };
    case "ended": {
      const scene = event.ending ? endingScene(t, event.ending) : wildpathStory(event, reader).scene;
      return { scene: blocks(scene, rollCall(t, event.fallen)) };
    }
    case "defeated": {
      const { name, victor, dropped, isCharacter } = event;
      if (!isCharacter) return wildpathStory(event, reader);
      return outcomeOf(
        "🏳️",
        defeatLine(t, name, victor),
        !isMountain(victor) && t("asylum-searched"),
        leftBehind(t, dropped),
      );
    }
    case "found":
      return { icon: "🪙", says: t("asylum-found") };
    case "showed":
      return { icon: "🪙", says: t("asylum-showed", event) };
    case "slipped":
      return { icon: "🤝", says: t("asylum-slipped", event) };
    case "stole":
      return outcomeOf("🫳", t("asylum-stole", { target: event.target }), using(t, event.paid));
    case "boat-moved":
      return { icon: "⛵", says: t("asylum-boat-moved", event) };
    case "mountain-woke":
      return { scene: eruption(t, event) };
    case "mountain-struck": {
      const { name, blocks: ability, count, limit } = event;
      if (!ability) return outcomeOf("⚔️", t("asylum-mountain-threatens", { name }));
      return outcomeOf(
        "💥",
        t("wildpath-complicated", { target: name, ability: abilityText(ability), hearts: hearts(count, limit) }),
      );
    }
    case "mountain-missed":
      return { says: t(`asylum-mountain-missed-${event.why}`, { name: event.name }) };
    case "last-words":
      return { speaker: event, heading: t("asylum-last-words", { name: event.name }), prose: event.text };
    case "killer-came": {
      const what = withAbilities(t, event.name, event.abilities);
      return {
        speaker: event,
        heading: t("asylum-killer-came", { what, person: reader.name(event.seat) }),
        prose: event.description,
      };
    }
    case "hunting-set":
      return { aside: t("asylum-hunting-set", { person: reader.name(event.seat), on: event.on }) };
  }
}
