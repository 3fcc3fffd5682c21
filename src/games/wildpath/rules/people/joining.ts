import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import { type Authored, nearestName } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import {
  addToCast,
  characterOf,
  checkCanHold,
  directs,
  equipmentOf,
  fallenFigures,
  figureWith,
  hasPartedWithItem,
  mainCharacters,
  playerAt,
  returnToCast,
  startingItemOf,
  unusedFace,
} from "../model/cast.ts";
import { type Change, including, without } from "../model/change.ts";
import type { CommandOf, NewCharacter } from "../model/commands.ts";
import type { EventOf } from "../model/events.ts";
import { castName, findNamed, spellingsOf } from "../model/names.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import type { Rulings } from "../model/rulings.ts";
import { type Character, type Figure, LIMITS, type Prop, roundOf, type State } from "../model/state.ts";
import { differentAbilities, optionalName, optionalWords, requiredName, unlessUnchanged } from "../model/writing.ts";
import { standAgain } from "../round/defeat.ts";
import { handOf } from "../round/paying.ts";
import { newPlayer } from "../round/presence.ts";
import { roll } from "../round/rounds.ts";
import { growthOf, hasGrown, saveOnce, withhold } from "./saved-characters.ts";

export function hasCharacter(state: State, seat: SeatId): boolean {
  return characterOf(state, seat) !== undefined || state.arriving.some((character) => character.seat === seat);
}

/** A vacancy for Director goes by the last Director's seat, which therefore cannot be a player's as well. */
export function checkIsNotDirector(state: State, seat: SeatId): Verdict {
  if (state.director.seat !== seat) return undefined;
  return refuse({ why: directs(state, seat) ? "director-has-no-character" : "chair-empty" });
}

/** P1: 1 to 12 players. */
export function checkMayJoin(state: State, seat: SeatId, { forbids }: Rulings): Verdict {
  if (state.phase.name === "over") return refuse({ why: "game-over" });
  const isDirector = checkIsNotDirector(state, seat);
  if (isDirector) return isDirector;
  if (state.phase.name !== "lobby" && hasCharacter(state, seat)) return refuse({ why: "has-character" });
  const isLate = state.phase.name !== "lobby" && forbids("joining-late");
  if (isLate) return isLate;
  return !playerAt(state, seat) && state.players.length >= LIMITS.players
    ? refuse({ why: "table-full", limit: LIMITS.players })
    : undefined;
}

/** P2: a player's first character may start with one item. One that was given away stays given. */
export function checkMayBringItem(state: State, seat: SeatId, { forbids }: Rulings): Verdict {
  const forbidden = forbids("starting-item");
  if (forbidden) return forbidden;
  const character = characterOf(state, seat);
  const hasHadOne = state.veterans.includes(seat) || (character && hasPartedWithItem(state, character));
  return hasHadOne ? refuse({ why: "no-second-item" }) : undefined;
}

/** Naming again the item that they have parted with asks for nothing new. */
function itemAskedFor(
  { state, world, rulings }: Change,
  seat: SeatId,
  typed: string | undefined,
): Authored | null | Refused {
  const item = optionalName(seat, typed);
  if (!item || isRefusal(item)) return item;
  const refused = checkMayBringItem(state, seat, rulings);
  if (!refused) return item;
  const named = findNamed(world, [...state.cast, ...fallenFigures(state)], item.text);
  return named && named.id === characterOf(state, seat)?.startingItem ? null : refused;
}

/** The characters that this player had when they left. */
export function leftBehindBy({ fallen }: Pick<State, "fallen">, seat: SeatId): Character[] {
  const left = fallenFigures({ fallen: fallen.filter(({ fate }) => fate === "left") });
  return mainCharacters({ cast: left }).filter((character) => character.seat === seat);
}

/** Frees the name that this player had before they left, and returns whoever had played that character. */
function reclaimName({ state, world }: Change, seat: SeatId, name: string): SeatId[] {
  const old = findNamed(world, leftBehindBy(state, seat), name);
  state.fallen = state.fallen.filter(({ figure }) => figure !== old);
  return old?.playedBy ?? [];
}

/**
 * In the lobby, joining again edits one's character, who keeps whatever they have been given. But what a character has
 * earned is theirs, so under another name they are saved and step aside. Returns the one who is being edited.
 */
function editOrStepAside(
  change: Change,
  seat: SeatId,
  spelling: string,
  origin: string | undefined,
): Character | undefined {
  const { state, world } = change;
  const old = characterOf(state, seat);
  if (!old) return undefined;
  const isSameName = findNamed(world, [old], spelling) !== undefined;
  const isSlip = nearestName(spelling, spellingsOf(world, old.name)) !== undefined;
  const mayRename =
    typeof old.origin !== "string" && (isSlip || !hasGrown(growthOf(state, old, startingItemOf(state, old))));
  if (origin === undefined ? isSameName || mayRename : isSameName && origin === old.origin) return old;
  saveOnce(change, old);
  if (hasPartedWithItem(state, old)) state.veterans = including(state.veterans, seat);
  const leaving: Figure[] = [old, ...equipmentOf(state, old)];
  state.cast = state.cast.filter((figure) => !leaving.includes(figure));
  return undefined;
}

