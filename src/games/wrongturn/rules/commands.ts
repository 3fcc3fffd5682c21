import type { SeatId } from "../../../engine/world.ts";
import type { Call } from "./audience-state.ts";
import type { Decision, Role } from "./state.ts";

/** `moment` is the one that a button or form was made for. A typed command has none, and means now. */
export type Command = { moment?: number } & (
  | { type: "join"; role?: Role }
  | { type: "portrait"; emoji: string }
  | { type: "begin" }
  | { type: "roll-village" }
  | { type: "add-detail"; text: string }
  /** A button names the repeat by its moment, and a typed command by its name. */
  | { type: "change-need"; repeat: number | string; instead?: string }
  /** A blank `shopkeeper` removes that name. Left out, it stays as it is. */
  | { type: "words"; words: string[]; shopkeeper?: string }
  /** A computer player's words, which the rules choose. */
  | { type: "shop-words" }
  | { type: "numbers"; cards: string }
  | { type: "visit"; npc: SeatId; need?: string; detail?: string }
  | { type: "redraw" }
  | { type: "pitch" }
  | { type: "clue"; clue: number }
  | { type: "offer"; text: string; shopkeeper?: string; chatLine?: string }
  | { type: "guess"; word?: string }
  | { type: "close-enough" }
  | { type: "choose"; choice: Decision }
  /** What is left out stays as it was, and a blank `word` takes the guess back. */
  | { type: "bet"; word?: string; call?: Call }
  | { type: "vote"; npc: SeatId }
  | { type: "audience"; open: boolean }
  /** Gives up a seat in the lobby, for the audience. */
  | { type: "watch" }
  | { type: "turn-card" }
  /** Turns every card that is left. */
  | { type: "reveal" }
);

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export function isLate(command: Command, moment: number): boolean {
  return command.moment !== undefined && command.moment !== moment;
}
