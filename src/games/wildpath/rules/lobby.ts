import type { Typed } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { characterOf } from "./cast.ts";
import type { Setup } from "./commands.ts";
import { announce, type Draft, draftOf } from "./draft.ts";
import { castName } from "./names.ts";
import { newPlayer } from "./presence.ts";
import { type Character, type Figure, type State, settingOf } from "./state.ts";

export function openLobby(setup: Omit<Setup, "premise">, premise: Typed | null, director: SeatId, world: World): Draft {
  const state: State = {
    dice: setup.dice,
    premise,
    director: { seat: director, present: true, watching: true },
    directors: [director],
    players: [],
    veterans: [],
    cast: [],
    wings: [],
    fallen: [],
    retired: [],
    requests: [],
    island: setup.setting === "asylum" ? { pieces: [null, null, null, null], boat: null, barred: [] } : null,
    phase: { name: "lobby" },
  };
  const draft = draftOf(state, world, director);
  announce(draft, { type: "started", setting: setup.setting, director, premise });
  return draft;
}

/** Only a character of the player's own making: words that someone else wrote stay in the game they wrote them for. */
function lastCharacter(state: State, seat: SeatId): Character | undefined {
  const isTheirs = (figure: Figure): figure is Character => figure.kind === "character" && figure.seat === seat;
  const character =
    characterOf(state, seat) ??
    state.wings.find(isTheirs) ??
    state.fallen.map(({ figure }) => figure).findLast(isTheirs);
  return character?.name.by === seat ? character : undefined;
}

/** The same Director and the same characters, as good as new. Anyone can edit theirs in the lobby. */
export function reopenLobby(finished: State, host: SeatId, present: SeatId[], world: World): Draft {
  const director = present.includes(finished.director.seat) ? finished.director.seat : host;
  const draft = openLobby({ setting: settingOf(finished), dice: finished.dice }, null, director, world);
  const seats = present.filter((seat) => seat !== director);
  draft.state.players = seats.map(newPlayer);
  draft.state.cast = seats.flatMap((seat) => {
    const old = lastCharacter(finished, seat);
    if (!old) return [];
    const abilities = old.abilities.slice(0, 2);
    const id = world.nextMoment();
    const name = castName(old.name, "character", id);
    return { ...old, id, name, abilities, blocked: [], assets: [], startingItem: null, playedBy: [] };
  });
  return draft;
}
