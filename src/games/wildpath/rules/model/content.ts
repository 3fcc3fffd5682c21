import type { MessageId } from "../../../../engine/message-ids.ts";
import type { BuiltIn } from "../../../../engine/text.ts";
import type { CommandOf } from "./commands.ts";
import type { Ability } from "./state.ts";

export interface Idea {
  name: BuiltIn;
  /** What the players see. */
  text: BuiltIn;
  abilities: Ability[];
}

/** Buttons name an idea by its list's key and its place, so new ideas go at the end. */
export interface IdeaList {
  key: string;
  label: MessageId;
  /** How an idea comes into play. Narration is free; the rest cost what they always do. */
  becomes: "narration" | "npc" | "challenge" | "prop";
  /** Not shown after round 1. */
  onlyAtStart?: true;
  ideas: Idea[];
}

/** The middle of every id that starts with `Prefix` and has a `.text`. */
export type Slug<Prefix extends string, Id = MessageId> = Id extends `${Prefix}${infer Middle}.text` ? Middle : never;

/** The command that the Director would have typed. */
export function commandForIdea(
  { becomes }: IdeaList,
  { name, text, abilities }: Idea,
): CommandOf<"narrate" | "bring-in"> {
  if (becomes === "narration") return { type: "narrate", text: { id: "wildpath-narrated-idea", args: { name, text } } };
  return { type: "bring-in", kind: becomes, name, text, abilities };
}

/** By voice the victor says it aloud, and taps the nearest of these for the record. */
export const FATES = ["killed", "routed", "talked-round", "captured", "broken", "overcome"] as const;

function idea(slug: Slug<"wildpath-idea-">, ...abilities: Ability[]): Idea {
  return { name: { id: `wildpath-idea-${slug}` }, text: { id: `wildpath-idea-${slug}.text` }, abilities };
}

export const IDEAS: IdeaList[] = [
  {
    key: "premises",
    label: "wildpath-ideas-premises",
    becomes: "narration",
    onlyAtStart: true,
    ideas: [
      idea("the-last-train"),
      idea("the-borrowed-crown"),
      idea("the-walking-town"),
      idea("the-wrong-funeral"),
      idea("the-lighthouse"),
      idea("the-dragons-will"),
      idea("the-long-thaw"),
      idea("the-peace-banquet"),
      idea("the-unpaid-moon"),
      idea("the-lowest-shelf"),
      idea("the-second-expedition"),
      idea("the-understudies"),
      idea("the-water-wagon"),
      idea("the-midnight-market"),
    ],
  },
  {
    key: "npcs",
    label: "wildpath-ideas-npcs",
    becomes: "npc",
    ideas: [
      idea("captain-orrery", "precise", "tough"),
      idea("the-toll-goose", "crazy"),
      idea("brother-tallow", "strong"),
      idea("a-nervous-sentry"),
      idea("madam-quill", "clever", "smart"),
      idea("the-tin-bailiff", "strong", "tough"),
      idea("pip-underfoot", "swift"),
      idea("the-rival", "clever", "swift"),
      idea("doctor-halfpenny", "smart", "crazy"),
      idea("a-hired-bruiser", "strong"),
      idea("the-widow-ash", "precise", "passionate"),
      idea("a-lost-courier"),
      idea("the-mob", "passionate"),
      idea("old-mossback", "tough", "strong"),
      idea("the-polite-ghost", "passionate"),
      idea("sir-aldous-the-late", "passionate", "tough"),
      idea("the-cartographer", "smart", "precise"),
      idea("a-hungry-wolf", "swift"),
      idea("the-junior-clerk"),
      idea("your-reflection", "clever", "crazy"),
    ],
  },
  {
    key: "challenges",
    label: "wildpath-ideas-challenges",
    becomes: "challenge",
    ideas: [
      idea("the-rope-bridge"),
      idea("a-locked-gate"),
      idea("rising-water", "swift"),
      idea("the-riddling-door", "clever"),
      idea("spreading-fire", "passionate"),
      idea("thick-fog"),
      idea("the-guest-list"),
      idea("a-rockslide", "tough"),
      idea("the-runaway-cart", "swift"),
      idea("the-cipher", "smart"),
      idea("a-sleeping-guard-dog"),
      idea("the-shifting-maze", "crazy"),
      idea("thin-ice"),
      idea("the-pendulum-hall", "precise"),
      idea("an-ugly-rumour", "clever"),
      idea("the-gale", "strong"),
      idea("a-sheer-wall"),
      idea("the-vault", "tough"),
      idea("a-wedding-procession"),
      idea("the-countdown", "precise"),
    ],
  },
  {
    key: "props",
    label: "wildpath-ideas-props",
    becomes: "prop",
    ideas: [
      idea("a-smiths-hammer", "strong"),
      idea("seven-yard-boots", "swift"),
      idea("a-ring-of-keys", "clever"),
      idea("the-annotated-almanac", "smart"),
      idea("a-tattered-banner", "passionate"),
      idea("a-dented-shield", "tough"),
      idea("a-brass-spyglass", "precise"),
      idea("an-unlabelled-bottle", "crazy"),
      idea("a-crowbar", "strong"),
      idea("a-borrowed-horse", "swift"),
      idea("a-forged-pass", "clever"),
      idea("the-talking-skull", "smart"),
      idea("a-bundle-of-letters", "passionate"),
      idea("grandfathers-greatcoat", "tough"),
      idea("a-duelling-pistol", "precise"),
      idea("a-crate-of-fireworks", "crazy"),
      idea("a-grappling-hook", "swift"),
      idea("the-jesters-mask", "crazy"),
      idea("a-fiddle", "passionate"),
      idea("a-map-of-yesterday", "smart"),
    ],
  },
];
