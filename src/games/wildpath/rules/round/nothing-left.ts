import type { SeatId } from "../../../../engine/world.ts";
import { characterOf, characters } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { Character, Play, State } from "../model/state.ts";
import { isAway, yetToFinish } from "./awaiting.ts";
import { isSeenUnableToPay } from "./paying.ts";

/** Otherwise rounds could pass with nobody to read them. */
function isPersonPlaying(state: State, isComputer: (seat: SeatId) => boolean): boolean {
  return characters(state).some((character) => !isAway(state, character) && !isComputer(character.seat));
}

/** P10: the Director has no difficulties, and so could only narrate. */
export function directorHasNothingLeft(state: State, play: Play, isComputer: (seat: SeatId) => boolean): boolean {
  return play.difficulties === 0 && isPersonPlaying(state, isComputer);
}

function hasNothingLeft({ state, rulings }: Change, play: Play, character: Character): boolean {
  // A variant's rivals have free moves of their own, which may matter before the round ends.
  if (rulings.isContest && !character.minor) return false;
  const mayTake = play.successes.some(({ actor, take }) => take && actor === character.id);
  return !mayTake && character.assets.length === 0 && isSeenUnableToPay(state, character, "actions");
}

/** P10: those who are not yet done, though the table can see that they have nothing more to start. */
export function withNothingLeft(change: Change, play: Play): SeatId[] {
  const { state, world } = change;
  // So every round lasts for at least one move.
  if (play.moveCount === 0) return [];
  return yetToFinish(state, play).filter((seat) => {
    const character = characterOf(state, seat);
    if (character) return hasNothingLeft(change, play, character);
    // At any other pace they may be narrating at this moment, so a clock waits for them to stop.
    return world.pace === "post" && directorHasNothingLeft(state, play, world.isComputer);
  });
}
