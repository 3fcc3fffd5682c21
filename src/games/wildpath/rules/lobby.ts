import { ERASED, type Typed } from "../../../engine/text.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { characterOf, checkNameIsFree } from "./cast.ts";
import type { Setup } from "./commands.ts";
import { announce, type Draft, draftOf } from "./draft.ts";
import { newPlayer } from "./presence.ts";
import { type Character, type Figure, type State, settingOf } from "./state.ts";

export function openLobby(setup: Omit<Setup, "premise">, premise: Typed | null, director: SeatId, world: World): Draft {
  const state: State = {
    dice: setup.dice,
    premise,
    director: { seat: director, present: true, watching: true },
    players: [],
    veterans: [],
    cast: [],
    wings: [],
    fallen: [],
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
    return { ...old, id: world.nextMoment(), abilities, blocked: [], assets: [], startingItem: null };
  });
  return draft;
}

const STAND_IN_NAMES = { character: "Stranger", npc: "Figure", prop: "Object", challenge: "Obstacle" };

/** Erased names are all alike, and everything in the cast needs a name of its own. */
export function mendErased(state: State): State {
  const renamed = <Kind extends Figure>(figure: Kind): Kind => {
    if (figure.name.text !== ERASED) return figure;
    const name = { by: "", text: `${STAND_IN_NAMES[figure.kind]} ${figure.id}` };
    for (let copy = 2; checkNameIsFree(state, name); copy++) {
      name.text = `${STAND_IN_NAMES[figure.kind]} ${figure.id}-${copy}`;
    }
    return { ...figure, name };
  };
  return {
    ...state,
    cast: state.cast.map(renamed),
    wings: state.wings.map(renamed),
    fallen: state.fallen.map((fallen) => ({ ...fallen, figure: renamed(fallen.figure) })),
  };
}
