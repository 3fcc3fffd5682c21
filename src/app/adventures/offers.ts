// The adventures that a server can start by name: the built-in ones, and those on its shelf.
import type { Adventure } from "../../engine/adventure.ts";
import { nameKey } from "../../engine/text.ts";
import { plainText } from "../../ui/escaping.ts";
import type { App } from "../app.ts";
import { LANGUAGES } from "../languages.ts";
import { readStoredAdventure } from "../tables/stored-adventure.ts";
import { BUILT_IN_KEYS, builtInAdventure } from "./built-in.ts";

/** What a new game is given. `builtIn` is the key of one that comes with the bot. */
export interface ChosenAdventure {
  adventure: Adventure;
  builtIn: string | null;
}

export interface Offer {
  title: string;
  blurb: string;
  load(): ChosenAdventure;
}

const SENTENCES = new Intl.Segmenter(undefined, { granularity: "sentence" });

/** The first sentence of its premise, which says what kind of story it is. */
export function blurbOf({ premise }: Adventure): string {
  const [first] = SENTENCES.segment(plainText(premise?.text ?? ""));
  return first?.segment.trim() ?? "";
}

function builtInOffer(app: App, key: string, language: string): Offer {
  const adventure = builtInAdventure(app, key, language);
  return { title: adventure.title.text, blurb: blurbOf(adventure), load: () => ({ adventure, builtIn: key }) };
}

function shelfOffers({ store: { shelf } }: App, guildId: string): Offer[] {
  return shelf.list(guildId).map(({ id, title, blurb }) => ({
    title,
    blurb,
    load: () => ({ adventure: readStoredAdventure(shelf.get(id)?.adventure ?? ""), builtIn: null }),
  }));
}

/** No two have the same title. If a later release brings one that the shelf already has, the server's own stands. */
export function offersIn(app: App, guildId: string, language: string): Offer[] {
  const own = shelfOffers(app, guildId);
  const taken = new Set(own.map(({ title }) => nameKey(title)));
  const builtIn = BUILT_IN_KEYS.map((key) => builtInOffer(app, key, language));
  return [...builtIn.filter(({ title }) => !taken.has(nameKey(title))), ...own];
}

/** The built-in adventure that has this title in any language. */
export function builtInKeyFor(app: App, title: string): string | undefined {
  const wanted = nameKey(title);
  return BUILT_IN_KEYS.find((key) =>
    LANGUAGES.some((one) => nameKey(builtInAdventure(app, key, one).title.text) === wanted),
  );
}

/** The one with this title or, failing that, all whose titles hold it. A built-in one answers to any of its titles. */
export function offersNamed(app: App, guildId: string, language: string, typed: string): Offer[] {
  const wanted = nameKey(typed);
  const holding = offersIn(app, guildId, language).filter(({ title }) => wanted && nameKey(title).includes(wanted));
  const exact = holding.find(({ title }) => nameKey(title) === wanted);
  if (exact) return [exact];
  const key = builtInKeyFor(app, typed);
  return key ? [builtInOffer(app, key, language)] : holding;
}

/** A built-in adventure that neither this person nor this channel has played lately, or else the least recent. */
export function freshBuiltIn(app: App, userId: string, channelId: string, language: string): ChosenAdventure {
  const stale = app.store.adventures.playedLately(userId, channelId).slice(0, BUILT_IN_KEYS.length - 1);
  const fresh = BUILT_IN_KEYS.filter((key) => !stale.includes(key));
  return builtInOffer(app, fresh[app.randomInt(fresh.length)] ?? "", language).load();
}
