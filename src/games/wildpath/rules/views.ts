import type { SeatId } from "../../../engine/world.ts";
import { piecesHeld } from "../asylum/rules/amulet.ts";
import { actorOf } from "./actions.ts";
import { awaitedBy, waitsForBlow, waitsForOlder, yetToFinish, yetToRoll } from "./awaiting.ts";
import { characterOf, characters, directs, figureWith, playerAt, seatOf } from "./cast.ts";
import { clockKey } from "./clocks.ts";
import { victimOf } from "./complications.ts";
import type { Purse } from "./events.ts";
import { checkMayBringItem, checkMayJoin } from "./joining.ts";
import { whyNoCharacter } from "./moves.ts";
import { checkCanGainAsset, isWorthOffering, type Options, optionsOf } from "./offers.ts";
import { handOf, purseOf } from "./paying.ts";
import type { Reason } from "./reasons.ts";
import {
  type Character,
  type Figure,
  type FollowUp,
  momentOf,
  type Play,
  playOf,
  type Setting,
  type State,
  settingOf,
} from "./state.ts";

// The secrets are the hands, the items used this round, and the pieces. Nothing else in a state is hidden.

export interface ActionView {
  id: number;
  actor: Figure;
  target: Figure | undefined;
  plan: FollowUp | null;
  awaiting: SeatId[];
  heldBy: "blow" | "older" | null;
}

export interface OfferView extends Options {
  id: number;
  actor: Figure;
  seat: SeatId;
  target: Figure | undefined;
}

export interface BlowView {
  id: number;
  victim: Character;
}

export interface PlayView {
  name: "playing";
  number: number;
  difficulties: number;
  actions: ActionView[];
  offers: OfferView[];
  blows: BlowView[];
  done: SeatId[];
  unfinished: SeatId[];
  quietClock: string;
}

type PhaseView =
  | Extract<State["phase"], { name: "lobby" | "over" }>
  | { name: "rolling"; number: number; unrolled: SeatId[] }
  | PlayView;

export interface PublicView
  extends Pick<
    State,
    "dice" | "premise" | "director" | "directors" | "players" | "cast" | "wings" | "fallen" | "retired" | "requests"
  > {
  setting: Setting;
  boat: number | null;
  /** What this round's buttons carry. */
  moment: number;
  phase: PhaseView;
  /** Empty unless the dice are open. */
  openPurses: { owner: Character; purse: Purse }[];
}

export interface SeatView {
  table: PublicView;
  role: "director" | "player" | "onlooker";
  /** Their standing character, or the reason why they cannot move as one. */
  self: { character: Character } | { character: null; why: Reason };
  purse: Purse | null;
  canGainAsset: boolean;
  whyCannotJoin: Reason | null;
  mayBringItem: boolean;
  /** Their own pieces, once Asylum has begun. */
  pieces: number | null;
  /** For the Director: who holds each piece. Undefined is the island. */
  amulet: (Figure | undefined)[] | null;
}

function playView(state: State, play: Play): PlayView {
  return {
    name: "playing",
    number: play.number,
    difficulties: play.difficulties,
    actions: play.actions.map((action) => ({
      id: action.id,
      actor: actorOf(state, action),
      target: figureWith(state, action.target),
      plan: action.plan,
      awaiting: awaitedBy(state, action),
      heldBy: waitsForBlow(state, play, action) ? "blow" : waitsForOlder(play, action) ? "older" : null,
    })),
    offers: play.offers
      .map((offer) => {
        const actor = actorOf(state, offer);
        const target = figureWith(state, offer.target);
        return { id: offer.id, actor, seat: seatOf(state, actor), target, ...optionsOf(state, play, offer) };
      })
      .filter(isWorthOffering),
    blows: play.blows.map((blow) => ({ id: blow.id, victim: victimOf(state, blow) })),
    done: play.done,
    unfinished: yetToFinish(state, play),
    quietClock: clockKey.quiet(play),
  };
}

function phaseView(state: State): PhaseView {
  const { phase } = state;
  if (phase.name === "playing") return playView(state, phase);
  if (phase.name !== "rolling") return phase;
  return { name: "rolling", number: phase.number, unrolled: yetToRoll(state).map((character) => character.seat) };
}

function purseFor(state: State, character: Character): Purse | null {
  const hand = handOf(state, character);
  return hand ? purseOf(state, character, hand) : null;
}

function openPurses(state: State): PublicView["openPurses"] {
  return characters(state).flatMap((owner) => {
    const purse = purseFor(state, owner);
    return purse ? { owner, purse } : [];
  });
}

export function publicView(state: State): PublicView {
  return {
    setting: settingOf(state),
    dice: state.dice,
    premise: state.premise,
    director: state.director,
    directors: state.directors,
    players: state.players,
    cast: state.cast,
    wings: state.wings,
    fallen: state.fallen,
    retired: state.retired,
    requests: state.requests,
    boat: state.island?.boat ?? null,
    moment: momentOf(state),
    phase: phaseView(state),
    openPurses: state.dice === "open" ? openPurses(state) : [],
  };
}

export function seatView(state: State, seat: SeatId): SeatView {
  const role = directs(state, seat) ? "director" : playerAt(state, seat) ? "player" : "onlooker";
  const character = role === "player" ? characterOf(state, seat) : undefined;
  const island = state.phase.name === "lobby" ? null : state.island;
  const play = playOf(state);
  return {
    table: publicView(state),
    role,
    self: character ? { character } : { character: null, why: whyNoCharacter(state, seat) },
    purse: character ? purseFor(state, character) : null,
    canGainAsset: character !== undefined && play !== null && !checkCanGainAsset(state, play, character),
    whyCannotJoin: checkMayJoin(state, seat)?.refused ?? null,
    mayBringItem: !checkMayBringItem(state, seat),
    pieces: island && character ? piecesHeld(island, character) : null,
    amulet: island && role === "director" ? island.pieces.map((holder) => figureWith(state, holder)) : null,
  };
}
