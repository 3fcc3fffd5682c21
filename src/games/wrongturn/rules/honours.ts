import { refuse } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { admit, whyNotAdmitted } from "./audience.ts";
import { type Honour, type Lead, MAX_ONLOOKERS } from "./audience-state.ts";
import type { Change, MaybeRefusal } from "./model.ts";
import { MAX_PLAYERS, type Result, type State } from "./state.ts";

/** W33: a tie is shared, and nobody leads with nothing. */
export function leadOf(scores: [SeatId, number][]): Lead | undefined {
  const score = Math.max(0, ...scores.map(([, one]) => one));
  return score > 0 ? { seats: scores.filter(([, one]) => one === score).map(([seat]) => seat), score } : undefined;
}

/** The lines of the reveal that can be voted for. */
export function pitchesIn(result: Result | null): Result["tallies"] {
  return result?.tallies.filter(({ visit }) => visit) ?? [];
}

/** W33: whoever has most votes so far, in the order of their visits. */
export function bestPitches({ phase, audience }: State): SeatId[] {
  const votes = Object.values(audience.votes);
  const sellers = phase.name === "over" ? pitchesIn(phase.result).map(({ npc }) => npc) : [];
  return leadOf(sellers.map((npc) => [npc, votes.filter((one) => one === npc).length]))?.seats ?? [];
}

/** W33: the channel hears of a vote only if it changes who leads. */
export function vote(change: Change, seat: SeatId, npc: SeatId): MaybeRefusal {
  const { state } = change;
  const pitches = state.phase.name === "over" ? pitchesIn(state.phase.result) : [];
  if (!pitches.some((one) => one.npc === npc)) return refuse({ why: "no-such-pitch" });
  if (npc === seat) return refuse({ why: "own-pitch" });
  const refusal = whyNotAdmitted(state, seat);
  if (refusal) return refusal;

  const before = bestPitches(state);
  admit(state, seat);
  state.audience.votes[seat] = npc;
  change.confide(seat, "reply", { type: "voted", npc });
  const sellers = bestPitches(state);
  if (sellers.join() === before.join()) change.keepSilent();
  else change.announce({ type: "best-pitch", sellers });
  return undefined;
}

/** W28, W33: the evening's honours with this game's, the highest first, for no more people than one game holds. */
export function honoursOf(state: State): Honour[] {
  const earlier = state.evening.honours ?? [];
  const { points } = state.audience;
  const best = bestPitches(state);
  return [...new Set([...earlier.map(({ seat }) => seat), ...best, ...Object.keys(points)])]
    .map((seat) => {
      const before = earlier.find((one) => one.seat === seat);
      return {
        seat,
        pitches: (before?.pitches ?? 0) + Number(best.includes(seat)),
        points: (before?.points ?? 0) + (points[seat] ?? 0),
      };
    })
    .sort((one, other) => other.pitches - one.pitches || other.points - one.points)
    .slice(0, MAX_PLAYERS + MAX_ONLOOKERS);
}
