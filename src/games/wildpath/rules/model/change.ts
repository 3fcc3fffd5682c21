import type { Change as GameChange } from "../../../../engine/change.ts";
import { refuse } from "../../../../engine/outcome.ts";
import type { Model, SeatId } from "../../../../engine/world.ts";
import type { Wildpath } from "./model.ts";
import type { Refused } from "./refusals.ts";
import type { Play, State } from "./state.ts";
import type { Variant } from "./variant.ts";

/** A move being made, with who makes it and the variant that is being played. */
export interface Change extends GameChange<Wildpath> {
  /** Null when a clock made the move. */
  actor: SeatId | null;
  variant: Variant;
}

/** The same move as a variant sees it, with the variant's own state, events and secrets too. */
export type VariantChange<M extends Model> = Change & GameChange<M>;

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
