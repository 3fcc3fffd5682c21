import { z } from "zod";
import type { Upgrade } from "../../../engine/rules.ts";
import { seatSchema as seat } from "../../../engine/schemas.ts";
import { MANNERISMS } from "./content.ts";

const stateOfFormat1 = z.looseObject({
  phase: z.string(),
  players: z.array(z.object({ seat, role: z.string() })),
  adventurer: seat.optional(),
  cards: z.array(z.looseObject({ seat, seenBy: z.array(seat) })).optional(),
  result: z.looseObject({ adventurer: seat, tallies: z.array(z.looseObject({ npc: seat })) }).optional(),
});

const slug = (english: string) => english.toLowerCase().replace(/\W+/g, "-");

/** Format 1 stored our content in English. Each id is a slug of that, or for a mannerism a part of one. */
function withContentIds(stored: unknown): unknown {
  return JSON.parse(JSON.stringify(stored), (key, value) => {
    // Every village has "Wrongturn" in its name, and no Need does.
    if (value?.about)
      return { id: `wrongturn-${/Wrongturn/.test(value.name) ? "village" : "need"}-${slug(value.name)}` };
    if (typeof value !== "string") return value;
    if (key === "mannerism") return MANNERISMS.find((id) => slug(value).includes(id));
    return key === "word" || key === "unguessed" ? { id: `wrongturn-spare-${value}` } : value;
  });
}

export const fromFormat1: Upgrade = {
  /** Format 1 kept no list of those who had gone, so they are gathered from the cards, and their places are a guess. */
  state(stored) {
    const { setup, players, phase, ...data } = stateOfFormat1.parse(withContentIds(stored));
    const { cards, result = null } = data;
    const gone = (role: string, seats: (string | undefined)[] = []) =>
      seats.filter((one) => one && !players.some((player) => player.seat === one)).map((one) => ({ seat: one, role }));
    const adventurer = gone("adventurer", [data.adventurer ?? result?.adventurer]);
    const lastHolders = cards?.map((card) => card.seat) ?? result?.tallies.map((tally) => tally.npc);
    const former = [...adventurer, ...gone("npc", cards?.flatMap((card) => card.seenBy) ?? lastHolders)];
    const seating = [...adventurer, ...players, ...gone("npc", lastHolders)];
    const name = phase === "revealed" || phase === "stopped" ? "over" : phase;
    // The schema drops the fields that a phase does not have.
    return { setup, players, former, phase: { ...data, name, seating, result } };
  },
  event(stored) {
    const { reach, ...event } = z.looseObject({}).parse(withContentIds(stored));
    return { need: null, limit: reach, ...event };
  },
  secret: withContentIds,
};
