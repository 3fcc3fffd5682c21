import type { PublicView, SeatView } from "../views.ts";
import type { Command, Setup } from "./commands.ts";
import type { Event, Secret } from "./events.ts";
import type { Reason } from "./refusals.ts";
import type { State } from "./state.ts";

/** The types of Wildpath. A variant has its own, which extend these. */
export interface Wildpath {
  setup: Setup;
  state: State;
  command: Command;
  event: Event;
  secret: Secret;
  reason: Reason;
  publicView: PublicView;
  seatView: SeatView;
}
