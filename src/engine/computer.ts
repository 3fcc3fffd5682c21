import type { Model, SeatId, World } from "./world.ts";

/** All that a computer player knows besides its seat's view. */
export interface ComputerWorld extends Pick<World, "randomInt" | "spellings" | "isComputer"> {
  seat: SeatId;
  /** People are reading or deciding. It may answer, and finish what it began, but starts nothing new. */
  holdsBack?: boolean;
}

/** A computer player never sees a state, so it cannot cheat. Its commands are decided like anyone's. */
export interface Computer<M extends Model> {
  /** How it takes a seat in a lobby. */
  join(view: M["seatView"], world: ComputerWorld): M["command"];
  /** Its next move, which the rules must accept, or null if it has nothing to do until someone else moves. */
  move(view: M["seatView"], world: ComputerWorld): M["command"] | null;
}
