import type { Authored, Text } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Bet } from "./audience-state.ts";
import { betOf } from "./bets.ts";
import {
  cardOf,
  holderOf,
  isScenePlayed,
  npcsOf,
  offeredBy,
  openVisit,
  roleOf,
  seatsOf,
  unvisited,
  visitsStarted,
} from "./cast.ts";
import { eveningOf } from "./evening.ts";
import type { Secret } from "./events.ts";
import { numbersAwaited, wordsAwaited } from "./hat.ts";
import { bestPitches } from "./honours.ts";
import type { Refusal } from "./model.ts";
import { repeatsIn, shoppingList } from "./needs.ts";
import type { RetiredPitch } from "./retired.ts";
import { revealSoFar } from "./reveal.ts";
import type {
  Decision,
  Entry,
  Guess,
  Need,
  Player,
  Result,
  Reveal,
  Role,
  Setup,
  ShownShop,
  State,
  Village,
  Visit,
  Visits,
  Word,
} from "./state.ts";
import { heldSecret } from "./visits.ts";

export interface PublicVisit {
  /** Whoever played the scene. */
  npc: SeatId;
  /** Whoever last held the card that the scene was played with. */
  cardHolder: SeatId;
  need: Entry;
  detail: Authored | null;
  shop: ShownShop | null;
  pitch: RetiredPitch | null;
  /** The id of a shop's goods names its word, so they are left out until that is shown. */
  offer: Text | null;
  /** W15: the word is public once the guess is settled, and not before. */
  settled: { guess: Guess; word: Word } | null;
  choice: Decision | null;
  /** It has an offer, a guess or a choice. */
  played: boolean;
}

interface Cast {
  setup: Setup;
  players: Player[];
  former: Player[];
  faces: State["faces"];
  shopkeepers: State["shopkeepers"];
  evening: State["evening"];
  audienceOpen: boolean;
}

interface InVillage extends Cast {
  moment: number;
  village: Village;
  needs: Need[];
  /** Until the first visit, the village may be rolled again and the repeats changed. */
  settingUp: boolean;
  repeats: Need[];
}

export interface LobbyView extends Cast {
  phase: "lobby";
  moment: number;
}

export interface HatView extends InVillage {
  phase: "hat";
  wordsAwaited: SeatId[];
  numbersAwaited: boolean;
}

export interface VisitsView extends InVillage {
  phase: "visits";
  /** The last person to be the Adventurer, who may have left. */
  adventurer: SeatId;
  stage:
    | { is: "choosing" | "ready" | "no-adventurer" }
    | { is: "visiting"; visit: PublicVisit }
    | { is: "revealing"; reveal: Reveal };
  /** How many cards were dealt. */
  cards: number;
  visits: PublicVisit[];
  unvisited: SeatId[];
  /** NPCs who can still rule a wrong guess close enough. */
  canRuleClose: SeatId[];
}

interface OverView extends Cast {
  phase: "over";
  /** A game that was ended early has none. */
  result: Result | null;
  bestPitches: SeatId[];
  /** An onlooker has played along. */
  watched: boolean;
}

export type PublicView = LobbyView | HatView | VisitsView | OverView;

/** `bet` is their own on the present visit, or why they can have none. */
export type SeatView = PublicView & { role: Role | null; secrets: Secret[]; bet: Bet | Refusal };

function publicVisit(phase: Visits, visit: Visit): PublicVisit {
  const { npc, need, detail, shop = null, pitch = null, offer, guess, word, choice } = visit;
  return {
    npc,
    cardHolder: cardOf(phase, npc).seat,
    need,
    detail,
    shop,
    pitch,
    offer: shop && !guess && offeredBy(offer) === "computer" ? null : offer,
    settled: guess && { guess, word },
    choice,
    played: isScenePlayed(visit),
  };
}

function stageOf(state: State, phase: Visits): VisitsView["stage"] {
  if (phase.turned > 0) return { is: "revealing", reveal: revealSoFar(state, phase) };
  if (!holderOf(state, "adventurer")) return { is: "no-adventurer" };
  const open = openVisit(phase);
  if (open) return { is: "visiting", visit: publicVisit(phase, open) };
  return { is: unvisited(state).length > 0 ? "choosing" : "ready" };
}

/** W10, W13: holds no card that is face down, and no word that is still to be guessed. */
export function publicView(state: State): PublicView {
  const { phase, setup, players, former, faces, shopkeepers } = state;
  const cast: Cast = {
    setup,
    players,
    former,
    faces,
    shopkeepers,
    evening: eveningOf(state, seatsOf(state)),
    audienceOpen: !state.audienceClosed,
  };
  if (phase.name === "lobby") return { ...cast, phase: "lobby", moment: phase.moment };
  if (phase.name === "over") {
    const watched = state.audience.onlookers.length > 0;
    return { ...cast, phase: "over", result: phase.result, bestPitches: bestPitches(state), watched };
  }

  const { moment, village } = phase;
  const needs = shoppingList(state);
  const settingUp = !visitsStarted(state);
  const common = { ...cast, moment, village, needs, settingUp, repeats: settingUp ? repeatsIn(needs) : [] };
  if (phase.name === "hat") {
    const awaited = { wordsAwaited: wordsAwaited(state, phase), numbersAwaited: numbersAwaited(state, phase) };
    return { ...common, ...awaited, phase: "hat" };
  }
  const visits = phase.visits.map((visit) => publicVisit(phase, visit));
  const missed = visits.filter((visit) => visit.settled?.guess.verdict === "wrong");
  return {
    ...common,
    phase: "visits",
    adventurer: phase.adventurer,
    stage: stageOf(state, phase),
    cards: phase.cards.length,
    visits,
    unvisited: unvisited(state),
    canRuleClose: missed.map((visit) => visit.cardHolder).filter((npc) => roleOf(state, npc)),
  };
}

/** W6, W10, W13. */
function secretsOf(state: State, seat: SeatId): Secret[] {
  const { phase } = state;
  if (!npcsOf(state).includes(seat)) return [];
  if (phase.name === "hat") {
    const own = phase.words.filter((sent) => sent.seat === seat);
    const words = own.map((sent): Secret => ({ type: "words", words: sent.words }));
    const { numbers } = phase;
    return numbers && seat === holderOf(state, "mayor") ? [...words, { type: "numbers", numbers }] : words;
  }
  return phase.name === "visits" ? [heldSecret(phase, seat)] : [];
}

export function seatView(state: State, seat: SeatId): SeatView {
  return { ...publicView(state), role: roleOf(state, seat), secrets: secretsOf(state, seat), bet: betOf(state, seat) };
}
