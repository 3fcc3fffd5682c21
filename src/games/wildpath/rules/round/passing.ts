import { isRefusal } from "../../../../engine/outcome.ts";
import type { PlannedMove } from "../../../../engine/rules.ts";
import type { SeatId } from "../../../../engine/world.ts";
import { characterOf, freeAbilities } from "../model/cast.ts";
import { type Change, inPlay } from "../model/change.ts";
import type { Command } from "../model/commands.ts";
import type { Verdict } from "../model/refusals.ts";
import { type Action, momentOf, type Play, playOf, type State } from "../model/state.ts";
import { awaitingSeat } from "./actions.ts";
import { isUnderBlow, waitsForBlow } from "./awaiting.ts";

export function passingSeats(state: State): SeatId[] {
  return (state.passing ?? []).filter(({ round }) => round === momentOf(state)).map(({ seat }) => seat);
}

/** P14: a pass for the rest of the round is its owner's secret. */
export function setPassing(change: Change, seat: SeatId, on: boolean): Verdict {
  const play = inPlay(change.state);
  if (isRefusal(play)) return play;
  const others = passingSeats(change.state).filter((other) => other !== seat);
  change.state.passing = (on ? [...others, seat] : others).map((one) => ({ seat: one, round: play.moment }));
  change.keepSilent();
  change.confide(seat, "reply", { type: "passing-set", on });
  return undefined;
}

/** Nobody is defeated by a pass that they did not make. And a killing blow holds back a reaction on guard. */
function isLeftToOwner(state: State, play: Play, seat: SeatId, action: Action): boolean {
  const own = characterOf(state, seat);
  const couldDefeat = own?.id === action.target && freeAbilities(own).length === 0;
  return couldDefeat || isUnderBlow(play, own?.id) || waitsForBlow(state, play, action);
}

/** Each is the pass that the board offered when that action opened, so it never answers one that has only just come. */
export function plannedPasses(state: State): PlannedMove<Command>[] {
  const play = playOf(state);
  if (!play) return [];
  return passingSeats(state).flatMap((seat) => {
    const actions = awaitingSeat(state, seat);
    const passed = actions.filter((action) => !isLeftToOwner(state, play, seat, action));
    return passed.map(({ id }) => ({
      seat,
      key: `pass:${id}`,
      command: passed.length === actions.length ? { type: "pass", upTo: id } : { type: "pass", action: id },
    }));
  });
}
