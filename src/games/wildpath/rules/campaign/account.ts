// What "Previously" is made from. It is kept up move by move, so that nothing ever has to read the whole story.
import { isAuthored, type Text } from "../../../../engine/text.ts";
import type { Account, Line } from "../model/campaign-state.ts";
import { equipmentOf } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { Event } from "../model/events.ts";
import type { Name } from "../model/names.ts";
import { sameName } from "../model/saved-format.ts";
import type { State } from "../model/state.ts";
import { abilityText } from "../model/writing.ts";

const KEPT = { news: 24, lines: 3, letters: 900 };

type News = Account["news"][number];

function newsIn(event: Event, state: State): News[] {
  const gained = (name: Name | null, gain: Name | null): News[] =>
    name && gain ? [{ what: "gained", name, gain }] : [];
  switch (event.type) {
    case "joined":
      return event.when === "lobby" ? [] : [{ what: "arrived", name: event.name }];
    case "brought-in":
      return event.kind === "npc" ? [{ what: "arrived", name: event.name }] : gained(event.holder, event.name);
    case "defeated":
    case "won-over":
      return [{ what: event.type, name: event.name }];
    case "withdrew": {
      const kind = state.fallen.findLast(({ figure }) => sameName(figure.name, event.name))?.figure.kind;
      return kind === "character" || kind === "npc" ? [{ what: "left", name: event.name }] : [];
    }
    case "granted":
      return gained(event.name, abilityText(event.ability));
    case "asset-gained":
      return gained(event.name, event.asset);
    case "took":
      return gained(event.name, event.item);
    case "gave":
      return gained(event.to, event.item);
    default:
      return [];
  }
}

type Standing = Pick<State, "cast" | "arriving">;

function stillHolds(state: Standing, { what, name, gain }: News): boolean {
  const figure = [...state.cast, ...state.arriving].find((one) => sameName(one.name, name));
  if (what === "defeated" || what === "left") return !figure;
  if (!figure || !gain) return figure !== undefined;
  const assets = figure.kind === "character" ? figure.assets : [];
  const owned: (Text | null)[] = [...equipmentOf(state, figure), ...assets].map((one) => one.name);
  return [...owned, ...figure.abilities.map(abilityText)].some((one) => sameName(one, gain));
}

/** Only the news that is still true, each piece once. */
export function asItStands(state: Standing, account: Account): Account {
  const isRepeat = (one: News, at: number) =>
    account.news.slice(at + 1).some((later) => JSON.stringify(later) === JSON.stringify(one));
  return { ...account, news: account.news.filter((one, at) => stillHolds(state, one) && !isRepeat(one, at)) };
}

const NARRATION: readonly Event["type"][] = ["narrated", "scene-opened", "secret-told", "omen-told", "ending-reached"];

function lineIn(event: Event): Line | null {
  if (!("text" in event) || !event.text) return null;
  const { text } = event;
  if (event.type === "said" || event.type === "brought-in")
    return { speaker: { name: event.name, face: event.face }, text };
  if (event.type === "acted") return { speaker: { name: event.actor, face: event.face }, text, attempt: "open" };
  if (event.type === "reacted" || event.type === "reaction-worded")
    return { speaker: event.reactor && event.face && { name: event.reactor, face: event.face }, text };
  return NARRATION.includes(event.type) ? { speaker: null, text } : null;
}

/** Lines are dropped whole, since a cut could open a spoiler. */
function latest(lines: Line[]): Line[] {
  const letters = lines.reduce((sum, { text }) => sum + (isAuthored(text) ? text.text.length : 0), 0);
  return lines.length > KEPT.lines || (lines.length > 1 && letters > KEPT.letters) ? latest(lines.slice(1)) : lines;
}

function noteOutcome({ lastLines }: State, event: Event): void {
  if (event.type !== "succeeded" && event.type !== "reacted" && event.type !== "twisted" && event.type !== "lapsed")
    return;
  const line = lastLines.find(
    ({ speaker, attempt }) => attempt === "open" && sameName(speaker?.name ?? null, event.actor),
  );
  if (line && event.type === "succeeded") delete line.attempt;
  else if (line) line.attempt = "failed";
}

/** Adds what a move announced to the chapter's account. It reads only events and the cast, so it can hold no secret. */
export function keepAccount({ state, events }: Change): void {
  const account = state.thisChapter;
  for (const event of events) {
    noteOutcome(state, event);
    const line = lineIn(event);
    if (line) state.lastLines = latest([...state.lastLines, line]);
  }
  const fresh = events.flatMap((event) => newsIn(event, state));
  if (fresh.length === 0) return;
  const { news } = asItStands(state, { ...account, news: [...account.news, ...fresh] });
  account.isCut ||= news.length > KEPT.news;
  account.news = news.slice(-KEPT.news);
}
