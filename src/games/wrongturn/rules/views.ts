import type { Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import { cardOf, holderOf, npcsOf, openVisit, roleOf, unvisited } from "./cast.ts";
import type { Secret } from "./events.ts";
import { numbersAwaited, wordsAwaited } from "./hat.ts";
import type {
  Decision,
  Entry,
  Guess,
  Need,
  Player,
  Result,
  Role,
  Setup,
  State,
  Village,
  Visit,
  Visits,
  Word,
} from "./state.ts";
import { hasSetOut, repeatsIn, shoppingList } from "./village.ts";
import { heldSecret } from "./visits.ts";

export interface PublicVisit {
  /** Whoever played the scene. */
  npc: SeatId;
  /** Whoever last held this shop's card. */
  keeper: SeatId;
  need: Entry;
  detail: Typed | null;
  offer: Typed | null;
  /** The word is public once the guess is settled, and not before. */
  settled: { guess: Guess; word: Word } | null;
  choice: Decision | null;
}

interface Cast {
  setup: Setup;
  players: Player[];
  former: Player[];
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
  /** The seat's last holder, who is gone when the step is `no-adventurer`. */
  adventurer: SeatId;
  step: { is: "choosing" | "ready" | "no-adventurer" } | { is: "visiting"; visit: PublicVisit };
  visits: PublicVisit[];
  unvisited: SeatId[];
  /** NPCs who can still rule a wrong guess close enough. */
  canForgive: SeatId[];
}

export type PublicView =
  LobbyView | HatView | VisitsView | (Cast & { phase: "revealed"; result: Result }) | (Cast & { phase: "stopped" });

export interface SeatView {
  table: PublicView;
  role: Role | null;
  secrets: Secret[];
}

function publicVisit(state: Visits, { npc, need, detail, offer, guess, word, choice }: Visit): PublicVisit {
  return { npc, keeper: cardOf(state, npc).seat, need, detail, offer, settled: guess && { guess, word }, choice };
}

function stepOf(state: Visits): VisitsView["step"] {
  if (!holderOf(state, "adventurer")) return { is: "no-adventurer" };
  const open = openVisit(state);
  if (open) return { is: "visiting", visit: publicVisit(state, open) };
  return { is: unvisited(state).length > 0 ? "choosing" : "ready" };
}

export function publicView(state: State): PublicView {
  const cast: Cast = { setup: state.setup, players: state.players, former: state.former };
  if (state.phase === "lobby") return { ...cast, phase: "lobby", moment: state.moment };
  if (state.phase === "revealed") return { ...cast, phase: "revealed", result: state.result };
  if (state.phase === "stopped") return { ...cast, phase: "stopped" };

  const { moment, village } = state;
  const needs = shoppingList(state);
  const settingUp = !hasSetOut(state);
  const common = { ...cast, moment, village, needs, settingUp, repeats: settingUp ? repeatsIn(needs) : [] };
  if (state.phase === "hat") {
    return { ...common, phase: "hat", wordsAwaited: wordsAwaited(state), numbersAwaited: numbersAwaited(state) };
  }
  const visits = state.visits.map((visit) => publicVisit(state, visit));
  const misheard = visits.filter((visit) => visit.settled?.guess.verdict === "wrong").map((visit) => visit.keeper);
  return {
    ...common,
    phase: "visits",
    adventurer: state.adventurer,
    step: stepOf(state),
    visits,
    unvisited: unvisited(state),
    canForgive: misheard.filter((npc) => roleOf(state, npc)),
  };
}

function secretsOf(state: State, seat: SeatId): Secret[] {
  if (!npcsOf(state).includes(seat)) return [];
  if (state.phase === "hat") {
    const own = state.words.filter((sent) => sent.seat === seat);
    const words = own.map((sent): Secret => ({ type: "words", words: sent.words }));
    const { numbers } = state;
    return numbers && seat === holderOf(state, "mayor") ? [...words, { type: "numbers", numbers }] : words;
  }
  return state.phase === "visits" ? [heldSecret(state, seat)] : [];
}

export function seatView(state: State, seat: SeatId): SeatView {
  return { table: publicView(state), role: roleOf(state, seat), secrets: secretsOf(state, seat) };
}
