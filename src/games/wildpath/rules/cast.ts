import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { nameKey, type Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Named } from "./commands.ts";
import type { Refused, Verdict } from "./reasons.ts";
import { type Ability, type Character, type Figure, LIMITS, type Player, type Prop, type State } from "./state.ts";

/** The lookups that need only public facts serve the screens as well. */
type Cast = Pick<State, "cast">;

export function figureWith(table: Cast, id: number | null): Figure | undefined {
  return table.cast.find((figure) => figure.id === id);
}

export function characters(table: Cast): Character[] {
  return table.cast.filter((figure) => figure.kind === "character");
}

export function characterOf(table: Cast, seat: SeatId): Character | undefined {
  return table.cast.find((figure): figure is Character => figure.kind === "character" && figure.seat === seat);
}

export function equipmentOf(table: Cast, holder: Figure): Prop[] {
  return table.cast.filter((figure): figure is Prop => figure.kind === "prop" && figure.holder === holder.id);
}

export function freeAbilities(figure: Figure): Ability[] {
  return figure.abilities.filter((ability) => !figure.blocked.includes(ability));
}

/** The 3 in 2/3: the complication that defeats it. */
export function breakingPoint(figure: Figure): number {
  return figure.abilities.length + 1;
}

export function playerAt(table: Pick<State, "players">, seat: SeatId): Player | undefined {
  return table.players.find((player) => player.seat === seat);
}

export function directs({ director }: Pick<State, "director">, seat: SeatId): boolean {
  return director.present && director.seat === seat;
}

/** Whoever speaks for a figure. */
export function seatOf(table: Pick<State, "director">, figure: Figure): SeatId {
  return figure.kind === "character" ? figure.seat : table.director.seat;
}

/** A test for the one figure that an id or a typed name means. */
export function answersTo(named: Named): (figure: Figure) => boolean {
  if (typeof named === "number") return (figure) => figure.id === named;
  const key = nameKey(named);
  return (figure) => nameKey(figure.name.text) === key;
}

export function findStanding(table: Pick<State, "cast" | "fallen">, named: Named): Figure | Refused {
  const isIt = answersTo(named);
  const standing = table.cast.find(isIt);
  if (standing) return standing;
  const fallen = table.fallen.find(({ figure }) => isIt(figure));
  if (typeof named === "number") return refuseLate(fallen ? { why: "has-fallen", name: fallen.figure.name } : "gone");
  return refuse(fallen ? { why: "has-fallen", name: fallen.figure.name } : { why: "unknown-name", name: named });
}

export function findCharacter(table: Pick<State, "cast" | "fallen">, named: Named): Character | Refused {
  const figure = findStanding(table, named);
  if (isRefusal(figure) || figure.kind === "character") return figure;
  return refuse({ why: "not-a-character", name: figure.name });
}

export function findItem(state: State, named: Named): Prop | Refused {
  const figure = findStanding(state, named);
  if (isRefusal(figure) || figure.kind === "prop") return figure;
  return refuse({ why: "not-an-item", name: figure.name });
}

export function checkCanHold(state: State, holder: Figure): Verdict {
  if (holder.kind !== "character" && holder.kind !== "npc") return refuse({ why: "cannot-hold", name: holder.name });
  if (equipmentOf(state, holder).length >= LIMITS.items) return refuse({ why: "hands-full", name: holder.name });
  return undefined;
}

export function checkNameIsFree(state: State, name: Typed): Verdict {
  const isIt = answersTo(name.text);
  const standing = state.cast.find(isIt) ?? state.wings.find(isIt);
  if (standing) return refuse({ why: "name-taken", name: standing.name });
  const fallen = state.fallen.find(({ figure }) => isIt(figure));
  return fallen && refuse({ why: "name-of-fallen", name: fallen.figure.name });
}

function checkRoomInCast(state: State): Verdict {
  return state.cast.length + state.wings.length >= LIMITS.cast ? refuse("cast-full") : undefined;
}

export function addToCast(state: State, figure: Figure): Verdict {
  const refused = checkNameIsFree(state, figure.name) ?? checkRoomInCast(state);
  if (!refused) state.cast = [...state.cast, figure];
  return refused;
}
