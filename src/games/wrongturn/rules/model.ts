import type * as engine from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Event, Secret } from "./events.ts";
import type { Reason } from "./reasons.ts";
import type { Decision, Role, Setup, State } from "./state.ts";
import type { PublicView, SeatView } from "./views.ts";

/** `at` is the moment that a button or form was made for. A typed command has none, and means now. */
export type Command = { at?: number } & (
  | { type: "join"; role?: Role }
  | { type: "begin" }
  | { type: "roll-village" }
  | { type: "add-detail"; text: string }
  /** A button names the repeat by its moment, and a typed command by its name. */
  | { type: "change-need"; repeat: number | string; instead?: string }
  | { type: "words"; words: string[] }
  | { type: "numbers"; cards: string }
  | { type: "visit"; npc: SeatId; need?: string; detail?: string }
  | { type: "offer"; text: string }
  | { type: "guess"; word?: string }
  | { type: "close-enough" }
  | { type: "choose"; choice: Decision }
  | { type: "reveal" }
);

export type CommandOf<Type extends Command["type"]> = Extract<Command, { type: Type }>;

export interface Wrongturn {
  setup: Setup;
  state: State;
  command: Command;
  event: Event;
  secret: Secret;
  reason: Reason;
  publicView: PublicView;
  seatView: SeatView;
}

export type Move = engine.Move<Wrongturn>;
export type Outcome = engine.Outcome<Wrongturn>;
export type Refusal = engine.Refusal<Reason>;
export type Whisper = engine.Whisper<Secret>;

export function moved(state: State, events: Event[], seal: Move["seal"] = null, whispers: Whisper[] = []): Move {
  return { state, events, whispers, seal };
}

/** The answer to someone who asked for what is already so. */
export function unchanged(state: State, seat: SeatId, secret: Secret): Move {
  return moved(state, [], null, [{ seat, via: "answer", secret }]);
}

export function isLate(command: Pick<Command, "at">, moment: number): boolean {
  return command.at !== undefined && command.at !== moment;
}
