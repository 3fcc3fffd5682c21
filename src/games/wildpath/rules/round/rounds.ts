import { type Delivery, refuse, refuseLate } from "../../../../engine/outcome.ts";
import { isOver } from "../../../../engine/rules.ts";
import { castInBrief, characters } from "../model/cast.ts";
import { type Change, including } from "../model/change.ts";
import type { EventOf } from "../model/events.ts";
import type { Verdict } from "../model/refusals.ts";
import { type Character, type Hand, type Play, type Round, roundOf, type State } from "../model/state.ts";
import { isAway, yetToFinish, yetToRoll } from "./awaiting.ts";
import { budgetOf, handOf } from "./paying.ts";
import { markIdlersAway } from "./presence.ts";

const FACES = "-0+";

function countOf(face: "+" | "-" | "0", dice: string): number {
  return dice.split(face).length - 1;
}

function difficultiesFrom({ dice, keepsBlanks }: Hand): number {
  return keepsBlanks ? 0 : countOf("0", dice);
}

function startRound(change: Change, number: number): void {
  const { state } = change;
  const entering = state.arriving.map((character) => character.name);
  state.cast = [...state.cast, ...state.arriving];
  state.arriving = [];
  state.phase = { name: "rolling", number, moment: change.world.nextMoment(), hands: [], rolled: [], moved: [] };
  change.announce({ type: "round-began", round: number, entering });
  change.hooks.onRoundStart?.(number);
}

export function begin(change: Change): Verdict {
  const { state } = change;
  if (state.phase.name !== "lobby") return refuseLate({ why: "already-begun" });
  const seats = characters(state).map((character) => character.seat);
  const forbidden = change.rulings.forbids("beginning");
  if (forbidden || seats.length === 0) return forbidden ?? refuse({ why: "no-characters" });

  state.veterans = seats.reduce(including, state.veterans);
  // NPCs are introduced as they enter, except those whom a sequel starts with.
  const cast = castInBrief(state.lastChapter ? state : { cast: characters(state) });
  change.announce({ type: "began", cast, ...(state.adventure && { hasScene: true }) });
  change.hooks.onBegin?.();
  startRound(change, 1);
  return undefined;
}

/** P4: four Fate dice. */
function rollHand(change: Change, round: Round, character: Character): Hand {
  const dice = Array.from({ length: 4 }, () => FACES[change.world.randomInt(3)]).join("");
  const hand: Hand = {
    character: character.id,
    name: character.name,
    dice,
    ...(character.minor && { keepsBlanks: true }),
    actions: countOf("+", dice) + (character.minor ? countOf("0", dice) : 0),
    reactions: countOf("-", dice),
    usedAbilities: [],
  };
  round.hands.push(hand);
  round.rolled = including(round.rolled, character.seat);
  if (round.name === "playing") round.difficulties += difficultiesFrom(hand);
  change.forbidUndo("roll");
  return hand;
}

/** P6: dice are private. */
function showDice(change: Change, round: Round, owner: Character, hand: Hand, via: Delivery): void {
  const { state } = change;
  change.confide(owner.seat, via, {
    type: "dice",
    round: round.number,
    budget: budgetOf(state, owner, hand),
    rolledFor: change.actor !== owner.seat,
  });
}

/** P5: asking to roll again shows the same dice. */
export function roll(change: Change, character: Character, via: "reply" | "follow-up" = "reply"): Verdict {
  const round = roundOf(change.state);
  if (!round) return refuse({ why: "not-begun" });
  let hand = handOf(change.state, character);
  if (!hand) {
    hand = rollHand(change, round, character);
    change.announce({ type: "rolled", name: character.name, dice: change.state.dice === "open" ? hand.dice : null });
  }
  showDice(change, round, character, hand, via);
  return undefined;
}

/** P5: the dice go to their owner in private. */
export function rollFor(change: Change, round: Round, owners: Character[], why: EventOf<"rolled-for">["why"]): void {
  // Someone who is away is not chased in public if their DMs are closed.
  const via = why === "away" ? "follow-up" : "dm";
  for (const owner of owners) {
    const hand = rollHand(change, round, owner);
    // By post that would be a DM to everyone in every round, beside the call. Roll shows them.
    if (why !== "post") showDice(change, round, owner, hand, via);
  }
  change.announce({ type: "rolled-for", names: owners.map((owner) => owner.name), why });
}

/** P5: the Director may roll for the rest. */
export function rollRest(change: Change): Verdict {
  const round = roundOf(change.state);
  if (!round) return refuse({ why: "not-begun" });
  if (round.name === "playing") return refuseLate({ why: "all-rolled" });
  rollFor(change, round, yetToRoll(change.state), "director");
  return undefined;
}

export function openPlay(change: Change, round: Round): void {
  const difficulties = round.hands.reduce((sum, hand) => sum + difficultiesFrom(hand), 0);
  change.state.phase = {
    ...round,
    name: "playing",
    difficulties,
    usedItems: [],
    gainedAsset: [],
    actions: [],
    successes: [],
    blows: [],
    done: [],
    moveCount: 0,
  };
  change.forbidUndo("roll");
  change.announce({
    type: "play-opened",
    round: round.number,
    difficulties,
    ...(change.state.adventure && { inAdventure: true }),
  });
}

export function hasSomethingOpen(round: Round): boolean {
  return round.name === "playing" && round.actions.length + round.blows.length > 0;
}

export function isEveryoneDone(state: State, play: Play): boolean {
  // With no Director and every player away there is nobody to be done, and rounds must not pass by themselves.
  const someoneIsHere =
    state.director.present || [...characters(state), ...state.arriving].some((character) => !isAway(state, character));
  return someoneIsHere && yetToFinish(state, play).length === 0;
}

/** P10: whatever is unspent lapses with the round. Complications and assets stay. `between` comes before the next round. */
export function endRound(change: Change, round: Round, between = change.hooks.onRoundEnd): void {
  const { state } = change;
  const rolls = round.hands.map(({ name, dice }) => ({ name, dice }));
  change.announce({ type: "round-ended", round: round.number, rolls });
  if (state.dice === "private") change.forbidUndo("secret");
  between?.(round.number);
  if (isOver(state)) return;
  // A round that was cut short before play opened gave nobody a whole round to move in.
  if (change.world.pace === "post" && round.name === "playing") markIdlersAway(change, round);
  startRound(change, round.number + 1);
}

/** P10: the Director may end a round. */
export function nextRound(change: Change): Verdict {
  const round = roundOf(change.state);
  if (!round) return refuse({ why: "not-begun" });
  if (hasSomethingOpen(round)) return refuse({ why: "something-open" });
  endRound(change, round);
  return undefined;
}

/** P26: the story ends. */
export function endGame(change: Change): void {
  const { state } = change;
  state.phase = { name: "over", rounds: roundOf(state)?.number ?? 0 };
  state.requests = [];
  change.announce({ type: "ended" });
}
