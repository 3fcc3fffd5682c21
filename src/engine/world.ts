import type { Adventure } from "./adventure.ts";
import type { MessageId } from "./message-ids.ts";
import type { Authored } from "./text.ts";

/**
 * One person in one game, for good: whoever leaves and comes back has the same id, and a replacement has their own.
 * So a game can remember who has seen what, and old events go on naming the right person.
 */
export type SeatId = string;

export const PACES = ["live", "voice", "post"] as const;
export type Pace = (typeof PACES)[number];

export const PAUSE_REASONS = ["asked", "xcard", "deserted", "adjourned"] as const;
type PauseReason = (typeof PAUSE_REASONS)[number];

export const SAVED_CHARACTER_LIMIT = 25;

export interface Actor {
  seat: SeatId;
  /** The host, or a moderator, who may do all that the host can. */
  host: boolean;
}

/** All that a rule may know beyond its state. */
export interface World {
  /** No other game has had it. */
  gameId: number;
  now: number;
  pace: Pace;
  randomInt(below: number): number;
  /** A number never given before in this game, undo or no undo. Buttons carry it to name a visit, round or action. */
  nextMoment(): number;
  /** The entries that this server added to one of the game's lists. */
  serverList(key: string): Authored[];
  /** How a built-in name reads in each language, the table's first, for comparing with a name that was typed. */
  spellings(id: MessageId): string[];
  /** A computer plays this seat, as its own or for someone who has gone. */
  isComputer(seat: SeatId): boolean;
  pause: PauseReason | null;
  /** The adventure that this game was started with. What has not been reached is the Director's secret. */
  adventure?: Adventure;
  /** Whether this seat's person has a character saved under this key, or room for one more. */
  maySaveCharacter(seat: SeatId, key: string): boolean;
}

/** Every game's first phase is named "lobby", and its last "over". */
export interface GameState {
  phase: { name: string };
}

/** The types of one game, bundled so that the contract takes a single parameter. */
export interface Model {
  setup: unknown;
  state: GameState;
  command: unknown;
  /** Public data, complete enough to be told without the state: in a retry, or in the recap. */
  event: unknown;
  /** What one seat is told in private. */
  secret: unknown;
  /** Why a command is refused, with whatever the explanation needs. */
  reason: { why: string };
  publicView: unknown;
  seatView: unknown;
}
