import type { Picture } from "../../../../engine/faces.ts";
import type { BuiltIn, Text } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Growth, Prepared } from "./campaign-state.ts";
import type { Count } from "./events.ts";
import type { FollowUp, State } from "./state.ts";

export interface Setup {
  dice: State["dice"];
  premise?: string;
}

/** Something in the game: its id, from a button or menu, or its name as someone typed it. */
export type Named = number | string;

/** What a person typed, or words that are written already: a computer player's line, or an adventure's. */
export type Wording = string | Text;

/** An open action: its id, from a button, or its actor's name. With neither, the rules choose. */
export interface WhichAction {
  action?: number;
  actor?: string;
}

/** A stored picture, and its description as typed. */
export interface Upload extends Omit<Picture, "alt"> {
  description?: string;
}

interface Complicate {
  success?: number;
  ability?: string;
  item?: Named;
  text?: Wording;
}

interface Spend {
  asset?: Named;
  text?: Wording;
}

export interface NewCharacter {
  name: Wording;
  abilities: string[];
  item?: string;
  description?: Wording;
  /** The face that they would like. */
  emoji?: string;
  /** What else a saved character has. */
  keeps?: { origin: string; emoji?: string; picture: Picture | null; growth: Growth };
}

/** What anyone may try, with or without a standing character. */
type SeatCommand =
  | ({ type: "join" } & NewCharacter)
  /** One of the adventure's characters, by its `index` in the view. */
  | { type: "join-ready-made"; index: number }
  /** Answers the adventure's question. */
  | { type: "answer"; text: string }
  | { type: "return"; character: number }
  | { type: "come-back" }
  | { type: "whisper"; to: Named; text: string }
  | { type: "set-whispers"; on: boolean }
  | { type: "read-whispers" }
  | { type: "save" }
  /** With no action named, it passes on all that await the seat, or on those no newer than the action `upTo`. */
  | ({ type: "pass"; upTo?: number } & WhichAction)
  | { type: "pass-round"; on: boolean }
  | { type: "done" }
  | { type: "decline"; success?: number }
  | { type: "watch"; on: boolean }
  | { type: "guard"; on: boolean }
  | { type: "portrait"; emoji?: string; picture?: Upload; target?: Named }
  | { type: "word-reaction"; action: number; text: Wording }
  | { type: "tell-fate"; target?: Named; text?: Wording; ally?: boolean };

export type CharacterCommand =
  | { type: "roll" }
  | { type: "act"; text?: Wording; target?: Named; using?: Named; plan?: FollowUp; last?: boolean }
  | ({ type: "react"; text?: Wording; using?: Named } & WhichAction)
  | { type: "say"; text: Wording }
  | ({ type: "complicate"; using?: Named } & Complicate)
  | { type: "gain-asset"; success?: number; name?: Wording; using?: Named }
  | { type: "take"; success?: number }
  | { type: "give"; item: Named; to: Named }
  | ({ type: "twist" } & WhichAction & Spend)
  | ({ type: "block"; blow?: number } & Spend)
  | ({ type: "free"; target?: Named; ability?: string } & Spend)
  | { type: "ask"; asset?: Named; text?: string }
  | { type: "accept-defeat"; blow?: number };

export type DirectorCommand =
  | { type: "begin" }
  | { type: "next-round" }
  | { type: "roll-rest" }
  | { type: "resolve"; id?: number; actor?: string }
  /** `line` is a place among the figure's `acts` in the adventure, or for a reaction its `reacts`. Any `text` follows it. */
  | { type: "npc-act"; npc: Named; line?: number; text?: Wording; target?: Named; plan?: FollowUp; last?: boolean }
  | ({ type: "npc-react"; npc?: Named; line?: number; text?: Wording } & WhichAction)
  /** Tells one of a figure's `acts` as narration, free. A challenge cannot act, so this is how its lines are used. */
  | { type: "narrate-line"; npc: Named; line: number; target?: Named }
  /** To where this goal leads. With none named, the one that was overcome, or else the first. */
  | { type: "next-scene"; goal?: Named }
  /** A button says how many had been `told` when it was drawn, so that a second press tells no more. */
  | { type: "tell-omen"; told?: number }
  /** Tells the secrets that the players have earned, or else the next one. */
  | { type: "tell-secret"; target: Named; told?: number }
  | { type: "recall-answer"; seat: SeatId }
  /** Asks about the success that had no secret to show. */
  | { type: "ask-about-success"; text: Wording }
  | ({ type: "npc-complicate"; npc?: Named } & Complicate)
  | {
      type: "bring-in";
      kind: "npc" | "challenge" | "prop";
      name: Wording;
      abilities: string[];
      holder?: Named;
      text?: Wording;
    }
  | { type: "narrate"; text: Wording; npc?: Named; picture?: Upload }
  | {
      type: "prepare";
      kind: Prepared["kind"];
      /** The id of what it changes. */
      edits?: number;
      name?: Wording;
      abilities?: string[];
      text?: Wording;
      notes?: string;
      picture?: Upload | null;
    }
  | { type: "enter"; item: Named }
  | { type: "discard"; item: Named }
  | { type: "rest" }
  | { type: "set-premise"; text: BuiltIn }
  | { type: "rule-growth"; allow: boolean; character?: number }
  | { type: "grant"; target: Named; ability: string }
  | { type: "move-item"; item: Named; to?: Named }
  | { type: "remove"; target: Named }
  | { type: "restore"; target: Named }
  | { type: "rule"; allow: boolean; request?: number }
  | { type: "overrule"; what: Count; by: number; target?: Named };

/** A button gives the `moment` of the round that it was drawn in, so that it never lands on a later one. */
export type Command = (SeatCommand | CharacterCommand | DirectorCommand) & { moment?: number };
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
