import { z } from "zod";
import { tokenFace } from "../../../engine/faces.ts";
import type { Upgrade } from "../../../engine/rules.ts";
import { seatSchema as seat } from "../../../engine/schemas.ts";
import { MANNERISMS } from "./content.ts";

const resultOfFormat1 = z.looseObject({ adventurer: seat, tallies: z.array(z.looseObject({ npc: seat })) });

const stateOfFormat1 = z.looseObject({
  phase: z.string(),
  players: z.array(z.object({ seat, role: z.string() })),
  adventurer: seat.optional(),
  cards: z.array(z.looseObject({ seat, seenBy: z.array(seat) })).optional(),
  result: resultOfFormat1.optional(),
  visits: z.array(z.looseObject({})).optional(),
  village: z.looseObject({ entry: z.unknown() }).optional(),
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
    return key === "word" || key === "unguessed" ? { id: `wrongturn-word-${value}` } : value;
  });
}

/** States and events are upgraded apart, so a face has to follow from the seat's id alone: "s1", "s2" and so on. */
const faceFor = (id: unknown) => tokenFace(Number(String(id).replace(/\D/g, "")));

/** Format 1 had only the first telling of each outcome. */
function upgradeResult(result: z.infer<typeof resultOfFormat1>) {
  return {
    ...result,
    telling: 1,
    firstRemark: 0,
    tallies: result.tallies.map((tally) => ({ ...tally, face: faceFor(tally.npc) })),
  };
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
    const faces = Object.fromEntries([...players, ...former].map((one) => [one.seat, faceFor(one.seat)]));
    const village = data.village?.entry ?? result?.village;
    const seen = { villages: village ? [village] : [], needs: [], tellings: {}, said: [] };
    const visits = data.visits?.map((visit) => ({ ...visit, redrawn: false, pitch: null }));
    // The schema drops the fields that a phase does not have.
    const added = { name, seating, visits, turned: 0, result: result && upgradeResult(result) };
    return { setup, players, former, faces, seen, evening: { games: 0, standings: [] }, phase: { ...data, ...added } };
  },
  event(stored) {
    const { result, ...event } = z.looseObject({ result: resultOfFormat1.optional() }).parse(withContentIds(stored));
    const face = faceFor(event.adventurer ?? event.npc);
    return {
      need: null,
      sameAdventurer: false,
      face,
      turnedBefore: 0,
      result: result && upgradeResult(result),
      ...event,
    };
  },
  secret: (stored) => ({ mayRedraw: false, ...z.looseObject({}).parse(withContentIds(stored)) }),
};

export const fromFormat2: Upgrade = {
  // The schemas drop each added field where it does not belong.
  state(stored) {
    const state = z.looseObject({ phase: z.looseObject({}) }).parse(stored);
    return { ...state, shopkeepers: {}, phase: { ...state.phase, details: [] } };
  },
  event: (stored) => ({ ...z.looseObject({}).parse(stored), earlierNeed: null }),
  secret: (stored) => stored,
};
