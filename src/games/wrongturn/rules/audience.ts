import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Actor, SeatId } from "../../../engine/world.ts";
import { CALLS, MAX_ONLOOKERS } from "./audience-state.ts";
import { roleOf } from "./cast.ts";
import type { Change, MaybeRefusal, Refusal } from "./model.ts";
import type { State } from "./state.ts";

/** W34: players always take part, and onlookers unless the host has closed the audience. */
export function takesPart(state: State, seat: SeatId): boolean {
  return !state.audienceClosed || roleOf(state, seat) !== null;
}

/** W34: why this person cannot bet or vote, if they cannot. */
export function whyNotAdmitted(state: State, seat: SeatId): Refusal | undefined {
  if (!takesPart(state, seat)) return refuse({ why: "audience-closed" });
  const { onlookers } = state.audience;
  if (roleOf(state, seat) || onlookers.includes(seat)) return undefined;
  const unseated = onlookers.filter((other) => !roleOf(state, other));
  return unseated.length < MAX_ONLOOKERS ? undefined : refuse({ why: "audience-full" });
}

export function admit(state: State, seat: SeatId): void {
  const { onlookers } = state.audience;
  if (!roleOf(state, seat) && !onlookers.includes(seat)) onlookers.push(seat);
}

/** One person's calls on the goods, oldest first, and their vote. Whether a call is right would give a card away. */
export function privateChoices({ audience }: State, seat: SeatId) {
  const sealed = audience.settled.flatMap(({ calls }) => CALLS.filter((call) => calls[call].includes(seat)));
  const open = audience.bets.find((one) => one.seat === seat)?.call ?? [];
  return { calls: sealed.concat(open), vote: audience.votes[seat] ?? null };
}

/** W34: a seat in the lobby holds nothing yet, so there is nothing to pass on. */
export function watch(change: Change, seat: SeatId): MaybeRefusal {
  const { state } = change;
  if (state.phase.name !== "lobby") return refuseLate({ why: "already-begun" });
  state.players = state.players.filter((player) => player.seat !== seat);
  change.announce({ type: "went-to-watch", seat });
  change.forbidUndo("seat");
  return undefined;
}

/** W34. It is allowed in a pause, which may be when it is most wanted. */
export function setAudience(change: Change, actor: Actor, open: boolean): MaybeRefusal {
  const { state } = change;
  if (!actor.host) return refuse({ why: "audience-host-only" });
  if (open === !state.audienceClosed) return undefined;
  state.audienceClosed = !open;
  change.announce({ type: "audience-set", open });
  change.allowInPause();
  return undefined;
}
