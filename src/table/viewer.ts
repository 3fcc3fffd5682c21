import type { Typed } from "../engine/text.ts";
import type { Actor, Model, SeatId } from "../engine/world.ts";
import type { Scene, Viewer } from "../ui/game.ts";
import { sceneOf } from "./prompt.ts";
import type { Table } from "./table.ts";
import type { Venue } from "./venue.ts";

/** All that a game's controls are given. The view is made only if asked for, since many presses never look. */
export class SeatViewer implements Viewer<Model> {
  readonly seat: SeatId;
  readonly host: boolean;
  readonly scene: Scene;
  readonly randomInt: (below: number) => number;
  readonly serverList: (key: string) => Typed[];
  readonly #table: Table;
  #view: unknown;

  constructor(venue: Venue, table: Table, { seat, host }: Actor) {
    this.seat = seat;
    this.host = host;
    this.scene = sceneOf(table);
    this.randomInt = venue.randomInt;
    this.serverList = (key) => venue.store.people.list(table.guildId, key);
    this.#table = table;
  }

  get view(): unknown {
    this.#view ??= this.#table.game.rules.seatView(this.#table.state, this.seat);
    return this.#view;
  }
}
