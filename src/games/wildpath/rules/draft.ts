import { type Route, refuse, type Seal, type Whisper } from "../../../engine/outcome.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import type { Event, Secret } from "./events.ts";
import type { Refused } from "./reasons.ts";
import type { Play, State } from "./state.ts";

/**
 * One move in the making. Its state is a copy that rules may assign to: the state itself, its phase, and each
 * figure, player, hand, action and offer. Arrays are shared with the original, so they are replaced, never changed.
 */
export interface Draft {
  state: State;
  world: World;
  /** Null when a clock made the move. */
  actor: SeatId | null;
  events: Event[];
  whispers: Whisper<Secret>[];
  seal: Seal | null;
}

function copies<T extends object>(items: readonly T[]): T[] {
  return items.map((item) => ({ ...item }));
}

function copyOfPhase(phase: State["phase"]): State["phase"] {
  if (phase.name === "rolling") return { ...phase, hands: copies(phase.hands) };
  if (phase.name !== "playing") return phase;
  return { ...phase, hands: copies(phase.hands), actions: copies(phase.actions), offers: copies(phase.offers) };
}

export function draftOf(state: State, world: World, actor: SeatId | null): Draft {
  const copy: State = {
    ...state,
    director: { ...state.director },
    players: copies(state.players),
    cast: copies(state.cast),
    wings: copies(state.wings),
    island: state.island && { ...state.island },
    phase: copyOfPhase(state.phase),
  };
  return { state: copy, world, actor, events: [], whispers: [], seal: null };
}

export function announce(draft: Draft, event: Event): void {
  draft.events.push(event);
}

export function whisper(draft: Draft, seat: SeatId, via: Route, secret: Secret): void {
  draft.whispers.push({ seat, via, secret });
}

/** The first reason stands, so that a change of seat stays one whatever it sets off. */
export function seal(draft: Draft, why: Seal): void {
  draft.seal ??= why;
}

export function including<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items : [...items, item];
}

export function without<T>(items: readonly T[], item: T): T[] {
  return items.filter((other) => other !== item);
}

export function inPlay({ phase }: State): Play | Refused {
  if (phase.name === "playing") return phase;
  return refuse(phase.name === "lobby" ? "not-begun" : "still-rolling");
}
