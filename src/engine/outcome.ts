import type { Model, SeatId } from "./world.ts";

export interface Refusal<Reason> {
  refused: Reason;
  /** The moment has passed, so the refusal comes with the current controls. */
  late: boolean;
}

export function refuse<const Reason>(reason: Reason): Refusal<Reason> {
  return { refused: reason, late: false };
}

export function refuseLate<const Reason>(reason: Reason): Refusal<Reason> {
  return { refused: reason, late: true };
}

export function isRefusal<T>(value: T): value is Extract<T, Refusal<unknown>> {
  return typeof value === "object" && value !== null && "refused" in value;
}

/**
 * How a secret reaches its seat. If that seat is not the actor's, all but `command-only` go by DM.
 * - `reply`: as the first response, ahead of anything public.
 * - `follow-up`: after the public move.
 * - `command-only`: the same, but only for a typed command, since a form or button had already said it.
 * - `dm`: by DM, even to the actor. If the DM is refused the table hears of that, so use it only when everyone knows
 *   that this seat has just been told something.
 */
export type Delivery = "reply" | "follow-up" | "command-only" | "dm";

export interface SecretFor<Secret> {
  seat: SeatId;
  via: Delivery;
  secret: Secret;
}

/** A character that this seat's person keeps from game to game. `key` tells it from their others. */
export interface KeptCharacter {
  seat: SeatId;
  key: string;
  character: unknown;
}

export const UNDO_BARRIERS = ["roll", "draw", "secret", "seat", "ending", "erasure", "chapter"] as const;
/** Why a move can never be undone. A change of `seat` is allowed during a pause. */
export type UndoBarrier = (typeof UNDO_BARRIERS)[number];

/** Unless it is `silent`, a move with no events changed nothing: it is not stored, and the actor's secrets are its reply. */
export interface Move<M extends Model> {
  state: M["state"];
  events: M["event"][];
  secrets: SecretFor<M["secret"]>[];
  barrier: UndoBarrier | null;
  /** The exchange of each event that has one, by its place in `events`. An exchange is named by a moment. */
  exchanges?: Record<number, number>;
  /** The game has checked `world.pause`, and allows it. */
  inPause?: true;
  /** It has no events, and its state is stored all the same: with no step, no post, and nothing for undo to find. */
  silent?: true;
  savedCharacters?: KeptCharacter[];
}

export type Outcome<M extends Model> = Move<M> | Refusal<M["reason"]>;
