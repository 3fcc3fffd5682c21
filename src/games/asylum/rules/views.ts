import { inLobby } from "../../../engine/rules.ts";
import { figureWith } from "../../wildpath/rules/cast.ts";
import type { Figure } from "../../wildpath/rules/state.ts";
import type { PublicView as WildpathPublicView, SeatView as WildpathSeatView } from "../../wildpath/rules/views.ts";
import { piecesHeld } from "./amulet.ts";
import type { Island, State } from "./state.ts";

// Asylum's one secret is who holds each piece.

export interface PublicView extends WildpathPublicView, Pick<Island, "boat" | "ending"> {}

export interface SeatView extends WildpathSeatView {
  table: PublicView;
  /** Their own pieces, once the game has begun. */
  pieces: number | null;
  /** For the Director: who holds each piece. Undefined is the island. */
  amulet: (Figure | undefined)[] | null;
}

export function extendPublicView(view: WildpathPublicView, { island }: State): PublicView {
  return { ...view, boat: island.boat, ending: island.ending };
}

/** A2: only the holder and the Director know who has a piece. */
export function extendSeatView(view: WildpathSeatView, state: State): SeatView {
  const island = inLobby(state) ? null : state.island;
  const { character } = view.self;
  return {
    ...view,
    table: extendPublicView(view.table, state),
    pieces: island && character ? piecesHeld(island, character) : null,
    amulet: island && view.role === "director" ? island.pieces.map((holder) => figureWith(state, holder)) : null,
  };
}
