import type { Clock } from "../../../../engine/rules.ts";
import type { World } from "../../../../engine/world.ts";
import { characterOf, characters } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import { type Play, roundOf, type State } from "../model/state.ts";
import { closeWindow } from "./actions.ts";
import { awaitedBy, isUnderBlow, waitsForBlow, yetToFinish, yetToRoll } from "./awaiting.ts";
import { decideBlow, victimOf } from "./complications.ts";
import { directorHasNothingLeft } from "./nothing-left.ts";
import { missWindow } from "./presence.ts";
import { endRound, hasSomethingOpen, rollFor } from "./rounds.ts";

export const clockKey = {
  roll: (moment: number) => `roll:${moment}`,
  action: (id: number) => `action:${id}`,
  blow: (id: number) => `blow:${id}`,
  quiet: (play: Pick<Play, "moment" | "moveCount">) => `quiet:${play.moment}:${play.moveCount}`,
};

type Seating = Pick<World, "pace" | "isComputer">;

/**
 * By post a quiet round ends by itself. So does one that waits only for a Director who has nothing to spend, and one
 * that no person directs, though live windows are short.
 */
function quietWindows(state: State, play: Play, { pace, isComputer }: Seating): number | null {
  if (characters(state).length + state.arriving.length === 0) return null;
  if (pace === "post") return 2;
  const unfinished = yetToFinish(state, play);
  const awaitsOnlyDirector = unfinished.length === 1 && unfinished[0] === state.director.seat;
  if (awaitsOnlyDirector && directorHasNothingLeft(state, play, isComputer)) return 2;
  return state.director.present && !isComputer(state.director.seat) ? null : 10;
}

export function clocks(state: State, world: Seating): Clock[] {
  const round = roundOf(state);
  if (!round) return [];
  if (round.name === "rolling") return [{ key: clockKey.roll(round.moment), windows: 2 }];
  const running = round.actions.filter((action) => !action.ready && !waitsForBlow(state, round, action));
  const keys = [...round.blows.map(({ id }) => clockKey.blow(id)), ...running.map(({ id }) => clockKey.action(id))];
  const all = keys.map((key) => ({ key, windows: 1 }));
  const quiet = quietWindows(state, round, world);
  return quiet ? [...all, { key: clockKey.quiet(round), windows: quiet }] : all;
}

/** P10: a quiet round ends by itself. */
function countEveryoneDone(change: Change, play: Play): void {
  const { director } = change.state;
  if (!play.moved.includes(director.seat)) director.silent = true;
  play.moveCount += 1;
  play.done = [...play.done, ...yetToFinish(change.state, play)];
  change.announce({ type: "fell-quiet" });
  if (!hasSomethingOpen(play)) endRound(change, play);
}

export function runOut(change: Change, key: string): void {
  const { state } = change;
  const round = roundOf(state);
  if (round?.name === "rolling" && key === clockKey.roll(round.moment)) {
    const late = yetToRoll(state);
    rollFor(change, round, late, "late");
    for (const { seat } of late) missWindow(change, seat, round.moment);
  }
  if (round?.name !== "playing") return;

  const action = round.actions.find(({ id, ready }) => !ready && key === clockKey.action(id));
  const blow = round.blows.find(({ id }) => key === clockKey.blow(id));
  if (action) {
    // Someone under a killing blow could not have answered.
    const silent = awaitedBy(state, action).filter((seat) => !isUnderBlow(round, characterOf(state, seat)?.id));
    closeWindow(change, action, "clock");
    for (const seat of silent) missWindow(change, seat, action.id);
  } else if (blow) {
    const { seat } = victimOf(state, blow);
    decideBlow(change, round, blow);
    missWindow(change, seat, blow.id);
  } else if (key === clockKey.quiet(round)) countEveryoneDone(change, round);
}
