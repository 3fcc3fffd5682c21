import type { Command, Setup } from "./model/commands.ts";
import type { Event, Secret } from "./model/events.ts";
import type { Reason } from "./model/refusals.ts";
import type { State } from "./model/state.ts";
import type { PublicView, SeatView } from "./views.ts";

/** The types that a variant chooses. Its `command` is only those that it adds. */
export interface OwnTypes {
  state: State;
  command: unknown;
  event: unknown;
  secret: unknown;
  publicView: PublicView;
  seatView: SeatView;
}

export interface ModelOf<Own extends OwnTypes> {
  setup: Setup;
  state: Own["state"];
  command: Command | Own["command"];
  event: Own["event"];
  secret: Own["secret"];
  reason: Reason;
  publicView: Own["publicView"];
  seatView: Own["seatView"];
}

export interface WildpathTypes extends OwnTypes {
  command: never;
  event: Event;
  secret: Secret;
}

export type Wildpath = ModelOf<WildpathTypes>;
