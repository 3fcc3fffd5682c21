import { pick, shuffled } from "../../../../engine/chance.ts";
import { isRefusal, type Route, refuse } from "../../../../engine/outcome.ts";
import { characters, findCharacter, playerAt } from "../../rules/cast.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { announce, type Draft, including, seal, whisper } from "../../rules/draft.ts";
import type { SecretOf } from "../../rules/events.ts";
import { isTargeted } from "../../rules/offers.ts";
import type { Refused, Verdict } from "../../rules/reasons.ts";
import { type Character, type Figure, type Island, playOf, roundOf, type State } from "../../rules/state.ts";

// Whatever is announced or sealed here is the same whether or not a piece moved. Only the whispers differ.

const BOAT_ROUND = { usual: 12, byPost: 6 };

/** With no holder, counts the pieces that lie on the island. */
export function piecesHeld(island: Island, holder: Character | null): number {
  return island.pieces.filter((id) => id === (holder?.id ?? null)).length;
}

/** Returns how many moved: one, or none if there was none to move. */
function movePiece(island: Island, from: Character | null, to: Character | null): number {
  const index = island.pieces.indexOf(from?.id ?? null);
  if (index === -1) return 0;
  island.pieces = island.pieces.with(index, to?.id ?? null);
  return 1;
}

type News = Pick<SecretOf<"pieces">, "how" | "moved"> & { other?: Figure };

function confide(draft: Draft, island: Island, holder: Character, via: Route, { how, moved, other }: News): void {
  const held = piecesHeld(island, holder);
  whisper(draft, holder.seat, via, { type: "pieces", how, moved, other: other?.name ?? null, held });
}

function islandInPlay(state: State): Island | Refused {
  if (!state.island) return refuse("asylum-only");
  return roundOf(state) ? state.island : refuse("not-begun");
}

/** The four pieces are shuffled with one blank per character, and each character draws one. */
export function dealPieces(draft: Draft, island: Island): void {
  const convicts = characters(draft.state);
  const lots = shuffled(draft.world, [...island.pieces.map(() => true), ...convicts.map(() => false)]);
  convicts.forEach((convict, index) => {
    const moved = lots[index] ? movePiece(island, null, convict) : 0;
    confide(draft, island, convict, "dm", { how: "dealt", moved });
  });
  island.boat ??= draft.world.pace === "post" ? BOAT_ROUND.byPost : BOAT_ROUND.usual;
  island.barred = including(island.barred, draft.state.director.seat);
  seal(draft, "draw");
}

function giveIslandPiece(draft: Draft, island: Island, finder: Character): boolean {
  const moved = movePiece(island, null, finder);
  // A note, because the notice that follows a failed DM would name the finder.
  if (moved) confide(draft, island, finder, "note", { how: "found", moved });
  return moved > 0;
}

export function findPiece(draft: Draft, island: Island, round: number): void {
  giveIslandPiece(draft, island, pick(draft.world, characters(draft.state)));
  announce(draft, { type: "found", round, placed: false });
  seal(draft, "draw");
}

export function placePiece(draft: Draft, command: CommandOf<"place-piece">): Verdict {
  const { state } = draft;
  const island = islandInPlay(state);
  if (isRefusal(island)) return island;
  const finder = findCharacter(state, command.to);
  if (isRefusal(finder)) return finder;
  const moved = giveIslandPiece(draft, island, finder);
  whisper(draft, state.director.seat, "answer", { type: "placed", name: finder.name, moved });
  announce(draft, { type: "found", round: roundOf(state)?.number ?? 0, placed: true });
  seal(draft, "secret");
  return undefined;
}

export function showPieces(draft: Draft, holder: Character): Verdict {
  const island = islandInPlay(draft.state);
  if (isRefusal(island)) return island;
  const pieces = piecesHeld(island, holder);
  if (pieces === 0) return refuse("no-pieces");
  announce(draft, { type: "showed", name: holder.name, pieces });
  seal(draft, "secret");
  return undefined;
}

export function slipPiece(draft: Draft, giver: Character, command: CommandOf<"slip">): Verdict {
  const island = islandInPlay(draft.state);
  if (isRefusal(island)) return island;
  const taker = findCharacter(draft.state, command.to);
  if (isRefusal(taker)) return taker;
  if (taker === giver) return refuse("own-gift");
  const play = playOf(draft.state);
  if (play && isTargeted(play, giver, giver)) return refuse("targeted");
  if (command.real && piecesHeld(island, giver) === 0) return refuse("no-pieces");

  const moved = command.real ? movePiece(island, giver, taker) : 0;
  confide(draft, island, giver, "answer", { how: "gave", moved, other: taker });
  confide(draft, island, taker, "note", { how: "received", moved, other: giver });
  announce(draft, { type: "slipped", from: giver.name, to: taker.name });
  seal(draft, "secret");
  return undefined;
}

export function stealPiece(draft: Draft, island: Island, thief: Character, target: Character): void {
  const moved = movePiece(island, target, thief);
  confide(draft, island, thief, "note", { how: "stole", moved, other: target });
  confide(draft, island, target, "note", { how: "robbed", moved, other: thief });
  seal(draft, "secret");
}

/** A character who defeats a holder takes all their pieces. With no such victor they return to the island. */
export function surrenderPieces(draft: Draft, island: Island, loser: Character, victor: Figure | undefined): void {
  const heir = victor?.kind === "character" ? victor : undefined;
  const moved = piecesHeld(island, loser);
  island.pieces = island.pieces.map((id) => (id === loser.id ? (heir?.id ?? null) : id));
  if (heir) confide(draft, island, heir, "note", { how: "looted", moved, other: loser });
  const isStillHere = playerAt(draft.state, loser.seat) !== undefined;
  if (moved > 0 && isStillHere) confide(draft, island, loser, "note", { how: "lost", moved, other: heir });
}
