import { z } from "zod";
import type { Upgrade } from "../../../engine/rules.ts";

const seat = z.string();

const stateOfFormat1 = z.looseObject({
  players: z.array(z.object({ seat, role: z.string() })),
  adventurer: seat.optional(),
  cards: z.array(z.looseObject({ seat, seenBy: z.array(seat) })).optional(),
  result: z.looseObject({ adventurer: seat, tallies: z.array(z.looseObject({ npc: seat })) }).optional(),
});

const EVENTS_WITH_A_NEED = ["seated", "left", "handed-over"];

/** Format 1 kept no list of those who had gone, so they are gathered from the cards, and their places are a guess. */
export const fromFormat1: Upgrade = {
  state(stored) {
    const old = stateOfFormat1.parse(stored);
    const { players, cards, result } = old;
    const gone = (role: string, seats: (string | undefined)[] = []) =>
      seats.filter((one) => one && !players.some((player) => player.seat === one)).map((one) => ({ seat: one, role }));
    const adventurer = gone("adventurer", [old.adventurer ?? result?.adventurer]);
    const lastHolders = cards?.map((card) => card.seat) ?? result?.tallies.map((tally) => tally.npc);
    return {
      ...old,
      former: [...adventurer, ...gone("npc", cards?.flatMap((card) => card.seenBy) ?? lastHolders)],
      seating: [...adventurer, ...players, ...gone("npc", lastHolders)],
    };
  },
  event(stored) {
    const old = z.looseObject({ type: z.string() }).parse(stored);
    return EVENTS_WITH_A_NEED.includes(old.type) ? { ...old, need: null } : old;
  },
  secret: (stored) => stored,
};
