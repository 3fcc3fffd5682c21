import type { Refusal } from "../engine/outcome.ts";
import type { Model, SeatId } from "../engine/world.ts";
import type { Meta } from "./meta.ts";

export type HostAction =
  | "chat"
  | "drop"
  | "replace"
  | "withdraw"
  | "seats"
  | "give-host"
  | "object"
  | "pace"
  | "resume"
  | "undo"
  | "computer"
  | "adjourn"
  | "sit-out"
  | "language"
  | "hurry"
  | "title"
  | "share";

export type TableReason =
  /** The game's own rules refused. */
  | { why: "game"; reason: Model["reason"] }
  | { why: "host-only"; action: HostAction }
  | { why: "cannot-undo"; floor: Meta["undo"]["floor"] }
  | { why: "claim-under-way"; seat: SeatId; due: number }
  | { why: "too-soon-to-hurry"; from: number }
  | { why: "text-too-long" | "title-too-long"; length: number }
  | {
      why:
        | "not-a-player"
        | "name-another"
        | "seat-kept"
        | "already-host"
        | "is-computer"
        | "not-for-computer"
        | "last-person";
      seat: SeatId;
    }
  | {
      why:
        | "over"
        | "not-playing"
        | "did-not-play"
        | "nothing-to-leave"
        | "press-counted"
        | "paused"
        | "paused-by-xcard"
        | "already-paused"
        | "not-paused"
        | "adjourned"
        | "not-begun"
        | "lobby-closed"
        | "no-person"
        | "kept-for-players"
        | "nothing-to-hurry"
        | "nobody-sits-out"
        | "earlier-pause"
        | "invitation-closed"
        | "claim-settled"
        | "undo-late"
        | "may-not-end"
        | "no-text"
        | "not-over"
        | "epilogue-full"
        | "chat-too-late"
        | "not-a-players-line";
    };

export type TableRefusal = Refusal<TableReason>;