/** P1: a player has one character. */
export function joinGame(change: Change, seat: SeatId, command: NewCharacter): Verdict {
  const { state, world } = change;
  const name = checkMayJoin(state, seat, change.rulings) ?? requiredName(seat, command.name);
  if (isRefusal(name)) return name;
  const chosen =
    command.abilities.length === 2 ? differentAbilities(world, command.abilities) : refuse({ why: "two-abilities" });
  if (isRefusal(chosen)) return chosen;
  const { keeps } = command;
  const [spelling = ""] = spellingsOf(world, name);
  const edited = editOrStepAside(change, seat, spelling, keeps?.origin);
  const item = itemAskedFor(change, seat, command.item);
  if (isRefusal(item)) return item;
  const written = optionalWords(seat, command.description);
  if (isRefusal(written)) return written;

  const description = unlessUnchanged(world, edited?.description, written);
  const oldItem = edited && startingItemOf(state, edited);

  state.cast = state.cast.filter((figure) => figure !== edited && figure !== oldItem);
  const face = keeps
    ? { ...unusedFace(state, keeps.emoji ? [keeps.emoji] : []), picture: keeps.picture }
    : command.emoji
      ? unusedFace(state, [command.emoji])
      : (edited?.face ?? unusedFace(state));
  const id = edited?.id ?? world.nextMoment();
  const abilities = [...new Set([...chosen, ...(edited?.abilities.slice(2) ?? [])])];
  const character: Character = {
    kind: "character",
    id,
    name: castName(unlessUnchanged(world, edited?.name, name), "character", id),
    face,
    abilities,
    blocked: edited?.blocked.filter((ability) => abilities.includes(ability)) ?? [],
    seat,
    description,
    assets: edited?.assets ?? [],
    startingItem: oldItem ? null : (edited?.startingItem ?? null),
    playedBy: reclaimName(change, seat, spelling),
    origin: keeps ? keeps.origin : edited?.origin,
  };
  const enter = edited && spellingsOf(world, edited.name).includes(spelling) ? returnToCast : addToCast;
  const refused = enter(change, character) ?? (item ? equip(change, character, item, oldItem) : undefined);
  if (refused) return refused;

  if (keeps && !edited) withhold(change, character, keeps.growth);
  const when = whenJoining(state, character);
  const carried = (item && figureWith(state, character.startingItem)?.name) ?? null;
  change.announce({ type: "joined", seat, name: character.name, face, abilities, item: carried, description, when });
  return takeSeat(change, character, when);
}

/** P1: nobody rolls twice in a round. A character who rolled before they left still has those dice. */
function whenJoining(state: State, character: Character): EventOf<"joined">["when"] {
  const round = roundOf(state);
  if (!round) return "lobby";
  return round.rolled.includes(character.seat) && !handOf(state, character) ? "next-round" : "now";
}

function takeSeat(change: Change, character: Character, when: EventOf<"joined">["when"]): Verdict {
  const { state } = change;
  const { seat } = character;
  if (!playerAt(state, seat)) state.players.push(newPlayer(seat));
  change.forbidUndo("seat");
  if (when !== "lobby") state.veterans = including(state.veterans, seat);
  if (when === "next-round") {
    state.cast = without(state.cast, character);
    state.arriving.push(character);
  }
  return when === "now" ? roll(change, character, "follow-up") : undefined;
}

/** P30: a player who left may have their character back as it was. */
export function returnToGame(change: Change, seat: SeatId, command: CommandOf<"return">): Verdict {
  const { state } = change;
  const character = leftBehindBy(state, seat).find(({ id }) => id === command.character);
  const fallen = state.fallen.find(({ figure }) => figure === character);
  const mayNot = checkMayJoin(state, seat, change.rulings);
  if (mayNot || !character || !fallen) return mayNot ?? refuse({ why: "cannot-return" });
  const when = whenJoining(state, character);
  change.announce({ type: "returned", seat, name: character.name, face: character.face, later: when === "next-round" });
  // Someone who is yet to arrive can hold nothing, so their equipment stays in the scene.
  if (when === "next-round") fallen.carried = [];
  return standAgain(change, fallen) ?? takeSeat(change, character, when);
}

/** The item has its owner's first ability, and whatever the Director gave the `old` one. */
function equip(change: Change, owner: Character, name: Authored, old?: Prop): Verdict {
  const { state, world } = change;
  const full = checkCanHold(state, owner);
  if (full) return full;
  const id = old?.id ?? world.nextMoment();
  owner.startingItem = id;
  const abilities = [...new Set([...owner.abilities.slice(0, 1), ...(old?.abilities.slice(1) ?? [])])];
  const blocked = old?.blocked.filter((ability) => abilities.includes(ability)) ?? [];
  return addToCast(change, {
    kind: "prop",
    id,
    name: castName(unlessUnchanged(world, old?.name, name), "prop", id),
    face: unusedFace(state),
    abilities,
    blocked,
    holder: owner.id,
  });
}
