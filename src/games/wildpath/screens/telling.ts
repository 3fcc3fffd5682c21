import type { People, Weight } from "../../../ui/game.ts";
import { join, md } from "../../../ui/markup.ts";
import { type Block, blocks, button, buttons, control, narration, text } from "../../../ui/screen.ts";
import { dawn, endingScene, rollCall } from "../asylum/voice.ts";
import type { Event } from "../rules/events.ts";
import { names, person } from "../wording/phrases.ts";
import { type LineEvent, lineOf, type SceneEvent } from "../wording/story.ts";
import { VOICES } from "../wording/voice.ts";

export function weight(event: Event): Weight {
  switch (event.type) {
    case "play-opened":
      return "table";
    case "rolled":
    case "passed":
    case "declined":
    case "done":
      return "edit";
    case "stance":
      return event.stance === "away" && event.on ? "post" : "edit";
    case "joined":
      return event.when === "lobby" && !event.description ? "edit" : "post";
    default:
      return "post";
  }
}

export function isScene(event: Event): event is SceneEvent {
  return event.type === "started" || event.type === "began" || event.type === "round-began" || event.type === "ended";
}

export function sceneBlocks(event: SceneEvent, people: People): Block[] {
  const voice = VOICES[event.setting];
  switch (event.type) {
    case "started":
      return blocks(
        text(md`## ${voice.title}\n${voice.invitation}\n\nDirected by ${person(people, event.director)}.`),
        event.premise && narration(event.premise),
      );
    case "began":
      return [text(voice.opening)];
    case "round-began":
      return blocks(
        text(md`## Round ${event.round}`),
        event.boat !== null && text(dawn(event.round, event.boat)),
        event.entering.length > 0 && text(md`Enter ${names(event.entering)}.`),
      );
    case "ended":
      return blocks(
        event.ending.how === "stopped" ? text(md`## The end\n${voice.stopped}`) : endingScene(event.ending),
        rollCall(event.fallen),
      );
  }
}

/** These sit with the story and not in the prompt, because nothing waits for them. */
function invitation(event: LineEvent): Block | false {
  if (event.type === "defeated") return event.teller !== null && buttons(button("Say how", control("fate", event.id)));
  if (event.type !== "reacted") return false;
  return event.invitesWords && buttons(button("Add words", control("add-words", event.seat, event.action)));
}

export function tell(event: Event, people: People): Block[] {
  if (isScene(event)) return sceneBlocks(event, people);
  const { icon, says, prose, aside } = lineOf(event, people);
  return blocks(
    says && text(join([icon, says], " ")),
    prose && narration(prose),
    aside && text(md`-# ${aside}`),
    invitation(event),
  );
}
