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
 * How a whisper travels.
 * - `answer`: to the actor, as the first response, ahead of anything public.
 * - `aside`: to the actor, and only when they typed the command. For what a form or button had already told them.
 * - `note`: to the actor after the move, and to anyone else by DM. If that fails, the table hears nothing.
 * - `dm`: by DM, even to the actor. If that fails, the table points them to their button, so use it only when
 *   everyone knows that this seat has just been told something.
 */
export type Route = "answer" | "aside" | "note" | "dm";

export interface Whisper<Secret> {
  seat: SeatId;
  via: Route;
  secret: Secret;
}

export const SEALS = ["roll", "draw", "secret", "seat", "ending", "erasure"] as const;
/** Why a move can never be undone. A move sealed as `seat` is also the only kind allowed during a pause. */
export type Seal = (typeof SEALS)[number];

/** A move with no events changed nothing: it is not stored, and the actor's whispers are its answer. */
export interface Move<M extends Model> {
  state: M["state"];
  events: M["event"][];
  whispers: Whisper<M["secret"]>[];
  seal: Seal | null;
}

export type Outcome<M extends Model> = Move<M> | Refusal<M["reason"]>;
