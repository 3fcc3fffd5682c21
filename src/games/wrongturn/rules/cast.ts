import { type Face, newFace } from "../../../engine/faces.ts";
import { isAuthored, type Text } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Card, Player, Role, State, Visit, Visits } from "./state.ts";

/** A state or a view. */
interface Cast {
  players: Player[];
}

export function roleOf(cast: Cast, seat: SeatId): Role | null {
  return cast.players.find((player) => player.seat === seat)?.role ?? null;
}

export function holderOf(cast: Cast, role: "mayor" | "adventurer"): SeatId | null {
  return cast.players.find((player) => player.role === role)?.seat ?? null;
}

/** W1: the Mayor is one of them. */
export function npcsOf(cast: Cast): SeatId[] {
  return cast.players.filter((player) => player.role !== "adventurer").map((player) => player.seat);
}

export function seatsOf(cast: Cast): SeatId[] {
  return cast.players.map((player) => player.seat);
}

export function faceOf({ faces }: Pick<State, "faces">, seat: SeatId): Face {
  const face = faces[seat];
  if (!face) throw new RangeError(`${seat} has no face`);
  return face;
}

/** Everyone who has a part, and then everyone who had one. */
export function everyoneIn({ players, former }: Pick<State, "players" | "former">): SeatId[] {
  return [...new Set([...players, ...former].map((player) => player.seat))];
}

/** Call it before seating someone. Whoever has played keeps their face, and nobody else is given it. */
export function giveFace(state: State, seat: SeatId): void {
  const cast = everyoneIn(state);
  if (!cast.includes(seat)) state.faces[seat] = newFace(cast.map((other) => faceOf(state, other)));
}

/** Seats the person if they are not yet playing. */
export function setRole(state: State, seat: SeatId, role: Role): void {
  giveFace(state, seat);
  const player = state.players.find((one) => one.seat === seat);
  if (player) player.role = role;
  else state.players.push({ seat, role });
}

export function seatingOf({ phase, players }: State): Player[] {
  return "seating" in phase ? phase.seating : players;
}

/** The card that this person holds, or once held. */
export function cardOf(phase: Visits, seat: SeatId): Card {
  const card = phase.cards.find((one) => one.seenBy.includes(seat));
  if (!card) throw new RangeError(`No card was dealt to ${seat}`);
  return card;
}

/** The visit to this NPC, or to anyone else who has held their card. */
export function visitTo(phase: Visits, npc: SeatId): Visit | undefined {
  return phase.visits.find((visit) => cardOf(phase, visit.npc).seenBy.includes(npc));
}

/** The bot cannot see the scene, so it takes any move in the visit to mean that the NPC has played it. */
export function isScenePlayed(visit: Visit): boolean {
  return Boolean(visit.offer || visit.guess || visit.choice);
}

/** W25: only the computer offers goods of ours. */
export function offeredBy(offer: Text | null | undefined): "person" | "computer" {
  return offer && !isAuthored(offer) ? "computer" : "person";
}

/** W18: a visit is open until both choices are made. */
export function openVisit(phase: Visits): Visit | undefined {
  return phase.visits.find((visit) => !visit.guess || !visit.choice);
}

/** W23: choices already made stand, and the rest count as declined and unguessed. */
export function closeVisit(visit: Visit): void {
  visit.guess ??= { verdict: "none" };
  visit.choice ??= "declined";
}

/** Leaves out those who have gone. */
export function unvisited(state: State): SeatId[] {
  const { phase } = state;
  return npcsOf(state).filter((npc) => phase.name !== "visits" || !visitTo(phase, npc));
}

export function revealStarted({ phase }: State): boolean {
  return phase.name === "visits" && phase.turned > 0;
}

export function visitsStarted({ phase }: State): boolean {
  return phase.name === "visits" && (phase.visits.length > 0 || phase.turned > 0);
}
