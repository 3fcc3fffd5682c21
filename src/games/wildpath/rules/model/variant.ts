import type { Rules } from "../../../../engine/rules.ts";
import type { Model, SeatId } from "../../../../engine/world.ts";
import { fromFormat1, fromFormat2 } from "../upgrade.ts";
import type { VariantChange } from "./change.ts";
import { type Event, eventSchema, type Payment, type Secret, secretSchema } from "./events.ts";
import type { Wildpath } from "./model.ts";
import type { Verdict } from "./refusals.ts";
import { type Character, type Figure, LIMITS, type State, stateSchema } from "./state.ts";

/** A follow-up that a variant adds. Wildpath finds the success, and takes the payment. */
interface ExtraFollowUp<M extends Model> {
  /** Goes by public facts alone, because the board shows whether it is allowed. */
  checkTarget(target: Figure | undefined): Verdict<M>;
  make(change: VariantChange<M>, actor: Character, target: Figure, paid: Payment | null): void;
}

/** The hooks by which another game changes Wildpath's rules. `M` is that game's types, which extend Wildpath's. */
export interface Variant<M extends Model = Wildpath> {
  stored: Rules<M>["stored"];
  /** These three add the variant's own fields. */
  extendState(lobby: State): M["state"];
  extendEvent(state: M["state"], event: Event): M["event"];
  extendSecret(state: M["state"], seat: SeatId, secret: Secret): M["secret"];

  /** The variant's own commands, by type. */
  directorRules: Record<string, (change: VariantChange<M>, command: never) => Verdict<M>>;
  characterRules: Record<string, (change: VariantChange<M>, character: Character, command: never) => Verdict<M>>;
  /** For anyone at the table, with or without a character, and even after the end. */
  seatRules: Record<string, (change: VariantChange<M>, seat: SeatId, command: never) => Verdict<M>>;
  followUps: Record<string, ExtraFollowUp<M>>;

  limits: { fewestCharacters: number; assets: number };
  tooFewCharacters: M["reason"];
  /** Why nobody may do these, or null if they may. */
  forbids: Record<"lateJoin" | "startingItem" | "restoringCharacter", M["reason"] | null>;
  /** After Begin, a character who leaves or is removed counts as defeated. */
  leavingIsDefeat: boolean;
  /** Whoever sits out stays on stage, and is only away. */
  sittingOutIsAway: boolean;
  /** The table hears who whispered to whom. */
  announcesWhispers: boolean;
  /** A story can have a sequel, and a chapter's end can clear complications. */
  isCampaign: boolean;
  /** The rules bring every game to an end, so a computer can direct it, and computers may play it out for onlookers. */
  endsByItself: boolean;
  /** These three go by public facts alone, and do not bind the Director's overrules. */
  checkMayComplicate(state: M["state"], target: Figure): Verdict<M>;
  checkMayGainAsset(state: M["state"]): Verdict<M>;
  checkMayRemoveComplication(state: M["state"]): Verdict<M>;
  /** Whether a host may drop this player, replace them or sit them out. */
  checkMayUnseat(state: M["state"], host: SeatId, seat: SeatId, how: "drop" | "replace" | "sit-out"): Verdict<M>;
  checkMayTakeOver(state: M["state"], from: SeatId, to: SeatId): Verdict<M>;
  /** What to tell someone who has no character, if not the usual. */
  whyNoCharacter(state: M["state"], seat: SeatId): M["reason"] | null;

  onBegin(change: VariantChange<M>): void;
  onRoundStart(change: VariantChange<M>, round: number): void;
  /** It may end the game. */
  onRoundEnd(change: VariantChange<M>, round: number): void;
  /** A complication has landed, and its target still stands. `by` is undefined for an overrule. */
  onComplication(change: VariantChange<M>, target: Figure, by: Figure | undefined): void;
  onDefeat(change: VariantChange<M>, loser: Figure, victor: Figure | undefined): void;
  /** Called during a round, after a move and after each thing that follows from it. */
  endIfWon(change: VariantChange<M>): void;
  /** Called once, when all that follows from a move is done. */
  afterMove(change: VariantChange<M>): void;
}

const nothing = () => undefined;

/** Wildpath itself. */
export const STANDARD_RULES: Variant = {
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades: [fromFormat1, fromFormat2] },
  extendState: (lobby) => lobby,
  extendEvent: (_state, event) => event,
  extendSecret: (_state, _seat, secret) => secret,
  directorRules: {},
  characterRules: {},
  seatRules: {},
  followUps: {},
  limits: { fewestCharacters: 1, assets: LIMITS.assets },
  tooFewCharacters: { why: "no-characters" },
  forbids: { lateJoin: null, startingItem: null, restoringCharacter: null },
  leavingIsDefeat: false,
  sittingOutIsAway: false,
  announcesWhispers: false,
  isCampaign: true,
  endsByItself: false,
  checkMayComplicate: nothing,
  checkMayGainAsset: nothing,
  checkMayRemoveComplication: nothing,
  checkMayUnseat: nothing,
  checkMayTakeOver: nothing,
  whyNoCharacter: () => null,
  onBegin: nothing,
  onRoundStart: nothing,
  onRoundEnd: nothing,
  onComplication: nothing,
  onDefeat: nothing,
  endIfWon: nothing,
  afterMove: nothing,
};
