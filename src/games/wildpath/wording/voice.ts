import { type Markup, md } from "../../../ui/markup.ts";
import { ASYLUM_VOICE } from "../asylum/voice.ts";
import type { Setting } from "../rules/state.ts";

/** What differs between settings when the rules do not. */
export interface Voice {
  title: string;
  colour: number;
  invitation: Markup;
  opening: Markup;
  stopped: Markup;
  castHeading: string;
  fallenHeading: string;
  /** Who gets the credit when a character falls to nobody. */
  nobody: string | null;
}

const WILDPATH_VOICE: Voice = {
  title: "Wildpath",
  colour: 0x3f9b6b,
  invitation: md`A story told together. The dice never say whether you can do a thing: they say how often you get to take the story over, and how often you can stop someone else.`,
  opening: md`The path runs off the edge of the map, and the story starts there.`,
  stopped: md`The tale is told. What became of everyone is yours to say.`,
  castHeading: "The cast",
  fallenHeading: "Out of the story",
  nobody: null,
};

export const VOICES: Record<Setting, Voice> = { wildpath: WILDPATH_VOICE, asylum: ASYLUM_VOICE };
