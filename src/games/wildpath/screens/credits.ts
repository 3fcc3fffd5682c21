import type { SeatId } from "../../../engine/world.ts";
import type { People } from "../../../ui/game.ts";
import { join, type Markup, md } from "../../../ui/markup.ts";
import { characters, fallenFigures } from "../rules/cast.ts";
import type { Character } from "../rules/state.ts";
import type { PublicView } from "../rules/views.ts";
import { person } from "../wording/phrases.ts";

/** In the order they joined, which gives away nothing of how it ends. */
export function everyCharacter(view: PublicView): Character[] {
  const known = characters({ cast: [...view.cast, ...view.wings, ...fallenFigures(view), ...view.retired] });
  return known.sort((a, b) => a.id - b.id);
}

export function directedBy({ directors }: PublicView, people: People): Markup {
  const all = directors.map((seat) => person(people, seat));
  return md`Directed by ${join(all, ", then ")}.`;
}

/** A character who has not been on stage yet is credited to the player who is waiting with it. */
export function playersOf({ playedBy, seat }: Character, people: People): Markup {
  const seats: SeatId[] = playedBy.length > 0 ? playedBy : [seat];
  const all = seats.map((one) => people.name(one));
  return join(all, ", then ");
}
