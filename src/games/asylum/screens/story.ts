import { join, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { payment } from "../../wildpath/screens/phrases.ts";
import { leftBehind, type Story, storyOf as wildpathStory } from "../../wildpath/screens/story.ts";
import type { Reader } from "../../wildpath/screens/variant.ts";
import type { Event, Fall } from "../rules/events.ts";
import type { Ending } from "../rules/state.ts";

const OMENS = [1, 2, 3, 4, 5, 6, 7, 8, 9] as const;

/** The board counts the rounds to the boat, so only the last is announced. */
function dawn(t: Words, round: number, boat: number): Block | false {
  const omen = round === boat ? "oars" : round === boat - 1 ? "sail" : OMENS[(round - 2) % OMENS.length];
  return (
    omen !== undefined && text(md`*${join([t(`asylum-omen-${omen}`), round === boat && t("asylum-last-round")], " ")}*`)
  );
}

export function rollCall(t: Words, fallen: Fall[]): Block[] {
  return blocks(
    fallen.length > 0 && text(md`### ${t("asylum-roll-call")}`),
    ...fallen.map(({ name, round, victor, words }) =>
      blocks(
        text(md`- ${victor ? t("asylum-fell-to", { name, round, victor }) : t("asylum-fell", { name, round })}`),
        words && narration(t, words),
      ),
    ),
  );
}

function endingScene(t: Words, ending: Ending): Block[] {
  if (ending.how === "last-standing") {
    return [text(md`## ${t("asylum-last-standing.title")}`), text(t("asylum-last-standing", { name: ending.winner }))];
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

/** A4: a find, gift, theft or defeat reads the same whether or not a piece moved. */
export function storyOf(event: Event, reader: Reader): Story {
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
      const fell = victor ? t("wildpath-defeated-by", { name, victor }) : t("asylum-defeated", { name });
      return { ...wildpathStory(event, reader), says: join([fell, t("asylum-searched"), leftBehind(t, dropped)], " ") };
    }
    case "found":
      return { icon: "🪙", says: t("asylum-found") };
    case "showed":
      return { icon: "🪙", says: t("asylum-showed", event) };
    case "slipped":
      return { icon: "🤝", says: t("asylum-slipped", event) };
    case "stole":
      return {
        icon: "🫳",
        says: t("asylum-stole", { thief: event.thief, target: event.target, ...payment(event.paid) }),
      };
    case "boat-moved":
      return { icon: "⛵", says: t("asylum-boat-moved", event) };
    default:
      return wildpathStory(event, reader);
  }
}
