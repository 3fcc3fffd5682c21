import type { Adventure } from "../../../engine/adventure.ts";
import type { SeatId } from "../../../engine/world.ts";
import {
  type AdventureView,
  adventureView,
  type QuestionView,
  questionView,
  type ScriptView,
  scriptView,
} from "./adventure/views.ts";
import { unreadBy, whispersOf } from "./campaign/whispers.ts";
import type { Growth, Prepared, Whisper } from "./model/campaign-state.ts";
import { characterOf, characters, directs, figureWith, playerAt, seatOf, whyNoCharacter } from "./model/cast.ts";
import type { Budget } from "./model/events.ts";
import { type Memory, memoryOf } from "./model/memory.ts";
import type { Reason } from "./model/refusals.ts";
import type { Rulings } from "./model/rulings.ts";
import {
  type Action,
  type Character,
  type Figure,
  type FollowUp,
  momentOf,
  type Play,
  playOf,
  type State,
} from "./model/state.ts";
import { checkMayBringItem, checkMayJoin } from "./people/joining.ts";
import { allowable } from "./people/saved-characters.ts";
import { actorOf } from "./round/actions.ts";
import { awaitedBy, waitsForBlow, waitsForOlder, yetToFinish, yetToRoll } from "./round/awaiting.ts";
import { clockKey } from "./round/clocks.ts";
import { victimOf } from "./round/complications.ts";
import { passingSeats } from "./round/passing.ts";
import { budgetOf, handOf } from "./round/paying.ts";
import { allowsAnything, checkCanGainAsset, type Options, optionsOf } from "./round/successes.ts";

// The secrets are the hands, the items used this round, backstage, whispers, who refuses them, who has
// passed for the round, answers in the lobby, and where things are in an adventure. Nothing else in a state is hidden.

export interface ActionView {
  id: number;
  actor: Figure;
  target: Figure | undefined;
  plan: FollowUp | null;
  text: Action["text"];
  awaiting: SeatId[];
  heldBy: "blow" | "older" | null;
}

