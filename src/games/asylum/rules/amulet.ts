import { pick, shuffled } from "../../../engine/chance.ts";
import { type Delivery, isRefusal, refuse } from "../../../engine/outcome.ts";
import { findCharacter, isMain, type Lookup, mainCharacters, playerAt } from "../../wildpath/rules/model/cast.ts";
import type { Named } from "../../wildpath/rules/model/commands.ts";
import type { Payment } from "../../wildpath/rules/model/events.ts";
import type { Refused, Verdict } from "../../wildpath/rules/model/refusals.ts";
import { type Character, type Figure, playOf, roundOf } from "../../wildpath/rules/model/state.ts";
import { isTargeted } from "../../wildpath/rules/round/successes.ts";
import type { CommandOf } from "./commands.ts";
import type { PiecesSecret } from "./events.ts";
import { noteWrong } from "./grudges.ts";
import { checkIsConvict } from "./killers.ts";
import type { Change } from "./model.ts";
import { ownRefusal } from "./refusals.ts";
import type { Island, State } from "./state.ts";
import { gainUpperHand } from "./wounds.ts";

// A4: what is announced, and what cannot be undone, is the same whether or not a piece moved. Only the secrets differ.

/** With no holder, counts the pieces that lie on the island. */
export function piecesHeld(island: Island, holder: Character | null): number {
  return island.pieces.filter((id) => id === (holder?.id ?? null)).length;
}

/** Returns how many moved: one, or none if there was none to move. */
function movePiece(island: Island, from: Character | null, to: Character | null): number {
  const index = island.pieces.indexOf(from?.id ?? null);
  if (index === -1) return 0;
  island.pieces[index] = to?.id ?? null;
  return 1;
}

type News = Pick<PiecesSecret, "how" | "moved"> & { other?: Figure };

function tellHolder(change: Change, holder: Character, via: Delivery, { how, moved, other }: News): void {
  const held = piecesHeld(change.state.island, holder);
  change.confide(holder.seat, via, { type: "pieces", how, moved, other: other?.name ?? null, held });
}

function islandInPlay(state: State): Island | Refused {
  return roundOf(state) ? state.island : refuse({ why: "not-begun" });
}

export function findConvict(lookup: Lookup, named: Named): Character | Refused {
  const character = findCharacter(lookup, named);
  return isRefusal(character) ? character : (checkIsConvict(character) ?? character);
}

/** A2: the four pieces are shuffled with one blank per character, and each character draws one. */
export function dealPieces(change: Change): void {
  const { island } = change.state;
  const convicts = mainCharacters(change.state);
  const lots = shuffled(change.world, [...island.pieces.map(() => true), ...convicts.map(() => false)]);
  convicts.forEach((convict, index) => {
    const moved = lots[index] ? movePiece(island, null, convict) : 0;
    tellHolder(change, convict, "dm", { how: "dealt", moved });
  });
  change.forbidUndo("draw");
}

function giveIslandPiece(change: Change, finder: Character): boolean {
  const moved = movePiece(change.state.island, null, finder);
  // Not as `dm`, because the notice that follows a failed DM would name the finder.
  if (moved) tellHolder(change, finder, "follow-up", { how: "found", moved });
  return moved > 0;
}

/** A2: one find a round, announced even when no piece is left. */
export function findPiece(change: Change): void {
  giveIslandPiece(change, pick(change.world, mainCharacters(change.state)));
  change.announce({ type: "found" });
  change.forbidUndo("draw");
}

/** A2: the Director may place a piece. */
export function placePiece(change: Change, command: CommandOf<"place-piece">): Verdict {
  const { state } = change;
  const island = islandInPlay(state);
  if (isRefusal(island)) return island;
  const finder = findConvict(change, command.to);
  if (isRefusal(finder)) return finder;
  const moved = giveIslandPiece(change, finder);
  change.confide(state.director.seat, "reply", { type: "placed", name: finder.name, moved });
  change.announce({ type: "found" });
  change.forbidUndo("secret");
  return undefined;
}

/** A3: a holder may show their pieces. */
export function showPieces(change: Change, holder: Character): Verdict {
  const island = checkIsConvict(holder) ?? islandInPlay(change.state);
  if (isRefusal(island)) return island;
  const pieces = piecesHeld(island, holder);
  if (pieces === 0) return ownRefusal("no-pieces");
  change.announce({ type: "showed", name: holder.name, pieces });
  change.forbidUndo("secret");
  return undefined;
}

/** A3: a gift, real or pretended. */
export function slipPiece(change: Change, giver: Character, command: CommandOf<"slip">): Verdict {
  const island = checkIsConvict(giver) ?? islandInPlay(change.state);
  if (isRefusal(island)) return island;
  const taker = findConvict(change, command.to);
  if (isRefusal(taker)) return taker;
  if (taker === giver) return ownRefusal("own-gift");
  const play = playOf(change.state);
  if (play && isTargeted(play, giver, giver)) return ownRefusal("targeted");
  if (command.real && piecesHeld(island, giver) === 0) return ownRefusal("no-pieces");

  const moved = command.real ? movePiece(island, giver, taker) : 0;
  tellHolder(change, giver, "reply", { how: "gave", moved, other: taker });
  tellHolder(change, taker, "follow-up", { how: "received", moved, other: giver });
  change.announce({ type: "slipped", from: giver.name, to: taker.name });
  change.forbidUndo("secret");
  return undefined;
}

/** A3: one piece moves, if the target has any. */
export function stealPiece(change: Change, thief: Character, target: Figure, paid: Payment | null): void {
  if (target.kind !== "character") throw new Error("Only a character can be robbed");
  change.announce({ type: "stole", thief: thief.name, target: target.name, paid });
  const moved = movePiece(change.state.island, target, thief);
  tellHolder(change, thief, "follow-up", { how: "stole", moved, other: target });
  tellHolder(change, target, "follow-up", { how: "robbed", moved, other: thief });
  noteWrong(change.state, target, thief);
  gainUpperHand(change, thief);
  change.forbidUndo("secret");
}

/** A3: a convict who defeats a holder takes all their pieces. With no such victor they return to the island. */
export function surrenderPieces(change: Change, loser: Character, victor: Figure | undefined): void {
  const { island } = change.state;
  const heir = isMain(victor) ? victor : undefined;
  const moved = piecesHeld(island, loser);
  island.pieces = island.pieces.map((id) => (id === loser.id ? (heir?.id ?? null) : id));
  if (heir) tellHolder(change, heir, "follow-up", { how: "looted", moved, other: loser });
  const isStillHere = playerAt(change.state, loser.seat) !== undefined;
  if (moved > 0 && isStillHere) tellHolder(change, loser, "follow-up", { how: "lost", moved, other: heir });
}
