import type { MessageId } from "../../../../engine/message-ids.ts";
import type { BuiltIn } from "../../../../engine/text.ts";
import { isAuthored, type Text } from "../../../../engine/text.ts";
import type { CommandOf } from "./commands.ts";
import type { Ability } from "./state.ts";
import { WRITTEN_SETS } from "./written-ideas.ts";

export interface Idea {
  name: BuiltIn;
  /** What the players see. */
  text: BuiltIn;
  abilities: Ability[];
}

/** Ideas of one kind. Buttons name one by its list's key and its place. */
export interface IdeaList {
  key: string;
  label: MessageId;
  /** How an idea comes into play. A premise and narration are free; the rest cost what they always do. */
  becomes: "premise" | "narration" | "npc" | "challenge" | "prop";
  /** It is shown from the start, but cannot be told before round 2. */
  comesLater?: true;
  ideas: Idea[];
}

/** Ideas that belong together. */
export interface IdeaSet {
  /** Words that suggest this set, with commas between them. */
  cues?: MessageId;
  lists: IdeaList[];
}

/** The middle of every id that starts with `Prefix` and has a `.text`. */
export type Slug<Prefix extends string, Id = MessageId> = Id extends `${Prefix}${infer Middle}.text` ? Middle : never;

/** An idea as it is read out. */
export function narratedIdea({ name, text }: Idea): BuiltIn {
  return { id: "wildpath-narrated-idea", args: { name, text } };
}

/** The command that the Director would have typed. */
export function commandForIdea({ becomes }: IdeaList, idea: Idea): CommandOf<"set-premise" | "narrate" | "bring-in"> {
  if (becomes === "premise") return { type: "set-premise", text: narratedIdea(idea) };
  if (becomes === "narration") return { type: "narrate", text: narratedIdea(idea) };
  return { type: "bring-in", kind: becomes, ...idea };
}

/** The id of the idea that a name is, or that a narration tells. */
export function ideaIn(told: Text | null): MessageId | undefined {
  if (!told || isAuthored(told)) return undefined;
  const name = told.id === "wildpath-narrated-idea" && told.args?.name;
  return typeof name === "object" ? ideaIn(name) : told.id;
}

/** By voice the victor says it aloud, and taps the nearest of these for the record. */
export const FATES = ["killed", "routed", "talked-round", "captured", "broken", "overcome"] as const;

const PARTS: Omit<IdeaList, "ideas">[] = [
  { key: "premise", label: "wildpath-ideas-premises", becomes: "premise" },
  { key: "place", label: "wildpath-ideas-places", becomes: "narration" },
  { key: "villain", label: "wildpath-ideas-villains", becomes: "npc" },
  { key: "helper", label: "wildpath-ideas-helpers", becomes: "npc" },
  { key: "challenge", label: "wildpath-ideas-challenges", becomes: "challenge" },
  { key: "prop", label: "wildpath-ideas-props", becomes: "prop" },
  { key: "twist", label: "wildpath-ideas-twists", becomes: "narration", comesLater: true },
  { key: "ending", label: "wildpath-ideas-endings", becomes: "narration", comesLater: true },
];

export const IDEA_SETS: IdeaSet[] = WRITTEN_SETS.map(({ cues, ideas }) => ({
  cues,
  lists: PARTS.map((list) => ({
    ...list,
    ideas: ideas.flatMap(({ part, name, text, abilities }) =>
      part === list.key ? { name, text, abilities: [...abilities] } : [],
    ),
  })),
}));
