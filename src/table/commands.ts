import type { Face } from "../engine/faces.ts";
import type { Text } from "../engine/text.ts";
import type { GameState, Pace, SeatId } from "../engine/world.ts";
import type { ChatExtra } from "./events.ts";
import type { WindowLength } from "./meta.ts";

/** What someone in a seat can ask of a table. A `moment` is that of the button, and a typed command has none. */
type SeatCommand =
  | { type: "open"; setup: unknown; byComputer?: boolean; title?: string; earlier?: GameState }
  | { type: "open-again"; finished: GameState; how?: string }
  /** One of the game's own commands. */
  | { type: "move"; command: unknown }
  | { type: "leave" }
  | { type: "drop"; seat: SeatId }
  | { type: "invite"; from: SeatId; to: SeatId }
  | { type: "take-seat"; moment: number }
  | { type: "refuse-seat"; moment: number }
  | { type: "give-host"; seat: SeatId }
  | { type: "claim-host" }
  | { type: "stay-host"; moment: number }
  | { type: "set-pace"; pace?: Pace; window?: WindowLength }
  /** `join` is the game's command by which the next seat joins. */
  | { type: "add-computer"; join: unknown }
  /** Hands a seat to the computer or, if it has it, back. */
  | { type: "toggle-computer"; seat: SeatId }
  | { type: "sit-out"; seat: SeatId }
  | { type: "adjourn"; summary?: string; title?: string }
  | { type: "set-title"; chapter: number; text: string }
  | { type: "set-language"; language: string }
  | { type: "hurry" }
  | { type: "pause" }
  | { type: "resume"; moment?: number }
  | { type: "xcard" }
  | { type: "undo"; drawnAtStep?: number }
  | { type: "end" }
  | { type: "epilogue"; text: string }
  | { type: "set-chat"; on: boolean }
  /** `character` is who a proxy bot posted it as. */
  | {
      type: "save-line";
      author: SeatId | undefined;
      character?: { name: Text; face: Face };
      text: string;
      messageId: string;
      saidAt: number;
      extras?: ChatExtra[];
    }
  | { type: "remove-line"; author: SeatId; messageId: string };

/** What the bot asks in nobody's name. */
type BotCommand =
  /** Deals with one deadline that fell at or before `through`. */
  | { type: "deadline"; through: number }
  /** Those that one step started, since its message was late, or else all of them. */
  | { type: "restart-clocks"; ofStep?: number; claim: boolean }
  /** Changes nothing, and draws the board in place, at the foot of the channel, or under the overview. */
  | { type: "show"; as: "edit" | "board" | "overview" }
  /** Ends an abandoned lobby, for another game to start. */
  | { type: "give-way" }
  /** Its channel has been deleted, so nobody can play or end it. */
  | { type: "channel-deleted" }
  /** No computer player has anything to do until this time or, without one, until something happens. */
  | { type: "computers-idle"; until?: number }
  | { type: "dm-refused"; seat: SeatId }
  | { type: "erase"; author: string };

export type Command = SeatCommand | BotCommand;
export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;
