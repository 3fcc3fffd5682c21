import { isRefusal, refuse } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { addToCast, answersTo, characterOf, checkCanHold, directs, playerAt } from "./cast.ts";
import type { CommandOf } from "./commands.ts";
import { announce, type Draft, including, seal, without } from "./draft.ts";
import { newPlayer } from "./presence.ts";
import type { Verdict } from "./reasons.ts";
import { roll } from "./rounds.ts";
import { type Character, LIMITS, roundOf, type State } from "./state.ts";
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

/** Outside Asylum a player's first character may start with one item. */
export function checkMayBringItem(state: State, seat: SeatId): Verdict {
  if (state.island) return refuse("no-item-in-asylum");
  return state.veterans.includes(seat) ? refuse("no-second-item") : undefined;
}

/** Frees the names that this player is about to use again: from the lobby, or from before they left. */
function makeWay(state: State, seat: SeatId, name: string, edited: Character | undefined): void {
  const oldItem = (id: number) => id === edited?.startingItem;
  const isIt = answersTo(name);
  state.cast = state.cast.filter(({ id }) => id !== edited?.id && !oldItem(id));
  state.fallen = state.fallen.filter(({ figure, fate }) => {
    const isOwn = fate === "left" && figure.kind === "character" && figure.seat === seat;
    return !(isOwn && isIt(figure)) && !oldItem(figure.id);
  });
}

export function join(draft: Draft, seat: SeatId, command: CommandOf<"join">): Verdict {
  const { state, world } = draft;
  const name = checkMayJoin(state, seat) ?? requiredName(seat, command.name);
  if (isRefusal(name)) return name;
  const chosen = command.abilities.length === 2 ? differentAbilities(command.abilities) : refuse("two-abilities");
  if (isRefusal(chosen)) return chosen;
  const item = optionalName(seat, command.item);
  if (isRefusal(item)) return item;
  const description = (item && checkMayBringItem(state, seat)) ?? optionalProse(seat, command.description);
  if (isRefusal(description)) return description;

  // Joining again in the lobby edits the character, who keeps whatever the Director has given them.
  const edited = characterOf(state, seat);
  makeWay(state, seat, name.text, edited);
  const abilities = [...new Set([...chosen, ...(edited?.abilities.slice(2) ?? [])])];
  const character: Character = {
    kind: "character",
    id: edited?.id ?? world.nextMoment(),
    name,
    abilities,
    blocked: edited?.blocked.filter((ability) => abilities.includes(ability)) ?? [],
    seat,
    description,
    assets: edited?.assets ?? [],
    startingItem: null,
  };
  const refused = addToCast(state, character) ?? (item ? equip(draft, character, item) : undefined);
  if (refused) return refused;

  if (!playerAt(state, seat)) state.players = [...state.players, newPlayer(seat)];
  seal(draft, "seat");
  const round = roundOf(state);
  const when = !round ? "lobby" : round.rolled.includes(seat) ? "next-round" : "now";
  announce(draft, { type: "joined", seat, name, abilities, item, description, when });
  if (round) state.veterans = including(state.veterans, seat);
  if (when === "next-round") {
    state.cast = without(state.cast, character);
    state.wings = [...state.wings, character];
  }
  return when === "now" ? roll(draft, character, "note") : undefined;
}

/** The item has its owner's first ability. */
function equip({ state, world }: Draft, owner: Character, name: Character["name"]): Verdict {
  const full = checkCanHold(state, owner);
  if (full) return full;
  const id = world.nextMoment();
  owner.startingItem = id;
  const abilities = owner.abilities.slice(0, 1);
  return addToCast(state, { kind: "prop", id, name, abilities, blocked: [], holder: owner.id });
}
