import type { SeatId } from "../../../engine/world.ts";
import type { Card, Player, Role, Visit, Visits } from "./state.ts";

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

export function cardOf(state: Visits, seat: SeatId): Card {
  const card = state.cards.find((one) => one.seat === seat);
  if (!card) throw new RangeError(`No card was dealt to ${seat}`);
  return card;
}

export function visitTo(state: Visits, npc: SeatId): Visit | undefined {
  return state.visits.find((visit) => visit.npc === npc);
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
