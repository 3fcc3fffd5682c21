import type { SeatId } from "../../../engine/world.ts";
import type { Decision, Entry, Role } from "./state.ts";

export type WordFault = "spaces" | "no-letters" | "too-long";

/** What is wrong with the Mayor's numbers. */
type NumbersFault =
  | { why: "not-a-number"; typed: string; wanted: number }
  | { why: "card-count"; given: number; wanted: number }
  | { why: "card-too-big"; typed: string; limit: number }
  | { why: "card-sum"; sum: number };

type WithoutData =
  | "over"
  | "moment-passed"
  | "not-begun"
  | "already-begun"
  | "not-dealt"
  | "already-dealt"
  | "too-late-to-join"
  | "table-full"
  | "roles-fixed"
  | "host-only"
  | "visits-started"
  | "too-many-details"
  | "empty-text"
  | "text-too-long"
  | "adventurer-has-no-words"
  | "word-count"
  | "bot-writes-numbers"
  | "no-visit"
  | "all-visited"
  | "not-visited-yet"
  | "already-guessed"
  | "no-wrong-guess"
  | "already-close"
  | "npc-only"
  | "not-yours-to-reveal"
  | "reveal-started"
  | "voice-only"
  | "only-computers"
  | "already-redrawn"
  | "too-late-to-redraw"
  | "shopkeeper-too-long"
  | "shopkeeper-unreadable"
  | "not-an-emoji"
  | "no-repeats"
  | "audience-closed"
  | "audience-full"
  | "audience-host-only"
  | "adventurer-cannot-bet"
  | "seller-cannot-bet"
  | "nothing-to-bet-on"
  | "bets-closed"
  | "empty-bet"
  | "no-such-pitch"
  | "own-pitch";

export type Reason =
  | { [Why in WithoutData]: { why: Why } }[WithoutData]
  | NumbersFault
  | { why: "not-playing"; canJoin: boolean }
  | { why: "role-taken"; role: Role; holder: SeatId }
  | { why: "too-few-players"; seated: number }
  | { why: "adventurer-only"; adventurer: SeatId | null }
  | { why: "mayor-only"; mayor: SeatId | null; chore: "village" | "numbers" }
  | { why: "unknown-need"; meant?: Entry; needs: Entry[] }
  | { why: "not-a-repeat"; need: Entry }
  | { why: "need-not-in-table"; meant?: Entry; examples: Entry[] }
  | { why: "bad-word"; typed: string; fault: WordFault }
  | { why: "shopkeeper-taken"; seat: SeatId }
  | { why: "face-taken"; seat: SeatId }
  | { why: "bad-guess"; fault: WordFault }
  | { why: "visit-open"; npc: SeatId }
  | { why: "scene-not-yours"; npc: SeatId }
  | { why: "cannot-visit"; visited: boolean; unvisited: SeatId[] }
  | { why: "already-chosen"; choice: Decision }
  | { why: "visits-left"; unvisited: SeatId[] }
  | { why: "no-such-seat"; seat: SeatId }
  | { why: "has-a-seat"; seat: SeatId }
  | { why: "own-seat-only"; seat: SeatId }
  | { why: "knows-a-secret"; seat: SeatId };
