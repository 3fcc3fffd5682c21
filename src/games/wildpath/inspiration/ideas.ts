import type { Ability } from "../rules/state.ts";

/** A name, what the players see, and any abilities. */
export type Idea = readonly [name: string, text: string, ...abilities: Ability[]];

/** Buttons name an idea by its list's key and its place, so new ideas go at the end. */
export interface IdeaList {
  key: string;
  label: string;
  /** How an idea comes into play. Narration is free; the rest cost what they always do. */
  becomes: "narration" | "npc" | "challenge" | "prop";
  ideas: readonly Idea[];
}
