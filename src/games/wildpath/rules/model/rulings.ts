import type { SeatId } from "../../../../engine/world.ts";
import type { Payment } from "./events.ts";
import type { Reason, Verdict } from "./refusals.ts";
import { type Character, type Figure, type FollowUp, LIMITS } from "./state.ts";

export type Forbiddable =
  "beginning" | "joining-late" | "starting-item" | "restoring-character" | "gaining-asset" | "removing-complication";

/** What a variant says about one state. Views show the answers, so they go by public facts alone. */
export interface Rulings {
  /**
   * The players are rivals for one evening. So there is no rest and no sequel, leaving counts as a defeat, whoever
   * sits out stays on stage, the table hears who whispered to whom, and computers play on for the fallen to watch.
   */
  isContest: boolean;
  computerMayDirect: boolean;
  limits: { fewestCharacters: number; assets: number };
  /** The follow-ups that the variant adds, each with its check of the target. `onFollowUp` makes them. */
  followUps: Record<FollowUp, (target: Figure | undefined) => Verdict>;
  /** Neither of these two binds the Director's overrules. */
  forbids(what: Forbiddable): Verdict;
  checkMayComplicate(target: Figure): Verdict;
  /** Whether a host may drop this player, replace them or sit them out. */
  checkMayUnseat(host: SeatId, seat: SeatId, how: "drop" | "replace" | "sit-out"): Verdict;
  checkMayTakeOver(from: SeatId, to: SeatId): Verdict;
  /** What to tell someone who has no character, if not the usual. */
  whyNoCharacter(seat: SeatId): Reason | undefined;
}

/** What a variant, or an adventure, adds to one move. */
export interface Hooks {
  /** Before round 1. */
  onBegin?(): void;
  onRoundStart?(round: number): void;
  /** It may end the game. */
  onRoundEnd?(round: number): void;
  /** Wildpath has found the success, and taken the payment. */
  onFollowUp?(name: FollowUp, actor: Character, target: Figure, paid: Payment | null): void;
  /** A complication has landed, and its target still stands. `by` is undefined for an overrule. */
  onComplication?(target: Figure, by: Figure | undefined): void;
  onDefeat?(loser: Figure, victor: Figure | undefined): void;
  /** An action has succeeded, and nothing has yet followed from it. */
  onSuccess?(actor: Figure, target: Figure | undefined, plan: FollowUp | null): void;
  /** A challenge has been cleared, or a prop taken. */
  onClearOrTake?(figure: Figure): void;
  /** Called during a round, after a move and after each thing that follows from it. */
  endIfWon?(): void;
  /** Called once, when all that follows from a move is done. */
  afterMove?(): void;
}

const nothing = () => undefined;

/** Wildpath itself. */
export const STANDARD_RULINGS: Rulings = {
  isContest: false,
  computerMayDirect: false,
  limits: { fewestCharacters: 1, assets: LIMITS.assets },
  followUps: {},
  forbids: nothing,
  checkMayComplicate: nothing,
  checkMayUnseat: nothing,
  checkMayTakeOver: nothing,
  whyNoCharacter: nothing,
};
