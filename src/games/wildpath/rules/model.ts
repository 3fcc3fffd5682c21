import type { Command, Setup } from "./commands.ts";
import type { Event, Secret } from "./events.ts";
import type { Reason } from "./reasons.ts";
import type { State } from "./state.ts";
import type { PublicView, SeatView } from "./views.ts";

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
