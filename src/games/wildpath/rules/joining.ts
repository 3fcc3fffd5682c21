import { isRefusal, refuse } from "../../../engine/outcome.ts";
import type { Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import {
  addToCast,
  characterOf,
  characters,
  checkCanHold,
  directs,
  fallenFigures,
  figureWith,
  hasPartedWithItem,
  playerAt,
  returnToCast,
  startingItemOf,
} from "./cast.ts";
import type { CommandOf } from "./commands.ts";
import { announce, type Draft, including, seal, without } from "./draft.ts";
import { castName, findNamed } from "./names.ts";
import { newPlayer } from "./presence.ts";
import type { Refused, Verdict } from "./reasons.ts";
import { roll } from "./rounds.ts";
import { type Character, LIMITS, type Prop, roundOf, type State } from "./state.ts";
import { differentAbilities, optionalName, optionalProse, requiredName } from "./writing.ts";

export function hasCharacter(state: State, seat: SeatId): boolean {
  return characterOf(state, seat) !== undefined || state.wings.some((character) => character.seat === seat);
}

/** The empty chair goes by its last Director's seat, which therefore cannot be a player's as well. */
export function checkIsNotDirector(state: State, seat: SeatId): Verdict {
  if (state.director.seat !== seat) return undefined;
  return refuse(directs(state, seat) ? "director-has-no-character" : "chair-empty");
}

export function checkMayJoin(state: State, seat: SeatId): Verdict {
  if (state.phase.name === "over") return refuse("game-over");
  const isDirector = checkIsNotDirector(state, seat);
  if (isDirector) return isDirector;
  if (state.phase.name !== "lobby" && hasCharacter(state, seat)) return refuse("has-character");
  if (state.phase.name !== "lobby" && state.island) return refuse("boat-has-left");
  return !playerAt(state, seat) && state.players.length >= LIMITS.players ? refuse("table-full") : undefined;
}

/** Outside Asylum a player's first character may start with one item. One that was given away stays given. */
export function checkMayBringItem(state: State, seat: SeatId): Verdict {
  if (state.island) return refuse("no-item-in-asylum");
  const character = characterOf(state, seat);
  const hasHadOne = state.veterans.includes(seat) || (character && hasPartedWithItem(state, character));
  return hasHadOne ? refuse("no-second-item") : undefined;
}

/** Naming again the item that they have parted with asks for nothing new. */
function itemAskedFor(state: State, seat: SeatId, typed: string | undefined): Typed | null | Refused {
  const item = optionalName(seat, typed);
  if (!item || isRefusal(item)) return item;
  const refused = checkMayBringItem(state, seat);
  if (!refused) return item;
  const named = findNamed([...state.cast, ...fallenFigures(state)], item.text);
  return named && named.id === characterOf(state, seat)?.startingItem ? null : refused;
}

/** Frees the name that this player had before they left, and returns whoever had played that character. */
function reclaimName(state: State, seat: SeatId, name: Typed): SeatId[] {
  const left = characters({ cast: fallenFigures({ fallen: state.fallen.filter(({ fate }) => fate === "left") }) });
  const old = findNamed(
    left.filter((character) => character.seat === seat),
    name.text,
  );
  state.fallen = state.fallen.filter(({ figure }) => figure !== old);
  return old?.playedBy ?? [];
}

export function join(draft: Draft, seat: SeatId, command: CommandOf<"join">): Verdict {
  const { state, world } = draft;
  const name = checkMayJoin(state, seat) ?? requiredName(seat, command.name);
  if (isRefusal(name)) return name;
  const chosen = command.abilities.length === 2 ? differentAbilities(command.abilities) : refuse("two-abilities");
  if (isRefusal(chosen)) return chosen;
  const item = itemAskedFor(state, seat, command.item);
  if (isRefusal(item)) return item;
  const description = optionalProse(seat, command.description);
  if (isRefusal(description)) return description;

  // Joining again in the lobby edits the character, who keeps whatever the Director has given them.
  const edited = characterOf(state, seat);
  const oldItem = edited && startingItemOf(state, edited);
  state.cast = state.cast.filter((figure) => figure !== edited && figure !== oldItem);
  const id = edited?.id ?? world.nextMoment();
  const abilities = [...new Set([...chosen, ...(edited?.abilities.slice(2) ?? [])])];
  const character: Character = {
    kind: "character",
    id,
    name: castName(name, "character", id),
    abilities,
    blocked: edited?.blocked.filter((ability) => abilities.includes(ability)) ?? [],
    seat,
    description,
    assets: edited?.assets ?? [],
    startingItem: oldItem ? null : (edited?.startingItem ?? null),
    playedBy: reclaimName(state, seat, name),
  };
  const enter = edited?.name.text === name.text ? returnToCast : addToCast;
  const refused = enter(state, character) ?? (item ? equip(draft, character, item, oldItem) : undefined);
  if (refused) return refused;

  if (!playerAt(state, seat)) state.players = [...state.players, newPlayer(seat)];
  seal(draft, "seat");
  const round = roundOf(state);
  const when = !round ? "lobby" : round.rolled.includes(seat) ? "next-round" : "now";
  const carried = (item && figureWith(state, character.startingItem)?.name) ?? null;
  announce(draft, { type: "joined", seat, name: character.name, abilities, item: carried, description, when });
  if (round) state.veterans = including(state.veterans, seat);
  if (when === "next-round") {
    state.cast = without(state.cast, character);
    state.wings = [...state.wings, character];
  }
  return when === "now" ? roll(draft, character, "note") : undefined;
}

/** The item has its owner's first ability, and whatever the Director gave the `old` one. */
function equip({ state, world }: Draft, owner: Character, name: Typed, old?: Prop): Verdict {
  const full = checkCanHold(state, owner);
  if (full) return full;
  const id = old?.id ?? world.nextMoment();
  owner.startingItem = id;
  const abilities = [...new Set([...owner.abilities.slice(0, 1), ...(old?.abilities.slice(1) ?? [])])];
  const blocked = old?.blocked.filter((ability) => abilities.includes(ability)) ?? [];
  return addToCast(state, { kind: "prop", id, name: castName(name, "prop", id), abilities, blocked, holder: owner.id });
}
