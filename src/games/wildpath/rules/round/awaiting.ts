import type { Wait } from "../../../../engine/rules.ts";
import type { SeatId } from "../../../../engine/world.ts";
import { characters, figureWith, isOffStage, playerAt, seatOf } from "../model/cast.ts";
import type { Rulings } from "../model/rulings.ts";
import type { Action, Character, Play, State } from "../model/state.ts";
import { playOf } from "../model/state.ts";
import { handOf, isSeenUnableToPay } from "./paying.ts";
import { allowsAnything, optionsOf } from "./successes.ts";

export function isAway(state: State, character: Character): boolean {
  return playerAt(state, character.seat)?.away ?? false;
}

/** The other character whom an action targets, in person or through their equipment. */
export function defenderOf(state: State, action: Action): Character | undefined {
  const target = figureWith(state, action.target);
  const owner = target?.kind === "prop" ? figureWith(state, target.holder) : target;
  return owner?.kind === "character" && owner.id !== action.actor ? owner : undefined;
}

/** An asset can twist an action. */
function mightAnswer(state: State, character: Character): boolean {
  return character.assets.length > 0 || !isSeenUnableToPay(state, character, "reactions");
}

/** P14: nobody is awaited whom the table knows to have no answer. A private hand is awaited even when it is empty. */
export function awaitedBy(state: State, action: Action): SeatId[] {
  if (action.ready) return [];
  const defender = defenderOf(state, action);
  const byNpc = figureWith(state, action.actor)?.kind === "npc";
  const seats = characters(state)
    .filter((character) => character.id !== action.actor && !isAway(state, character) && mightAnswer(state, character))
    .filter((character) => character === defender || (byNpc && !defender) || playerAt(state, character.seat)?.watching)
    .map((character) => character.seat);
  const { director } = state;
  const mightReact = director.present && playOf(state)?.difficulties !== 0;
  if (!byNpc && mightReact && (director.watching || !defender)) seats.push(director.seat);
  return seats.filter((seat) => !action.passed.includes(seat));
}

export function isUnderBlow(play: Play, id: number | null | undefined): boolean {
  return play.blows.some((blow) => blow.victim === id);
}

export function waitsForBlow(state: State, play: Play, action: Action): boolean {
  if (play.blows.length === 0) return false;
  return isUnderBlow(play, action.actor) || isUnderBlow(play, defenderOf(state, action)?.id);
}

/** P13: an action cannot succeed while an older one targets its actor, so stalling gains nothing. */
export function waitsForOlder(play: Play, action: Action): boolean {
  return play.actions.some((other) => other.id < action.id && other.target === action.actor);
}

export function yetToRoll(state: State): Character[] {
  return characters(state).filter((character) => !handOf(state, character) && !isOffStage(state, character));
}

/** Those whose Done the round is waiting for. */
export function yetToFinish(state: State, play: Play): SeatId[] {
  const seats = characters(state)
    .filter((character) => !isAway(state, character))
    .map((character) => character.seat);
  if (state.director.present) seats.push(state.director.seat);
  return seats.filter((seat) => !play.done.includes(seat));
}

function waitsInPlay(state: State, play: Play, rulings: Rulings): Wait[] {
  const unfinished = yetToFinish(state, play);
  const seatsFor = (id: number) => {
    const figure = figureWith(state, id);
    return figure ? [seatOf(state, figure)] : [];
  };
  return [
    ...play.blows.map((blow) => ({ key: `blow:${blow.id}`, seats: seatsFor(blow.victim) })),
    ...play.actions.map((action) => ({ key: `action:${action.id}`, seats: awaitedBy(state, action) })),
    ...play.successes
      .filter((success) => allowsAnything(optionsOf(state, play, success, rulings)))
      .map((success) => ({
        // Stored tables remember who was pinged by this key.
        key: `offer:${success.id}`,
        seats: seatsFor(success.actor).filter((seat) => unfinished.includes(seat)),
      })),
    { key: `round:${play.moment}`, seats: unfinished, background: true },
  ];
}

export function awaited(state: State, rulings: Rulings): Wait[] {
  const { phase } = state;
  const director = state.director.present ? [state.director.seat] : [];
  if (phase.name === "over") return [];
  const waits = state.requests.map((request) => ({ key: `request:${request.id}`, seats: director }));
  if (phase.name === "lobby") waits.push({ key: "lobby", seats: director });
  else if (phase.name === "playing") waits.push(...waitsInPlay(state, phase, rulings));
  else waits.push({ key: `roll:${phase.moment}`, seats: yetToRoll(state).map((character) => character.seat) });
  return waits.filter((wait) => wait.seats.length > 0);
}
