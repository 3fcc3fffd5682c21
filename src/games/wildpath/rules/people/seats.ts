import { refuse } from "../../../../engine/outcome.ts";
import type { SeatId } from "../../../../engine/world.ts";
import { characterOf, characters, directs, playerAt } from "../model/cast.ts";
import { type Change, including, without } from "../model/change.ts";
import type { Verdict } from "../model/refusals.ts";
import { type Player, playOf, roundOf, type State } from "../model/state.ts";
import { withdraw } from "../round/defeat.ts";
import { handOf } from "../round/paying.ts";
import { noteMove } from "../round/presence.ts";
import { checkIsNotDirector, hasCharacter } from "./joining.ts";
import { saveOnce } from "./saved-characters.ts";

export function everyone(state: State): SeatId[] {
  const seats = state.players.map((player) => player.seat);
  return state.director.present ? [state.director.seat, ...seats] : seats;
}

/** Whoever holds a standing character is credited with it, even after they leave or are replaced. */
export function creditPlayers(state: State): void {
  if (!roundOf(state)) return;
  for (const character of characters(state)) character.playedBy = including(character.playedBy, character.seat);
}

function forgetDone(state: State, seat: SeatId): void {
  const play = playOf(state);
  if (play) play.done = without(play.done, seat);
}

function removePlayer(change: Change, seat: SeatId): void {
  const { state } = change;
  // Whoever is dropped before their character was played did not give that character up.
  const made = characterOf(state, seat) ?? state.arriving.find((one) => one.seat === seat);
  if (made && change.actor !== seat) saveOnce(change, made);
  state.players = state.players.filter((player) => player.seat !== seat);
  state.arriving = state.arriving.filter((character) => character.seat !== seat);
  forgetDone(state, seat);
  const character = characterOf(state, seat);
  if (character && state.phase.name !== "over") withdraw(change, character, "left");
}

export function unseat(change: Change, by: SeatId, seat: SeatId): Verdict {
  const { state } = change;
  const directed = directs(state, seat);
  if (!directed && !playerAt(state, seat)) return by === seat ? undefined : refuse({ why: "not-seated" });
  const refused = change.rulings.checkMayUnseat(by, seat, "drop");
  if (refused) return refused;

  change.forbidUndo("seat");
  change.announce({ type: "left", seat, directed, dropped: by !== seat });
  if (directed) state.director.present = false;
  else removePlayer(change, seat);
  return undefined;
}

/** Whoever takes a part over also says how its victims fell. */
function passOnVictories(state: State, from: SeatId, to: SeatId): void {
  for (const fallen of state.fallen) if (fallen.teller === from) fallen.teller = to;
  for (const { by } of playOf(state)?.blows ?? []) if (by?.seat === from) by.seat = to;
}

/** A player who becomes Director gives up their character, since the Director has none. */
function handOverDirecting(change: Change, to: SeatId): Verdict {
  const { state } = change;
  const from = state.director.seat;
  if (directs(state, to)) return refuse({ why: "nothing-to-hand-over" });
  change.announce({ type: "handed-over", from, to, directs: true, character: null });
  state.director = { ...state.director, seat: to, present: true };
  state.directors = including(state.directors, to);
  passOnVictories(state, from, to);
  forgetDone(state, from);
  removePlayer(change, to);
  return undefined;
}

/** The character goes on exactly as it was: the same dice, complications and assets. */
function handOverCharacter(change: Change, player: Player, to: SeatId): Verdict {
  const { state } = change;
  const from = player.seat;
  const forbidden = change.rulings.checkMayTakeOver(from, to);
  if (forbidden) return forbidden;
  if (from === to) return refuse({ why: "nothing-to-hand-over" });
  const refused =
    checkIsNotDirector(state, to) ?? (hasCharacter(state, to) ? refuse({ why: "has-character" }) : undefined);
  if (refused) return refused;

  const character = characterOf(state, from) ?? state.arriving.find(({ seat }) => seat === from);
  state.players = state.players.filter(({ seat }) => seat !== to);
  Object.assign(player, { seat: to, away: false });
  delete player.sittingOut;
  if (character) saveOnce(change, character);
  if (character) character.seat = to;
  else passOnFallen(state, from, to);
  passOnVictories(state, from, to);
  forgetDone(state, to);
  const round = roundOf(state);
  if (round) state.veterans = including(state.veterans, to);
  if (round && (character ? handOf(state, character) : round.rolled.includes(from))) {
    round.rolled = including(round.rolled, to);
  }
  change.announce({ type: "handed-over", from, to, directs: false, character: character?.name ?? null });
  return undefined;
}

/** So that the Director can bring a fallen character back for their new player. */
function passOnFallen(state: State, from: SeatId, to: SeatId): void {
  for (const { figure } of state.fallen) if (figure.kind === "character" && figure.seat === from) figure.seat = to;
}

export function handOver(change: Change, by: SeatId, from: SeatId, to: SeatId): Verdict {
  const { state } = change;
  if (state.phase.name === "over") return refuse({ why: "game-over" });
  const player = playerAt(state, from);
  if (!player && from !== state.director.seat) return refuse({ why: "not-seated" });
  change.forbidUndo("seat");
  const refused = player
    ? (change.rulings.checkMayUnseat(by, from, "replace") ?? handOverCharacter(change, player, to))
    : handOverDirecting(change, to);
  if (!refused) noteMove(state, to);
  return refused;
}
