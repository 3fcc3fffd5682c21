import type { PostKind } from "../../../ui/game.ts";
import { join, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, outcome, picture, reply, speech, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { Event } from "../rules/model/events.ts";
import { type Story, storyOf } from "./story.ts";
import type { Reader } from "./variant.ts";

/** A post that goes on with an exchange is added to that exchange's message. */
export function postKind(event: Event): PostKind {
  switch (event.type) {
    case "play-opened":
      // An adventure's board names its goals, and the whole cast would bury the scene that has just been told.
      return event.inAdventure ? "post" : "overview";
    case "rolled":
    case "rolled-for":
    case "passed":
    case "declined":
    case "done":
    case "portrayed":
    case "answer-noted":
      return "edit";
    case "window-closed":
      // A success that nobody allowed needs its reason.
      return event.by === "clock" ? "post" : "edit";
    case "stance":
      return event.stance === "away" && event.on ? "post" : "edit";
    case "joined":
      return event.when === "lobby" ? "edit" : "post";
    default:
      return "post";
  }
}

/** A speaker's words come before what they bring about. Other prose follows the line that introduces it. */
export function storyBlocks(t: Words, story: Story): Block[] {
  const { scene, speaker, heading, icon, says, prose = null, aside } = story;
  if (story.isOutcome) {
    const words = prose && (speaker ? reply(t, speaker, prose) : narration(t, prose));
    return blocks(words, says && outcome(join([icon, says], " ")));
  }
  return blocks(
    scene,
    speaker && (prose || heading) && speech(t, speaker, prose, heading),
    says && text(join([icon, says], " ")),
    !speaker && prose && narration(t, prose),
    story.picture && picture(t, story.picture),
    aside && text(md`-# ${aside}`),
  );
}

export function tell(event: Event, reader: Reader): Block[] {
  return storyBlocks(reader.t, storyOf(event, reader));
}
