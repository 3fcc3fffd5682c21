import { refuse } from "../../../engine/outcome.ts";
import { isTyped, type Typed } from "../../../engine/text.ts";
import { type Account, emptyAccount, type Line } from "./campaign-state.ts";
import { castInBrief, characters } from "./cast.ts";
import type { Change } from "./change.ts";
import type { Event } from "./events.ts";
import type { Name } from "./names.ts";
import type { Verdict } from "./refusals.ts";
import { everyone } from "./seats.ts";
import { roundOf } from "./state.ts";
import { abilityText } from "./writing.ts";

/** The account is kept up move by move, so that nothing ever has to read the whole story. */
const KEPT = { news: 24, lines: 3, letters: 900 };

type News = Account["news"][number];

function newsIn(event: Event): News[] {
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
    case "withdrew":
      return event.fate === "left" ? [{ what: "left", name: event.name }] : [];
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

/** Whether this event makes earlier news untrue or needless. */
function supersedes(event: Event, { what, name, gain }: News): boolean {
  const is = (one: Name | undefined, other: Name) => JSON.stringify(one) === JSON.stringify(other);
  if (event.type === "gave" || event.type === "took") return is(gain, event.item);
  if (event.type === "defeated") return what === "arrived" && is(name, event.name);
  if (event.type === "returned") return what === "left" && is(name, event.name);
  return (event.type === "won-over" || event.type === "restored") && what === "defeated" && is(name, event.name);
}

function lineIn(event: Event): Line | null {
  if (!("text" in event) || !event.text) return null;
  const { text } = event;
  if (event.type === "said" || event.type === "brought-in")
    return { speaker: { name: event.name, face: event.face }, text };
  if (event.type === "acted") return { speaker: { name: event.actor, face: event.face }, text };
  if (event.type === "reacted")
    return { speaker: event.reactor && event.face && { name: event.reactor, face: event.face }, text };
  return event.type === "narrated" ? { speaker: null, text } : null;
}

/** Lines are dropped whole, since a cut could open a spoiler. */
function latest(lines: Line[]): Line[] {
  const letters = lines.reduce((sum, { text }) => sum + (isTyped(text) ? text.text.length : 0), 0);
  return lines.length > KEPT.lines || (lines.length > 1 && letters > KEPT.letters) ? latest(lines.slice(1)) : lines;
}

/** Adds what a move announced to the chapter's account. It reads only events, so it can hold no secret. */
export function keepAccount({ state, events }: Change): void {
  const account = state.thisChapter;
  for (const event of events) {
    const line = lineIn(event);
    if (line) state.lastLines = latest([...state.lastLines, line]);
    const fresh = newsIn(event);
    if (fresh.length === 0 && !["gave", "returned", "restored"].includes(event.type)) continue;
    const news = [...account.news.filter((old) => !supersedes(event, old)), ...fresh];
    account.isCut ||= news.length > KEPT.news;
    account.news = news.slice(-KEPT.news);
  }
}

/** P28: adjourning closes the evening with an account. What is granted before the next chapter still belongs to it. */
export function closeChapter(change: Change, summary: Typed | null): void {
  const { state } = change;
  state.thisChapter.summary = summary;
  state.rewarded = [];
  change.announce({ type: "chapter-closed", round: roundOf(state)?.number ?? 0, account: state.thisChapter });
}

/** P28: the next chapter opens with an account of the last, and everything as it stood. */
export function openChapter(change: Change): void {
  const { state } = change;
  const { premise, thisChapter: account, lastLines: lines } = state;
  change.announce({ type: "previously", premise, account, lines, cast: castInBrief(state) });
  state.lastChapter = account;
  state.thisChapter = emptyAccount();
  const seats = everyone(state);
  state.whispers = state.whispers.filter(({ from, to }) => seats.includes(from.seat) && seats.includes(to.seat));
}

/** P29: at a chapter's end the Director may clear complications. */
export function rest(change: Change): Verdict {
  if (!change.variant.isCampaign) return refuse({ why: "no-rest" });
  if (change.world.pause !== "adjourned") return refuse({ why: "not-adjourned" });
  const hurt = characters(change.state).filter(({ blocked }) => blocked.length > 0);
  if (hurt.length === 0) return refuse({ why: "nothing-to-clear" });
  for (const character of hurt) character.blocked = [];
  change.announce({ type: "rested", names: hurt.map(({ name }) => name) });
  return undefined;
}
