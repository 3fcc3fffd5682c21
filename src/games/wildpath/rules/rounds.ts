import { refuse, refuseLate } from "../../../engine/outcome.ts";
import { dealPieces, findPiece, piecesHeld } from "../asylum/rules/amulet.ts";
import { landBoat } from "../asylum/rules/endings.ts";
import { isAway, yetToFinish, yetToRoll } from "./awaiting.ts";
import { characters } from "./cast.ts";
import { announce, type Draft, including, seal, whisper } from "./draft.ts";
import type { EventOf } from "./events.ts";
import { handOf, purseOf } from "./paying.ts";
import { markIdlersAway } from "./presence.ts";
import type { Verdict } from "./reasons.ts";
import { type Character, type Hand, type Play, type Round, roundOf, type State, settingOf } from "./state.ts";

const FACES = "-0+";

function countOf(face: "+" | "-" | "0", dice: string): number {
  return dice.split(face).length - 1;
}

function startRound(draft: Draft, number: number): void {
  const { state } = draft;
  const entering = state.wings.map((character) => character.name);
  state.cast = [...state.cast, ...state.wings];
  state.wings = [];
  state.phase = { name: "rolling", number, moment: draft.world.nextMoment(), hands: [], rolled: [], moved: [] };
  const boat = state.island?.boat ?? null;
  announce(draft, { type: "round-began", setting: settingOf(state), round: number, boat, entering });
  if (state.island && number >= 2) findPiece(draft, state.island, number);
}

export function begin(draft: Draft): Verdict {
  const { state } = draft;
  if (state.phase.name !== "lobby") return refuseLate("already-begun");
  const seats = characters(state).map((character) => character.seat);
  if (state.island && seats.length < 2) return refuse("too-few-convicts");
  if (seats.length === 0) return refuse("no-characters");

  state.veterans = seats.reduce(including, state.veterans);
  announce(draft, { type: "began", setting: settingOf(state) });
  if (state.island) dealPieces(draft, state.island);
  startRound(draft, 1);
  return undefined;
}

function rollHand(draft: Draft, round: Round, character: Character): Hand {
  const dice = Array.from({ length: 4 }, () => FACES[draft.world.randomInt(3)]).join("");
  const hand: Hand = {
    character: character.id,
    name: character.name,
    dice,
    actions: countOf("+", dice),
    reactions: countOf("-", dice),
    usedAbilities: [],
  };
  round.hands = [...round.hands, hand];
  round.rolled = including(round.rolled, character.seat);
  if (round.name === "playing") round.difficulties += countOf("0", dice);
  seal(draft, "roll");
  return hand;
}

function showDice(draft: Draft, round: Round, owner: Character, hand: Hand, via: "answer" | "note" | "dm"): void {
  const { state } = draft;
  whisper(draft, owner.seat, via, {
    type: "dice",
    round: round.number,
    purse: purseOf(state, owner, hand),
    pieces: state.island && piecesHeld(state.island, owner),
    rolledFor: draft.actor !== owner.seat,
  });
}

/** Asking to roll again shows the same dice. */
export function roll(draft: Draft, character: Character, via: "answer" | "note" = "answer"): Verdict {
  const round = roundOf(draft.state);
  if (!round) return refuse("not-begun");
  let hand = handOf(draft.state, character);
  if (!hand) {
    hand = rollHand(draft, round, character);
    announce(draft, { type: "rolled", name: character.name, dice: draft.state.dice === "open" ? hand.dice : null });
  }
  showDice(draft, round, character, hand, via);
  return undefined;
}

export function rollFor(draft: Draft, round: Round, owners: Character[], why: EventOf<"rolled-for">["why"]): void {
  // Someone who is away is not chased in public if their DMs are closed.
  const via = why === "away" ? "note" : "dm";
  for (const owner of owners) showDice(draft, round, owner, rollHand(draft, round, owner), via);
  announce(draft, { type: "rolled-for", names: owners.map((owner) => owner.name), why });
}

export function rollRest(draft: Draft): Verdict {
  const round = roundOf(draft.state);
  if (!round) return refuse("not-begun");
  if (round.name === "playing") return refuseLate("all-rolled");
  rollFor(draft, round, yetToRoll(draft.state), "director");
  return undefined;
}

export function openPlay(draft: Draft, round: Round): void {
  const difficulties = round.hands.reduce((sum, hand) => sum + countOf("0", hand.dice), 0);
  draft.state.phase = {
    ...round,
    name: "playing",
    difficulties,
    usedItems: [],
    gainedAsset: [],
    actions: [],
    offers: [],
    blows: [],
    done: [],
    beat: 0,
  };
  seal(draft, "roll");
  announce(draft, { type: "play-opened", round: round.number, difficulties });
}

export function hasSomethingOpen(round: Round): boolean {
  return round.name === "playing" && round.actions.length + round.blows.length > 0;
}

export function isEveryoneDone(state: State, play: Play): boolean {
  // With no Director and every player away there is nobody to be done, and rounds must not pass by themselves.
  const someoneIsHere =
    state.director.present || [...characters(state), ...state.wings].some((character) => !isAway(state, character));
  return someoneIsHere && yetToFinish(state, play).length === 0;
}

/** Whatever is unspent lapses with the round. Complications and assets stay. */
export function endRound(draft: Draft, round: Round): void {
  const { state } = draft;
  const rolls = round.hands.map(({ name, dice }) => ({ name, dice }));
  announce(draft, { type: "round-ended", round: round.number, rolls });
  if (state.dice === "private") seal(draft, "secret");
  if (state.island?.boat === round.number) {
    landBoat(draft, state.island);
    return;
  }
  // A round that was cut short before play opened gave nobody a whole round to move in.
  if (draft.world.pace === "post" && round.name === "playing") markIdlersAway(draft, round);
  startRound(draft, round.number + 1);
}

export function nextRound(draft: Draft): Verdict {
  const round = roundOf(draft.state);
  if (!round) return refuse("not-begun");
  if (hasSomethingOpen(round)) return refuse("something-open");
  endRound(draft, round);
  return undefined;
}
