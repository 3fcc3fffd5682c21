import type { Change as AnyChange } from "../../../engine/change.ts";
import type { Refusal as AnyRefusal } from "../../../engine/outcome.ts";
import type { Command } from "./commands.ts";
import type { Event, Secret } from "./events.ts";
import type { Reason } from "./refusals.ts";
import type { Setup, State } from "./state.ts";
import type { PublicView, SeatView } from "./views.ts";

export interface Wrongturn {
  setup: Setup;
  state: State;
  command: Command;
  event: Event;
  secret: Secret;
  reason: Reason;
  publicView: PublicView;
  seatView: SeatView;
}

export type Change = AnyChange<Wrongturn>;
export type Refusal = AnyRefusal<Reason>;
/** What a rule returns: nothing if the move was made. */
export type MaybeRefusal = Refusal | undefined;
