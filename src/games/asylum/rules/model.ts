import type { VariantChange } from "../../wildpath/rules/model/change.ts";
import type { Setup } from "../../wildpath/rules/model/commands.ts";
import type { Command } from "./commands.ts";
import type { Event, Secret } from "./events.ts";
import type { Reason } from "./refusals.ts";
import type { State } from "./state.ts";
import type { PublicView, SeatView } from "./views.ts";

export interface Asylum {
  setup: Setup;
  state: State;
  command: Command;
  event: Event;
  secret: Secret;
  reason: Reason;
  publicView: PublicView;
  seatView: SeatView;
}

export type Change = VariantChange<Asylum>;
