import type { Change as GameChange } from "../../../../engine/change.ts";
import { refuse } from "../../../../engine/outcome.ts";
import type { Model, SeatId } from "../../../../engine/world.ts";
import type { Event, Secret } from "./events.ts";
import type { Refused } from "./refusals.ts";
import type { Hooks, Rulings } from "./rulings.ts";
import type { Play, State } from "./state.ts";

interface Stored extends Model {
  state: State;
  event: Event;
  secret: Secret;
}

/** A move being made, with who makes it and the variant's part. Its `events` leave out any that the variant adds or extends. */
export interface Change extends GameChange<Stored> {
  /** Null when a clock made the move. */
  actor: SeatId | null;
  rulings: Rulings;
  hooks: Hooks;
}

export function including<T>(items: T[], item: T): T[] {
  return items.includes(item) ? items : [...items, item];
}

export function without<T>(items: readonly T[], item: T): T[] {
  return items.filter((other) => other !== item);
}

export function inPlay({ phase }: State): Play | Refused {
  if (phase.name === "playing") return phase;
  return refuse({ why: phase.name === "lobby" ? "not-begun" : "still-rolling" });
}
