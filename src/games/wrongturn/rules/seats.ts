import { refuse } from "../../../engine/outcome.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { holderOf, isPitched, npcsOf, openVisit, roleOf, visitTo, withRole, withVisit } from "./cast.ts";
import type { Event, EventOf } from "./events.ts";
import { dealIfReady, withCast } from "./hat.ts";
import { type Move, moved, type Outcome } from "./model.ts";
import { type Hat, MIN_PLAYERS, type Player, type Role, type State, type Visits } from "./state.ts";
import { extraNeed } from "./village.ts";
import { heldSecret } from "./visits.ts";

/** An empty seat is worth filling while its part is still to be played. */
export function vacancies(state: State): SeatId[] {
  if (state.phase !== "visits") return [];
  const unplayed = state.cards.map((card) => card.seat).filter((npc) => !visitTo(state, npc));
  return [state.adventurer, ...unplayed].filter((seat) => !roleOf(state, seat));
}

function withMayor(players: Player[]): { players: Player[]; events: Event[] } {
  const [heir] = npcsOf({ players });
  if (!heir || holderOf({ players }, "mayor")) return { players, events: [] };
  return { players: withRole(players, heir, "mayor"), events: [{ type: "mayor-appointed", seat: heir }] };
}

/** Keeps someone who is giving up their part in the cast list. Nobody has played anything in a lobby. */
function credited(state: State, seat: SeatId): State {
  if (state.phase === "lobby") return state;
  return { ...state, former: [...state.former, ...state.players.filter((player) => player.seat === seat)] };
}

function leaveHat(state: Hat, staying: Player[], left: EventOf<"left">, world: World): Move {
  const noHero = !holderOf({ players: staying }, "adventurer");
  if (noHero || staying.length < MIN_PLAYERS) {
    const lobby: State = {
      phase: "lobby",
      setup: state.setup,
      players: staying,
      former: state.former,
      moment: world.nextMoment(),
    };
    return moved(lobby, [left, { type: "back-to-lobby", lacking: noHero ? "adventurer" : "players" }], "seat");
  }
  const { players, events } = withMayor(staying);
  const next = withCast(state, players, world);
  return dealIfReady(moved(next, [{ ...left, need: extraNeed(state, next) }, ...events], "seat"), world);
}

function leaveVisits(state: Visits, staying: Player[], left: EventOf<"left">): Move {
  const { players, events } = withMayor(staying);
  const next = { ...state, players };
  const open = openVisit(state);
  if (!open || open !== visitTo(state, left.seat)) {
    return moved(next, [{ ...left, need: extraNeed(state, next) }, ...events], "seat");
  }

  const closed = { ...open, guess: open.guess ?? { verdict: "none" as const }, choice: open.choice ?? "declined" };
  const unguessed = open.guess ? null : open.word;
  const cut: Event = { type: "visit-cut-short", npc: left.seat, unguessed, undecided: !open.choice };
  return moved(withVisit(next, closed), [left, cut, ...events], "seat");
}

export function unseat(before: State, seat: SeatId, world: World): Outcome {
  const state = credited(before, seat);
  const role = roleOf(state, seat);
  if (!role) return refuse({ why: "no-such-seat", seat });
  const staying = state.players.filter((player) => player.seat !== seat);
  const left: EventOf<"left"> = { type: "left", seat, role, need: null };
  if (state.phase === "hat") return leaveHat(state, staying, left, world);
  if (state.phase === "visits") return leaveVisits(state, staying, left);
  return moved({ ...state, players: staying }, [left], "seat");
}

/** The newcomer sits where the other sat, so that the turn to be Adventurer comes round as it would have. */
function reseated(state: State, from: SeatId, to: SeatId, role: Role): Player[] {
  if (!roleOf(state, from)) return [...state.players, { seat: to, role }];
  return state.players.map((player) => (player.seat === from ? { seat: to, role } : player));
}

function passSecrets(state: Visits, handed: EventOf<"handed-over">): Outcome {
  const { from, to, role } = handed;
  if (state.cards.some((card) => card.seenBy.includes(to) && card.seat !== from)) {
    return refuse({ why: "knows-a-secret", seat: to });
  }
  // Two parts under one id could not be told apart.
  if (to === state.adventurer && to !== from) return refuse({ why: "own-seat-only", seat: to });

  const { players, events } = withMayor(reseated(state, from, to, role));
  const seating = state.seating.map((place) => (place.seat === from ? { ...place, seat: to } : place));
  if (role === "adventurer") return moved({ ...state, players, seating, adventurer: to }, [handed], "seat");

  const next: Visits = {
    ...state,
    players,
    seating,
    cards: state.cards.map((card) =>
      card.seat === from ? { ...card, seat: to, seenBy: [...new Set([...card.seenBy, to])] } : card,
    ),
    // A scene that has been played stays with whoever played it.
    visits: state.visits.map((visit) => (visit.npc === from && !isPitched(visit) ? { ...visit, npc: to } : visit)),
  };
  const told = [{ ...handed, need: extraNeed(next, state) }, ...events];
  return moved(next, told, "seat", [{ seat: to, via: "dm", secret: heldSecret(next, to) }]);
}

export function handOver(before: State, from: SeatId, to: SeatId, world: World): Outcome {
  const state = credited(before, from);
  if (state.phase === "revealed" || state.phase === "stopped") return refuse({ why: "over" });
  if (!roleOf(state, from) && !vacancies(state).includes(from)) return refuse({ why: "no-such-seat", seat: from });
  if (roleOf(state, to)) return refuse({ why: "has-a-seat", seat: to });

  const role = roleOf(state, from) ?? (state.phase === "visits" && from === state.adventurer ? "adventurer" : "npc");
  const handed: EventOf<"handed-over"> = { type: "handed-over", from, to, role, need: null };
  if (state.phase === "visits") return passSecrets(state, handed);

  const players = reseated(state, from, to, role);
  // Before the deal, nothing secret changes hands: a new NPC writes their own words.
  const next = state.phase === "hat" && role !== "adventurer" ? withCast(state, players, world) : { ...state, players };
  return moved(next, [handed], "seat");
}
