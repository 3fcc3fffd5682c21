import type { SeatId } from "../../../engine/world.ts";
import type { Card, Player, Role, State, Visit, Visits } from "./state.ts";

interface Cast {
  players: Player[];
}

export function roleOf(cast: Cast, seat: SeatId): Role | null {
  return cast.players.find((player) => player.seat === seat)?.role ?? null;
}

export function holderOf(cast: Cast, role: "mayor" | "adventurer"): SeatId | null {
  return cast.players.find((player) => player.role === role)?.seat ?? null;
}

/** The Mayor is one of them. */
export function npcsOf(cast: Cast): SeatId[] {
  return cast.players.filter((player) => player.role !== "adventurer").map((player) => player.seat);
}

export function withRole(players: Player[], seat: SeatId, role: Role): Player[] {
  if (!roleOf({ players }, seat)) return [...players, { seat, role }];
  return players.map((player) => (player.seat === seat ? { seat, role } : player));
}

export function seatingOf(state: State): Player[] {
  return "seating" in state ? state.seating : state.players;
}

/** The card that this person holds, or once held. */
export function cardOf(state: Visits, seat: SeatId): Card {
  const card = state.cards.find((one) => one.seenBy.includes(seat));
  if (!card) throw new RangeError(`No card was dealt to ${seat}`);
  return card;
}

/** The visit to this NPC's shop, whoever kept it at the time. */
export function visitTo(state: Visits, npc: SeatId): Visit | undefined {
  return state.visits.find((visit) => cardOf(state, visit.npc).seenBy.includes(npc));
}

/** The scene is played in chat, out of the bot's sight. Any move in it shows that the NPC has had their say. */
export function isPitched(visit: Visit): boolean {
  return Boolean(visit.offer || visit.guess || visit.choice);
}

export function openVisit(state: Visits): Visit | undefined {
  return state.visits.find((visit) => !visit.guess || !visit.choice);
}

/** Leaves out those who have gone. */
export function unvisited(state: Visits): SeatId[] {
  return npcsOf(state).filter((npc) => !visitTo(state, npc));
}

export function withVisit(state: Visits, changed: Visit): Visits {
  return { ...state, visits: state.visits.map((visit) => (visit.moment === changed.moment ? changed : visit)) };
}
