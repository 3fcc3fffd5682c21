import type { Reader } from "../../../ui/game.ts";
import { type Markup, md } from "../../../ui/markup.ts";
import type { Event, EventOf } from "../rules/model/events.ts";

// A variant's exchanges hold its own events too.
type AnyEvent = { type: string };

function isOfType<Type extends Event["type"]>(event: AnyEvent, type: Type): event is EventOf<Type> {
  return event.type === type;
}

/** Words that came after a reaction read as if they had come with it. */
function withLateWords<Told extends AnyEvent>(events: Told[]): Told[] {
  const words = events.find((one) => isOfType(one, "reaction-worded"));
  if (!words || !isOfType(words, "reaction-worded")) return events;
  return events.flatMap((one) => (one === words ? [] : isOfType(one, "reacted") ? { ...one, text: words.text } : one));
}

/** Secrets that come out together are one passage. */
function withSecretsJoined<Told extends AnyEvent>(events: Told[]): Told[] {
  const joined: Told[] = [];
  for (const event of events) {
    const last = joined.at(-1);
    if (last && isOfType(last, "secret-told") && isOfType(event, "secret-told"))
      joined.splice(-1, 1, {
        ...last,
        text: { id: "wildpath-two-secrets", args: { first: last.text, second: event.text } },
      });
    else joined.push(event);
  }
  return joined;
}

function merged<Told extends AnyEvent>(events: Told[]): Told[] {
  return withSecretsJoined(withLateWords(events));
}

function heading(events: AnyEvent[], { t }: Reader): Markup {
  const action = events.find((one) => isOfType(one, "acted") || isOfType(one, "succeeded") || isOfType(one, "reacted"));
  if (!action) return md``;
  const { actor, target } = action;
  return target ? t("wildpath-acted-against", { actor, target }) : t("wildpath-acted", { actor });
}

export const exchanges = { merged, heading };
