import { inLobby } from "../../../engine/rules.ts";
import type { SeatId } from "../../../engine/world.ts";
import { figureWith, isMain, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import { type Character, type Figure, roundOf } from "../../wildpath/rules/model/state.ts";
import * as wildpath from "../../wildpath/rules/views.ts";
import { piecesHeld } from "./amulet.ts";
import { yetToSpeak } from "./killers.ts";
import { isOnTheBrink } from "./mountain.ts";
import { rulings } from "./rulings.ts";
import type { Island, State } from "./state.ts";

// Asylum's one secret is who holds each piece.

export interface PublicView
  extends wildpath.PublicView,
    Pick<Island, "boat" | "ending" | "spared" | "onlookers" | "grudges"> {
  /** The fallen convicts who have yet to say their last words. */
  yetToSpeak: Character[];
  /** Those who have made a move this round. */
  moved: SeatId[];
}

export interface SeatView extends wildpath.SeatView {
  table: PublicView;
  /** A convict's own pieces, once the game has begun. */
  pieces: number | null;
  /** They play killers now, or may. */
  hasFallen: boolean;
  /** For the Director: who holds each piece. Undefined is the island. */
  amulet: (Figure | undefined)[] | null;
}

function extendPublicView(view: wildpath.PublicView, state: State): PublicView {
  const { boat, ending, spared, onlookers, grudges } = state.island;
  return {
    ...view,
    boat,
    ending,
    spared,
    onlookers,
    grudges,
    yetToSpeak: yetToSpeak(state),
    moved: roundOf(state)?.moved ?? [],
  };
}

export function publicView(state: State): PublicView {
  return extendPublicView(wildpath.publicView(state, rulings(state)), state);
}

/** A2: only the holder and the Director know who has a piece. */
export function seatView(state: State, seat: SeatId): SeatView {
  const view = wildpath.seatView(state, seat, rulings(state));
  const island = inLobby(state) ? null : state.island;
  const { character } = view.self;
  return {
    ...view,
    table: extendPublicView(view.table, state),
    pieces: island && isMain(character ?? undefined) ? piecesHeld(island, character) : null,
    hasFallen: view.role === "player" && state.island.barred.includes(seat),
    amulet: island && view.role === "director" ? island.pieces.map((holder) => figureWith(state, holder)) : null,
  };
}

/** Those whom one more complication would defeat, and who can still take one this round. */
export function doomedIn(view: PublicView): Character[] {
  return mainCharacters(view).filter((convict) => isOnTheBrink(convict) && !wildpath.isShielded(view, convict));
}
