import type { Delivery } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Change as WildpathChange } from "../../wildpath/rules/model/change.ts";
import type { Event as WildpathEvent, Secret as WildpathSecret } from "../../wildpath/rules/model/events.ts";
import type { ModelOf } from "../../wildpath/rules/types.ts";
import type { OwnCommand } from "./commands.ts";
import type { Event, Secret } from "./events.ts";
import type { State } from "./state.ts";
import type { PublicView, SeatView } from "./views.ts";

export interface AsylumTypes {
  state: State;
  command: OwnCommand;
  event: Event;
  secret: Secret;
  publicView: PublicView;
  seatView: SeatView;
}

export type Asylum = ModelOf<AsylumTypes>;

export interface Change extends WildpathChange {
  state: State;
  announce(event: WildpathEvent | Event): void;
  confide(seat: SeatId, via: Delivery, secret: WildpathSecret | Secret): void;
}
