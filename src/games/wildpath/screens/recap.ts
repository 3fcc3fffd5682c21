import type { People } from "../../../ui/game.ts";
import { md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import type { Event } from "../rules/events.ts";
import type { PublicView } from "../rules/views.ts";
import { abilityList, bold } from "../wording/phrases.ts";
import { lineOf } from "../wording/story.ts";
import { VOICES } from "../wording/voice.ts";
import { directedBy, everyCharacter, playersOf } from "./credits.ts";
import { isScene, sceneBlocks } from "./telling.ts";

/** The table needed these at the time. A reader does not. */
const BOOKKEEPING: readonly Event["type"][] = [
  "rolled",
  "rolled-for",
  "play-opened",
  "round-ended",
  "done",
  "fell-quiet",
  "stance",
  "passed",
  "declined",
  "window-closed",
  "overruled",
];

export function recapCast(view: PublicView, people: People): Block[] {
  return blocks(
    view.premise && narration(view.premise),
    text(md`## ${VOICES[view.setting].castHeading}`),
    text(directedBy(view, people)),
    everyCharacter(view).flatMap((one) =>
      blocks(
        text(md`${bold(one.name)} (${abilityList(one.abilities)}), played by ${playersOf(one, people)}.`),
        one.description && narration(one.description),
      ),
    ),
  );
}

export function recapEntry(event: Event, people: People): Block[] {
  if (event.type === "started") return [text(md`## Prologue`)];
  if (BOOKKEEPING.includes(event.type) || (event.type === "joined" && event.when === "lobby")) return [];
  // With no words to it, an action is told well enough by its outcome.
  if (event.type === "acted" && !event.text) return [];
  if (isScene(event)) return sceneBlocks(event, people);
  const { says, prose } = lineOf(event, people);
  return blocks(says && text(says), prose && narration(prose));
}
