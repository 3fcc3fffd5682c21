import { refuse } from "../../../../engine/outcome.ts";
import { isAuthored } from "../../../../engine/text.ts";
import { type Change, including } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import { ideaIn } from "../model/content.ts";
import type { Verdict } from "../model/refusals.ts";

/** A story has one premise, which opens its book and every later chapter. */
export function setPremise(change: Change, { text }: CommandOf<"set-premise">): Verdict {
  if (change.state.premise) return refuse({ why: "has-premise" });
  change.state.premise = text;
  change.announce({ type: "premise-set", text });
  return undefined;
}

/** An idea that is narrated leaves nothing in the cast to show that it has been used. */
export function noteNarratedIdeas({ state, events }: Change): void {
  for (const event of events) {
    const idea = event.type === "narrated" && event.text;
    const id = idea && !isAuthored(idea) && idea.id === "wildpath-narrated-idea" && ideaIn(idea);
    if (id) state.narratedIdeas = including(state.narratedIdeas ?? [], id);
  }
}
