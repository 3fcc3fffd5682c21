import { isRefusal, refuseLate } from "../../../../engine/outcome.ts";
import { type Authored, isAuthored, isErased, nameKey } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Progress } from "../model/adventure-state.ts";
import { fallenFigures } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Verdict } from "../model/refusals.ts";
import type { Ability, State } from "../model/state.ts";
import { joinGame } from "../people/joining.ts";
import { at, playing, unerased } from "./progress.ts";

export interface ReadyMade {
  index: number;
  name: Authored;
  emoji: string | null;
  abilities: Ability[];
  /** Something in the game has this name. */
  isTaken: boolean;
}

export function readyMadeIn(state: State, { readyMade }: Progress): ReadyMade[] {
  const figures = [...state.cast, ...state.arriving, ...fallenFigures(state)];
  const taken = figures.flatMap(({ name }) => (isAuthored(name) ? nameKey(name.text) : []));
  return readyMade.flatMap((one, index) =>
    isErased(one.name) ? [] : { ...one, index, isTaken: taken.includes(nameKey(one.name.text)) },
  );
}

/** P38: a ready-made character joins like any other, in the adventure's words. */
export function joinReadyMade(change: Change, seat: SeatId, { index }: CommandOf<"join-ready-made">): Verdict {
  const found = playing(change);
  if (isRefusal(found)) return found;
  const chosen = found.progress.readyMade[index];
  if (!chosen || isErased(chosen.name)) return refuseLate({ why: "gone" });
  const description = unerased(at(found.adventure.characters, index).text) ?? undefined;
  return joinGame(change, seat, { ...chosen, emoji: chosen.emoji ?? undefined, description });
}
