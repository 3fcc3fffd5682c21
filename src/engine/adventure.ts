import type { MessageId } from "./message-ids.ts";
import type { Authored } from "./text.ts";

/** Stands in an `acts:` or `reacts:` line for a character's name. */
export const TARGET_MARK = "{target}";

/** Signs the text of the adventures that come with the bot, which no erasure touches. */
export const BUILT_IN_AUTHOR = "byways";

/** What reading an adventure file needs to know of the game that plays it. */
export interface AdventureFormat {
  abilities: { key: string; name: MessageId }[];
  /** How many a ready-made character has. */
  characterAbilities: number;
  limits: Record<"characters" | "cast" | "scenes" | "endings", number>;
}

interface Described {
  name: Authored;
  /** The emoji that its name began with, if any. */
  emoji: string | null;
  /** The game's own keys for them. */
  abilities: string[];
  text: Authored | null;
}

export interface CastEntry extends Described {
  kind: "npc" | "challenge" | "prop";
  /** In the order in which they come out. */
  secrets: Authored[];
  acts: Authored[];
  reacts: Authored[];
}

/** A later scene or an ending, by its place in that list. */
export type Destination = { scene: number } | { ending: number };

export interface AdventureScene {
  title: Authored;
  text: Authored | null;
  /** Who enters besides the goals, by place in the cast. */
  with: number[];
  /** At least one. */
  goals: { entry: number; leadsTo: Destination }[];
}

/**
 * An adventure file as it was read, with every name and arrow resolved. It is stored beside its game and not in the
 * state, so its size adds nothing to a move. Any of its texts is empty once its uploader has been erased.
 */
export interface Adventure {
  title: Authored;
  premise: Authored | null;
  questions: Authored[];
  characters: Described[];
  cast: CastEntry[];
  /** At least one each of scenes, omens and endings. */
  scenes: AdventureScene[];
  omens: Authored[];
  /** The ending that the last omen leads to. */
  doom: number;
  endings: { title: Authored; text: Authored | null }[];
}
