import { emojiIn, emojiOf } from "../../../engine/faces.ts";
import { refuse } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { settleBets } from "./bets.ts";
import {
  cardOf,
  closeVisit,
  everyoneIn,
  faceOf,
  giveFace,
  holderOf,
  isScenePlayed,
  npcsOf,
  openVisit,
  roleOf,
  setRole,
  visitTo,
} from "./cast.ts";
import { dealIfReady, dropNumbers, fitToNpcs } from "./hat.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import { needChangedSince, shoppingList } from "./needs.ts";
import { MIN_PLAYERS, type Role, type State, type Visits } from "./state.ts";
import { heldSecret } from "./visits.ts";

/** W23: an empty seat can be filled while its part is still to be played. */
export function vacancies(state: State): SeatId[] {
  const { phase } = state;
  if (phase.name !== "visits" || phase.turned > 0) return [];
  const unplayed = phase.cards.map((card) => card.seat).filter((npc) => !visitTo(phase, npc));
  return [phase.adventurer, ...unplayed].filter((seat) => !roleOf(state, seat));
}

/** W24, W25. */
function appointMayor(change: Change): void {
  const npcs = npcsOf(change.state);
  const seat = npcs.find((npc) => !change.world.isComputer(npc)) ?? npcs[0];
  if (!seat || holderOf(change.state, "mayor")) return;
  setRole(change.state, seat, "mayor");
  change.announce({ type: "mayor-appointed", seat });
}

/** For someone who is giving up their part. Nobody has played anything in a lobby. */
function keepInCast(state: State, seat: SeatId): void {
  const role = roleOf(state, seat);
  if (role && state.phase.name !== "lobby") state.former.push({ seat, role });
}

/** W23. */
function cutVisitShort(change: Change, phase: Visits, npc: SeatId): void {
  const open = openVisit(phase);
  if (!open || open !== visitTo(phase, npc)) return;
  change.announce({ type: "visit-cut-short", npc, unguessed: open.guess ? null : open.word, undecided: !open.choice });
  settleBets(change, phase, open);
  closeVisit(open);
}

/** W22, W23. */
export function unseat(change: Change, seat: SeatId): MaybeRefusal {
  const { state } = change;
  const { phase } = state;
  const role = roleOf(state, seat);
  if (!role) return refuse({ why: "no-such-seat", seat });
  const list = shoppingList(state);
  keepInCast(state, seat);
  state.players = state.players.filter((player) => player.seat !== seat);
  change.forbidUndo("seat");

  if (phase.name === "hat" && (role === "adventurer" || state.players.length < MIN_PLAYERS)) {
    state.phase = { name: "lobby", moment: change.world.nextMoment(), details: phase.village.details };
    change.announce({ type: "left", seat, role, need: null });
    change.announce({ type: "back-to-lobby", lacking: role === "adventurer" ? "adventurer" : "players" });
    return undefined;
  }
  change.announce({ type: "left", seat, role, need: needChangedSince(list, state) });
  if (phase.name === "hat") {
    appointMayor(change);
    fitToNpcs(change, phase);
    dropNumbers(change, phase, "card-count");
    dealIfReady(change, phase);
  } else if (phase.name === "visits") {
    cutVisitShort(change, phase, seat);
    appointMayor(change);
  }
  return undefined;
}

/** W23, W24. */
function passSecrets(change: Change, phase: Visits, from: SeatId, to: SeatId, role: Role): MaybeRefusal {
  if (phase.cards.some((card) => card.seenBy.includes(to) && card.seat !== from)) {
    return refuse({ why: "knows-a-secret", seat: to });
  }
  // Two parts under one id could not be told apart.
  if (to === phase.adventurer && to !== from) return refuse({ why: "own-seat-only", seat: to });

  for (const place of phase.seating) if (place.seat === from) place.seat = to;
  if (role === "adventurer") {
    phase.adventurer = to;
    return undefined;
  }
  const card = cardOf(phase, from);
  card.seat = to;
  if (!card.seenBy.includes(to)) card.seenBy.push(to);
  // A scene that has been played stays with whoever played it.
  for (const visit of phase.visits) if (visit.npc === from && !isScenePlayed(visit)) visit.npc = to;
  change.confide(to, "dm", heldSecret(phase, to));
  return undefined;
}

/** W22, W23. The newcomer takes the other's place in the order, so nobody misses their turn to be Adventurer. */
export function handOver(change: Change, from: SeatId, to: SeatId): MaybeRefusal {
  const { state } = change;
  const { phase } = state;
  const player = state.players.find((one) => one.seat === from);
  if (phase.name === "over") return refuse({ why: "over" });
  if (!player && !vacancies(state).includes(from)) return refuse({ why: "no-such-seat", seat: from });
  if (roleOf(state, to)) return refuse({ why: "has-a-seat", seat: to });

  const role = player?.role ?? (phase.name === "visits" && from === phase.adventurer ? "adventurer" : "npc");
  const list = shoppingList(state);
  const refusal = phase.name === "visits" && passSecrets(change, phase, from, to, role);
  if (refusal) return refusal;
  keepInCast(state, from);
  giveFace(state, to);
  const shopkeeper = state.shopkeepers[from];
  if (shopkeeper && role !== "adventurer" && !change.world.isComputer(to)) state.shopkeepers[to] ??= { ...shopkeeper };
  if (player) player.seat = to;
  else setRole(state, to, role);
  // Before the deal, no secret changes hands: a new NPC writes their own words.
  if (phase.name === "hat" && role !== "adventurer") fitToNpcs(change, phase);
  change.announce({ type: "handed-over", from, to, role, need: needChangedSince(list, state) });
  if (phase.name === "hat" && role === "mayor") dropNumbers(change, phase, "new-mayor");
  if (phase.name === "visits") appointMayor(change);
  change.forbidUndo("seat");
  return undefined;
}

export function chooseFace(change: Change, seat: SeatId, typed: string): MaybeRefusal {
  const { state } = change;
  const emoji = emojiIn(typed);
  if (!emoji) return refuse({ why: "not-an-emoji" });
  const wearer = everyoneIn(state).find((other) => other !== seat && emojiOf(faceOf(state, other)) === emoji);
  if (wearer) return refuse({ why: "face-taken", seat: wearer });
  const face = { ...faceOf(state, seat), emoji };
  state.faces[seat] = face;
  change.announce({ type: "portrayed", seat, face });
  return undefined;
}
