import type { PostKind, Reader, Screens } from "../../../ui/game.ts";
import { type Markup, signed } from "../../../ui/markup.ts";
import { privately, text } from "../../../ui/screen.ts";
import { roleOf } from "../rules/cast.ts";
import type { Event } from "../rules/events.ts";
import type { Wrongturn } from "../rules/model.ts";
import { outcomeOf } from "../rules/reveal.ts";
import type { PublicView } from "../rules/views.ts";
import { boardText } from "./board.ts";
import { boardButtons } from "./buttons.ts";
import { help, helpTopic } from "./help.ts";
import { ballot, honoursText } from "./honours.ts";
import { lessonText } from "./lessons.ts";
import { castWithFaces, placeName, speakers, storyReader } from "./names.ts";
import { overview } from "./overview.ts";
import { recapEntry, recapStory } from "./recap.ts";
import { refusal } from "./refusals.ts";
import { secretText, sheet } from "./secrets.ts";
import { tell } from "./story.ts";

const COLOURS = { amber: 0xe8a33d, green: 0x3ba55d, red: 0xd84040, grey: 0x8a8f98 };

function colour(view: PublicView): number {
  if (view.phase !== "over") return COLOURS.amber;
  if (!view.result?.total) return COLOURS.grey;
  return view.result.total > 0 ? COLOURS.green : COLOURS.red;
}

function postKind(event: Event): PostKind {
  if (event.type === "seated") return event.need ? "post" : "edit";
  return ["portrayed", "words-in", "numbers-in", "shopkeeper-named", "redrawn", "best-pitch", "audience-set"].includes(
    event.type,
  )
    ? "edit"
    : "post";
}

function outcome(view: PublicView, { t, name }: Reader): Markup {
  if (view.phase === "lobby" || view.phase === "hat") return t(`wrongturn-outcome-${view.phase}`);
  if (view.phase === "visits") {
    return t("wrongturn-outcome-visits", { adventurer: name(view.adventurer), village: placeName(view.village.entry) });
  }
  if (!view.result) return t("wrongturn-outcome-stopped");
  const { adventurer, village, total } = view.result;
  const story = { adventurer: name(adventurer), village: placeName(village), total: signed(total) };
  return t(`wrongturn-outcome-${outcomeOf(total)}`, story);
}

export const screens: Screens<Wrongturn> = {
  title: "wrongturn-title",
  summary: "wrongturn-summary",

  colour,
  postKind,
  tell,
  exchanges: { merged: (events) => events, heading: (_events, { t }) => t("wrongturn-clues") },
  overview,
  outcome,
  awaiting(view, _seat, scene) {
    const visit = view.phase === "visits" && view.stage.is === "visiting" ? view.stage.visit : undefined;
    return view.phase === "lobby" ? [] : [{ about: boardText(view, scene), words: visit?.offer ?? visit?.detail }];
  },
  board: (view, scene) => [text(boardText(view, scene)), ...boardButtons(view, scene), ...ballot(view, scene)],
  sheet,
  lesson: lessonText,
  secret: (secret, reader) => privately(text(secretText(secret, reader))),
  refusal,
  part(view, seat, t) {
    const wasAdventurer = view.phase === "visits" && view.adventurer === seat;
    return t.plain(`wrongturn-part-${roleOf(view, seat) ?? (wasAdventurer ? "adventurer" : "npc")}`);
  },
  help,
  helpTopic,
  speakers,
  recapCast: (view, reader) => [...castWithFaces(view, reader), ...honoursText(view, storyReader(reader))],
  recapEntry,
  recapStory,
  recapLinks: (event) => (event.type === "offered" ? { replacesLine: event.chatLine } : {}),
};
