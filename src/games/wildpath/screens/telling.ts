import type { PostKind } from "../../../ui/game.ts";
import { join, md } from "../../../ui/markup.ts";
import { type Block, type Button, blocks, button, buttons, control, narration, text } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import type { Event } from "../rules/events.ts";
import type { Reader } from "./variant.ts";

export function postKind(event: Event): PostKind {
  switch (event.type) {
    case "play-opened":
      return "overview";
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

/** These sit with the story and not on the board, because nothing waits for them. */
function wordsButton(t: Words, event: Event): Button | false {
  if (event.type === "defeated")
    return event.teller !== null && button(t.plain("wildpath-button-say-how"), control("fate", event.id));
  return (
    event.type === "reacted" &&
    event.invitesWords &&
    button(t.plain("wildpath-button-add-words"), control("add-words", event.seat, event.action))
  );
}

export function tell(event: Event, reader: Reader): Block[] {
  const { t } = reader;
  const { scene, icon, says, prose, aside } = reader.variant.story(event, reader);
  const forWords = wordsButton(t, event);
  return blocks(
    scene,
    says && text(join([icon, says], " ")),
    prose && narration(t, prose),
    aside && text(md`-# ${aside}`),
    forWords && buttons(forWords),
  );
}
