import type { Refusal } from "../../../engine/outcome.ts";
import type { Typed } from "../../../engine/text.ts";
import type { Ability } from "./state.ts";

export type PlainReason =
  // Who and when
  | "not-playing"
  | "only-watching"
  | "director-only"
  | "director-has-no-character"
  | "no-character"
  | "out-for-good"
  | "in-the-wings"
  | "not-begun"
  | "already-begun"
  | "still-rolling"
  | "all-rolled"
  | "round-over"
  | "question-over"
  | "game-over"
  | "something-open"
  | "no-characters"
  | "too-few-convicts"
  | "asylum-only"
  // Seats
  | "table-full"
  | "boat-has-left"
  | "two-abilities"
  | "same-ability"
  | "no-item-in-asylum"
  | "no-second-item"
  | "has-character"
  | "chair-empty"
  | "not-seated"
  | "rival"
  | "barred"
  | "nothing-to-hand-over"
  // Words and the cast
  | "no-name"
  | "no-text"
  | "cast-full"
  | "gone"
  // Paying
  | "no-action-left"
  | "no-reaction-left"
  | "no-difficulties"
  | "no-npc"
  // Actions
  | "own-target"
  | "nothing-open"
  | "which-action"
  | "action-over"
  | "own-action"
  | "not-awaited"
  | "held-up"
  | "not-your-words"
  // Follow-ups and assets
  | "needs-target"
  | "steal-from-character"
  | "npc-follow-up"
  | "no-success"
  | "offer-over"
  | "which-npc"
  | "nothing-to-take"
  | "one-asset-a-round"
  | "no-assets"
  | "every-asset-asked"
  | "no-request"
  | "request-over"
  | "blow-first"
  | "no-blow"
  | "blow-over"
  | "no-fate-to-tell"
  // The Director's overrules, and Asylum
  | "overrule-range"
  | "overrule-whom"
  | "already-zero"
  | "no-defeat-in-lobby"
  | "defeat-is-final"
  | "no-pieces"
  | "targeted"
  | "own-gift"
  | "boat-in-the-past";

/** Reasons that are about one thing, which the refusal names. */
export type NamedReason =
  | "unknown-name"
  | "unknown-ability"
  | "unknown-asset"
  | "name-taken"
  | "name-of-fallen"
  | "has-fallen"
  | "still-standing"
  | "player-moved-on"
  | "not-an-npc"
  | "not-a-character"
  | "not-an-item"
  | "cannot-hold"
  | "hands-full"
  | "not-yours"
  | "not-theirs"
  | "already-there"
  | "item-targeted"
  | "item-used"
  | "item-mismatch"
  | "already-acting"
  | "not-acting"
  | "under-blow"
  | "not-your-success"
  | "not-your-blow"
  | "not-rolled"
  | "no-complications";

export type AbilityReason = "lacks-ability" | "has-ability" | "ability-blocked" | "ability-used" | "ability-free";

export type Reason =
  | PlainReason
  | { why: NamedReason; name: Typed | string; nearest?: string }
  | { why: AbilityReason; name: Typed; ability: Ability }
  | { why: "too-long"; what: "name" | "text"; length: number; limit: number }
  | { why: "assets-full"; name: Typed; limit: number };

export type Refused = Refusal<Reason>;
/** A rule changes its draft and returns nothing, or refuses. */
export type Verdict = Refused | undefined;