export interface SuccessView extends Options {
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
  successes: SuccessView[];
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
    | "dice"
    | "premise"
    | "director"
    | "directors"
    | "players"
    | "cast"
    | "arriving"
    | "fallen"
    | "retired"
    | "requests"
    | "thisChapter"
    | "lastChapter"
    | "lastLines"
    | "narratedIdeas"
    | "rewarded"
  > {
  /** Growth from other stories that the Director has yet to rule on, oldest first. */
  growthRequests: { owner: Figure; growth: Growth }[];
  adventure: AdventureView | null;
  memory: Memory;
  isCampaign: boolean;
  announcesWhispers: boolean;
  fewestCharacters: number;
  mayJoinLate: boolean;
  mayRestoreCharacters: boolean;
  mayRemoveComplications: boolean;
  /** The ids of those who can take no complication just now. */
  shielded: number[];
  /** What this round's buttons carry. */
  moment: number;
  phase: PhaseView;
  /** Empty unless the dice are open. */
  openBudgets: { owner: Character; budget: Budget }[];
}

export interface SeatView {
  table: PublicView;
  role: "director" | "player" | "onlooker";
  /** Their standing character, or the reason why they cannot move as one. */
  self: { character: Character } | { character: null; why: Reason };
  budget: Budget | null;
  canGainAsset: boolean;
  /** They have passed for the rest of this round. */
  isPassing: boolean;
  whyCannotJoin: Reason | null;
  mayBringItem: boolean;
  /** Empty for all but the Director. */
  backstage: Prepared[];
  /** Those that they sent or got, oldest first. */
  whispers: Whisper[];
  hasUnreadWhispers: boolean;
  refusesWhispers: boolean;
  /** Null for all but the Director. */
  script: ScriptView | null;
  /** The adventure's question for this player. */
  question: QuestionView | null;
}

function playView(state: State, play: Play, rulings: Rulings): PlayView {
  return {
    name: "playing",
    number: play.number,
    difficulties: play.difficulties,
    actions: play.actions.map((action) => ({
      id: action.id,
      actor: actorOf(state, action),
      target: figureWith(state, action.target),
      plan: action.plan,
      text: action.text,
      awaiting: awaitedBy(state, action),
      heldBy: waitsForBlow(state, play, action) ? "blow" : waitsForOlder(play, action) ? "older" : null,
    })),
    successes: play.successes
      .map((success) => {
        const actor = actorOf(state, success);
        const target = figureWith(state, success.target);
        return {
          id: success.id,
          actor,
          seat: seatOf(state, actor),
          target,
          ...optionsOf(state, play, success, rulings),
        };
      })
      .filter(allowsAnything),
    blows: play.blows.map((blow) => ({ id: blow.id, victim: victimOf(state, blow) })),
    done: play.done,
    unfinished: yetToFinish(state, play),
    quietClock: clockKey.quiet(play),
  };
}

function phaseView(state: State, rulings: Rulings): PhaseView {
  const { phase } = state;
  if (phase.name === "playing") return playView(state, phase, rulings);
  if (phase.name !== "rolling") return phase;
  return { name: "rolling", number: phase.number, unrolled: yetToRoll(state).map((character) => character.seat) };
}

function budgetFor(state: State, character: Character): Budget | null {
  const hand = handOf(state, character);
  return hand ? budgetOf(state, character, hand) : null;
}

/** P6: with open dice, all is public. */
function openBudgets(state: State): PublicView["openBudgets"] {
  return characters(state).flatMap((owner) => {
    const budget = budgetFor(state, owner);
    return budget ? { owner, budget } : [];
  });
}

export function publicView(state: State, rulings: Rulings): PublicView {
  return {
    dice: state.dice,
    premise: state.premise,
    director: state.director,
    directors: state.directors,
    players: state.players,
    cast: state.cast,
    arriving: state.arriving,
    fallen: state.fallen,
    retired: state.retired,
    requests: state.requests,
    thisChapter: state.thisChapter,
    lastChapter: state.lastChapter,
    lastLines: state.lastLines,
    narratedIdeas: state.narratedIdeas,
    rewarded: state.rewarded,
    growthRequests: state.withheld.flatMap((growth) => {
      const owner = growth.asking && figureWith(state, growth.character);
      return owner ? { owner, growth: allowable(growth, !rulings.forbids("starting-item")) } : [];
    }),
    adventure: adventureView(state),
    memory: memoryOf(state),
    isCampaign: !rulings.isContest,
    announcesWhispers: rulings.isContest,
    fewestCharacters: rulings.limits.fewestCharacters,
    mayJoinLate: !rulings.forbids("joining-late"),
    mayRestoreCharacters: !rulings.forbids("restoring-character"),
    mayRemoveComplications: !rulings.forbids("removing-complication"),
    shielded: state.cast.filter((figure) => rulings.checkMayComplicate(figure)).map(({ id }) => id),
    moment: momentOf(state),
    phase: phaseView(state, rulings),
    openBudgets: state.dice === "open" ? openBudgets(state) : [],
  };
}

export function seatView(state: State, seat: SeatId, rulings: Rulings, adventure?: Adventure): SeatView {
  const role = directs(state, seat) ? "director" : playerAt(state, seat) ? "player" : "onlooker";
  const character = role === "player" ? characterOf(state, seat) : undefined;
  const play = playOf(state);
  return {
    table: publicView(state, rulings),
    role,
    self: character ? { character } : { character: null, why: whyNoCharacter(state, seat, rulings) },
    budget: character ? budgetFor(state, character) : null,
    canGainAsset: character !== undefined && play !== null && !checkCanGainAsset(play, character, rulings),
    isPassing: passingSeats(state).includes(seat),
    whyCannotJoin: checkMayJoin(state, seat, rulings)?.refused ?? null,
    mayBringItem: !checkMayBringItem(state, seat, rulings),
    backstage: role === "director" ? state.backstage.items : [],
    whispers: whispersOf(state, seat),
    hasUnreadWhispers: unreadBy(state, seat).length > 0,
    refusesWhispers: state.refusingWhispers.includes(seat),
    script: role === "director" ? scriptView(state, adventure) : null,
    question: questionView(state, seat, adventure),
  };
}

export function playIn({ phase }: PublicView): PlayView | undefined {
  return phase.name === "playing" ? phase : undefined;
}

export function blowOver(view: PublicView, figure: Figure): BlowView | undefined {
  return playIn(view)?.blows.find(({ victim }) => victim.id === figure.id);
}

export function isShielded(view: PublicView, figure: Figure): boolean {
  return view.shielded.includes(figure.id);
}
