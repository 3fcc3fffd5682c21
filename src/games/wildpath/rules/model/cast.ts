import { type Face, newFace, TOKENS } from "../../../../engine/faces.ts";
import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import { nameKey, type Text } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Change } from "./change.ts";
import type { Named } from "./commands.ts";
import type { EventOf } from "./events.ts";
import { findNamed, namesOf, refuseUnknown, type Speller, spellingsOf } from "./names.ts";
import type { Reason, Refused, Verdict } from "./refusals.ts";
import type { Rulings } from "./rulings.ts";
import { type Ability, type Character, type Figure, LIMITS, type Player, type Prop, type State } from "./state.ts";

/** The lookups that need only public facts serve the screens as well. */
type Cast = Pick<State, "cast">;

export function figureWith(table: Cast, id: number | null): Figure | undefined {
  return table.cast.find((figure) => figure.id === id);
}

export function characters(table: Cast): Character[] {
  return table.cast.filter((figure) => figure.kind === "character");
}

/** A player's own character, as opposed to a minor one. */
export function isMain(figure: Figure | undefined): figure is Character & { minor?: undefined } {
  return figure?.kind === "character" && !figure.minor;
}

export function mainCharacters(table: Cast): Character[] {
  return table.cast.filter(isMain);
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
export function complicationLimit(figure: Figure): number {
  return figure.abilities.length + 1;
}

export function playerAt(table: Pick<State, "players">, seat: SeatId): Player | undefined {
  return table.players.find((player) => player.seat === seat);
}

/** P30: a character whose player sits out, and whatever they hold. */
export function isOffStage(table: Pick<State, "cast" | "players">, figure: Figure): boolean {
  const owner = figure.kind === "prop" ? figureWith(table, figure.holder) : figure;
  return owner?.kind === "character" && playerAt(table, owner.seat)?.sittingOut === true;
}

export function directs({ director }: Pick<State, "director">, seat: SeatId): boolean {
  return director.present && director.seat === seat;
}

export function whyNoCharacter(state: State, seat: SeatId, rulings: Rulings): Reason {
  if (directs(state, seat)) return { why: "director-has-no-character" };
  if (seat === state.director.seat) return { why: "chair-empty" };
  if (state.arriving.some((character) => character.seat === seat)) return { why: "arriving" };
  return rulings.whyNoCharacter(seat) ?? { why: playerAt(state, seat) ? "no-character" : "not-playing" };
}

/** The characters and then the NPCs, for introducing them. */
export function castInBrief({ cast }: Pick<State, "cast">): EventOf<"previously">["cast"] {
  return [...characters({ cast }), ...cast.filter((figure) => figure.kind === "npc")].map((one) => ({
    name: one.name,
    face: one.face,
    abilities: one.abilities,
    blocked: one.blocked,
    description: one.description ?? null,
    seat: one.kind === "character" ? one.seat : null,
    ally: one.kind === "npc" && one.ally === true,
  }));
}

/** Whoever speaks for a figure. */
export function seatOf(table: Pick<State, "director">, figure: Figure): SeatId {
  return figure.kind === "character" ? figure.seat : table.director.seat;
}

export function fallenFigures(table: Pick<State, "fallen">): Figure[] {
  return table.fallen.map(({ figure }) => figure);
}

/** Everyone and everything that the game still knows of, those who are standing first. */
export function knownFigures(table: Pick<State, "cast" | "arriving" | "fallen" | "retired">): Figure[] {
  return [...table.cast, ...table.arriving, ...fallenFigures(table), ...table.retired];
}

/** The face of someone who has fallen is used again only when no other is left. */
export function unusedFace(state: State, wanted: readonly string[] = []): Face {
  return newFace(
    knownFigures(state)
      .slice(0, TOKENS - 1)
      .map(({ face }) => face),
    wanted,
  );
}

/** What finding a figure by its name needs. A `Change` is one. */
export interface Lookup {
  state: Pick<State, "cast" | "arriving" | "fallen">;
  world: Speller;
}

export function findStanding({ state: table, world }: Lookup, named: Named): Figure | Refused {
  const known = [...table.cast, ...fallenFigures(table)];
  const figure = findNamed(world, known, named);
  if (!figure)
    return typeof named === "number"
      ? refuseLate({ why: "gone" })
      : refuseUnknown("unknown-name", named, namesOf(world, known));
  if (table.cast.includes(figure)) return figure;
  return (typeof named === "number" ? refuseLate : refuse)({ why: "has-fallen", name: figure.name });
}

export function findCharacter(lookup: Lookup, named: Named): Character | Refused {
  const figure = findStanding(lookup, named);
  if (isRefusal(figure) || figure.kind === "character") return figure;
  return refuse({ why: "not-a-character", name: figure.name });
}

export function findItem(change: Change, named: Named): Prop | Refused {
  const figure = findStanding(change, named);
  if (isRefusal(figure) || figure.kind === "prop") return figure;
  return refuse({ why: "not-an-item", name: figure.name });
}

export function checkCanHold(state: State, holder: Figure): Verdict {
  if (holder.kind !== "character" && holder.kind !== "npc") return refuse({ why: "cannot-hold", name: holder.name });
  if (equipmentOf(state, holder).length >= LIMITS.items)
    return refuse({ why: "hands-full", name: holder.name, limit: LIMITS.items });
  return undefined;
}

/** P3: a name is unique in the game. */
export function checkNameIsFree({ state: table, world }: Lookup, name: Text): Verdict {
  const keys = spellingsOf(world, name).map(nameKey);
  const isAlike = (figure: Figure) => spellingsOf(world, figure.name).some((one) => keys.includes(nameKey(one)));
  const standing = table.cast.find(isAlike) ?? table.arriving.find(isAlike);
  if (standing) return refuse({ why: "name-taken", name: standing.name });
  const fallen = fallenFigures(table).find(isAlike);
  return fallen && refuse({ why: "name-of-fallen", name: fallen.name });
}

export function checkRoomInCast(table: Pick<State, "cast" | "arriving">): Verdict {
  return table.cast.length + table.arriving.length >= LIMITS.cast
    ? refuse({ why: "cast-full", limit: LIMITS.cast })
    : undefined;
}

/** For a figure whose name is its own already. */
export function returnToCast({ state }: Change, figure: Figure): Verdict {
  const refused = checkRoomInCast(state);
  if (!refused) state.cast.push(figure);
  return refused;
}

export function addToCast(change: Change, figure: Figure): Verdict {
  return checkNameIsFree(change, figure.name) ?? returnToCast(change, figure);
}

/** The item that a character joined with, while they still hold it. */
export function startingItemOf(table: Cast, character: Character): Prop | undefined {
  return equipmentOf(table, character).find(({ id }) => id === character.startingItem);
}

export function hasPartedWithItem(table: Cast, character: Character): boolean {
  return character.startingItem !== null && !startingItemOf(table, character);
}
