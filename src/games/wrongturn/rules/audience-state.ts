import { z } from "zod";
import { seatSchema, typedSchema } from "../../../engine/schemas.ts";

export const MAX_ONLOOKERS = 100;
export const CALLS = ["good", "bad", "useless"] as const;

const seats = z.array(seatSchema);

export const betSchema = z.object({ word: typedSchema.nullable(), call: z.enum(CALLS).nullable() });

/** What is kept of a visit's bets once its word is shown. It has no text, so that a full house stays cheap to store. */
const settledSchema = z.object({
  /** The visit's moment. */
  moment: z.int(),
  right: seats,
  /** They made the Adventurer's guess, and are right if that is ruled close enough. */
  echoed: seats,
  calls: z.record(z.enum(CALLS), seats),
});

/** Only silent moves and barriers change it, and undo leaves it alone. */
export const audienceSchema = z.object({
  /** Whoever has bet or voted with no part in the game. */
  onlookers: seats,
  /** On the visit whose word is still hidden, oldest first. */
  bets: z.array(betSchema.extend({ seat: seatSchema })),
  settled: z.array(settledSchema),
  /** Each seat's right words and calls, once the game has a result. */
  points: z.record(seatSchema, z.int()),
  /** The seller whom each voter chose. */
  votes: z.record(seatSchema, seatSchema),
});

/** The calls on a card that has been turned. */
export const callsSchema = z.object({ right: seats, counts: z.record(z.enum(CALLS), z.int()) });

/** Whoever shares the highest score, and that score. */
export const leadSchema = z.object({ seats, score: z.int() });

/** Over an evening: the games in which their pitch was voted best, and their right words and calls. */
export const honourSchema = z.object({ seat: seatSchema, pitches: z.int(), points: z.int() });

export const shownGuessesSchema = z.object({
  right: seats,
  /** They were right about a word of their own. */
  writer: seatSchema.nullable(),
  wrong: z.array(z.object({ said: typedSchema, seats })),
  /** How many people's wrong guesses are left out. */
  others: z.int(),
});

export type Call = (typeof CALLS)[number];
export type Bet = z.infer<typeof betSchema>;
export type Audience = z.infer<typeof audienceSchema>;
export type Calls = z.infer<typeof callsSchema>;
export type Lead = z.infer<typeof leadSchema>;
export type Honour = z.infer<typeof honourSchema>;
export type ShownGuesses = z.infer<typeof shownGuessesSchema>;

export function emptyAudience(): Audience {
  return { onlookers: [], bets: [], settled: [], points: {}, votes: {} };
}
