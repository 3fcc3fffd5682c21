import { refuse } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { characterOf, characters, directs, playerAt } from "./cast.ts";
import { announce, type Draft, including, without } from "./draft.ts";
import { withdraw } from "./falling.ts";
import { checkIsNotDirector, hasCharacter } from "./joining.ts";
import { handOf } from "./paying.ts";
import { noteMove } from "./presence.ts";
import type { Verdict } from "./reasons.ts";
import { type Player, playOf, roundOf, type State } from "./state.ts";

export function everyone(state: State): SeatId[] {
  const seats = state.players.map((player) => player.seat);
  return state.director.present ? [state.director.seat, ...seats] : seats;
}

/** Whoever holds a character on stage is credited with it, even after they leave or are replaced. */
export function creditPlayers(state: State): void {
  if (!roundOf(state)) return;
  for (const character of characters(state)) character.playedBy = including(character.playedBy, character.seat);
}

/** In Asylum, nobody with a character may drop or replace a rival. */
function checkIsNoRival(state: State, host: SeatId, seat: SeatId): Verdict {
  const areRivals = state.island && host !== seat && characterOf(state, host) && characterOf(state, seat);
  return areRivals ? refuse("rival") : undefined;
}

function forgetDone(state: State, seat: SeatId): void {
  const play = playOf(state);
  if (play) play.done = without(play.done, seat);
}

function removePlayer(draft: Draft, seat: SeatId): void {
  const { state } = draft;
  state.players = state.players.filter((player) => player.seat !== seat);
  state.wings = state.wings.filter((character) => character.seat !== seat);
  forgetDone(state, seat);
  const character = characterOf(state, seat);
  if (character && state.phase.name !== "over") withdraw(draft, character, "left");
}

export function unseat(draft: Draft, by: SeatId, seat: SeatId): Verdict {
  const { state } = draft;
  const directed = directs(state, seat);
  if (!directed && !playerAt(state, seat)) return by === seat ? undefined : refuse("not-seated");
  const rival = checkIsNoRival(state, by, seat);
  if (rival) return rival;

  announce(draft, { type: "left", seat, directed, dropped: by !== seat });
  if (directed) state.director.present = false;
  else removePlayer(draft, seat);
  return undefined;
}

/** Whoever takes a part over also says how its victims fell. */
function passOnVictories(state: State, from: SeatId, to: SeatId): void {
  state.fallen = state.fallen.map((fallen) => (fallen.teller === from ? { ...fallen, teller: to } : fallen));
  const play = playOf(state);
  if (!play) return;
  play.blows = play.blows.map((blow) => (blow.by?.seat === from ? { ...blow, by: { ...blow.by, seat: to } } : blow));
}

/** A player who takes the chair gives up their character, since the Director has none. */
function handOverChair(draft: Draft, to: SeatId): Verdict {
  const { state } = draft;
  const from = state.director.seat;
  if (directs(state, to)) return refuse("nothing-to-hand-over");
  announce(draft, { type: "handed-over", from, to, directs: true, character: null });
  state.director = { ...state.director, seat: to, present: true };
  state.directors = including(state.directors, to);
  passOnVictories(state, from, to);
  forgetDone(state, from);
  removePlayer(draft, to);
  if (state.island && state.phase.name !== "lobby") state.island.barred = including(state.island.barred, to);
  return undefined;
}

/** The character goes on exactly as it was: the same dice, complications, assets and pieces. */
function handOverCharacter(draft: Draft, player: Player, to: SeatId): Verdict {
  const { state } = draft;
  const from = player.seat;
  if (state.island?.barred.includes(to)) return refuse("barred");
  if (from === to || (state.island && !hasCharacter(state, from))) return refuse("nothing-to-hand-over");
  const refused = checkIsNotDirector(state, to) ?? (hasCharacter(state, to) ? refuse("has-character") : undefined);
  if (refused) return refused;

  const character = characterOf(state, from) ?? state.wings.find(({ seat }) => seat === from);
  state.players = state.players.filter(({ seat }) => seat !== to);
  Object.assign(player, { seat: to, away: false });
  if (character) character.seat = to;
  else passOnFallen(state, from, to);
  passOnVictories(state, from, to);
  forgetDone(state, to);
  const round = roundOf(state);
  if (round) state.veterans = including(state.veterans, to);
  if (round && (character ? handOf(state, character) : round.rolled.includes(from))) {
    round.rolled = including(round.rolled, to);
  }
  announce(draft, { type: "handed-over", from, to, directs: false, character: character?.name ?? null });
  return undefined;
}

/** So that the Director can bring a fallen character back for their new player. */
function passOnFallen(state: State, from: SeatId, to: SeatId): void {
  state.fallen = state.fallen.map((fallen) => {
    const { figure } = fallen;
    return figure.kind === "character" && figure.seat === from
      ? { ...fallen, figure: { ...figure, seat: to } }
      : fallen;
  });
}

export function handOver(draft: Draft, by: SeatId, from: SeatId, to: SeatId): Verdict {
  const { state } = draft;
  if (state.phase.name === "over") return refuse("game-over");
  const player = playerAt(state, from);
  if (!player && from !== state.director.seat) return refuse("not-seated");
  const refused = player
    ? (checkIsNoRival(state, by, from) ?? handOverCharacter(draft, player, to))
    : handOverChair(draft, to);
  if (!refused) noteMove(state, to);
  return refused;
}
