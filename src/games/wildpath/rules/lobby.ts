import { isRefusal } from "../../../engine/outcome.ts";
import { isTyped } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { isMain } from "./cast.ts";
import type { Change } from "./change.ts";
import { castName } from "./names.ts";
import { newPlayer } from "./presence.ts";
import type { Verdict } from "./refusals.ts";
import type { Character, Figure, State } from "./state.ts";
import { optionalProse } from "./writing.ts";

export function emptyLobby(dice: State["dice"], director: SeatId): State {
  return {
    dice,
    premise: null,
    director: { seat: director, present: true, watching: true },
    directors: [director],
    players: [],
    veterans: [],
    cast: [],
    arriving: [],
    fallen: [],
    retired: [],
    requests: [],
    phase: { name: "lobby" },
  };
}

export function openLobby(change: Change, typed?: string): Verdict {
  const director = change.state.director.seat;
  const premise = optionalProse(director, typed);
  if (isRefusal(premise)) return premise;
  change.state.premise = premise;
  change.announce({ type: "started", director, premise });
  return undefined;
}

/** Only a character of the player's own making: words that someone else wrote stay in the game they wrote them for. */
function lastCharacter(state: State, seat: SeatId, world: World): Character | undefined {
  const isTheirs = (figure: Figure): figure is Character => isMain(figure) && figure.seat === seat;
  const character =
    state.cast.find(isTheirs) ??
    state.arriving.find(isTheirs) ??
    state.fallen.map(({ figure }) => figure).findLast(isTheirs);
  if (!character) return undefined;
  const { name } = character;
  return (isTyped(name) ? name.by === seat : world.isComputer(seat)) ? character : undefined;
}

/** The same Director and the same characters, as good as new. Anyone can edit theirs in the lobby. */
export function reopenLobby(change: Change, finished: State, present: SeatId[]): void {
  openLobby(change);
  const seats = present.filter((seat) => seat !== change.state.director.seat);
  change.state.players = seats.map(newPlayer);
  change.state.cast = seats.flatMap((seat) => {
    const old = lastCharacter(finished, seat, change.world);
    if (!old) return [];
    const abilities = old.abilities.slice(0, 2);
    const id = change.world.nextMoment();
    const name = castName(old.name, "character", id);
    return { ...old, id, name, abilities, blocked: [], assets: [], startingItem: null, playedBy: [] };
  });
}
