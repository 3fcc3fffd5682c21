import { z } from "zod";
import { seatSchema, typedSchema } from "../../../../engine/schemas.ts";
import { abilitySchema } from "./abilities.ts";

// How far an adventure has got. The adventure itself is not in the state, so its size adds nothing to a move.

const id = z.number();
const count = z.number().min(0);

/** One of the adventure's cast who has entered. */
const entered = z.object({
  figure: id,
  /** Its place in the adventure's cast. */
  entry: count,
  /** How many of its secrets have been told, and how many the players have earned. */
  told: count,
  earned: count,
  /** The action that earned the last. */
  exchange: id.optional(),
});

const scene = z.object({
  /** Its place in the adventure, which would tell the players what they have skipped. */
  index: count,
  /** Counts the scenes that have opened. */
  number: count,
  title: typedSchema,
  /** `goal` is a place among the scene's goals. */
  goals: z.array(z.object({ figure: id, goal: count })),
  /** The scene's other opponents and challenges. */
  leads: z.array(id),
  /** Goals and leads, in the order in which they were overcome. */
  overcome: z.array(id),
});

const question = z.object({
  seat: seatSchema,
  /** Its place among the adventure's questions. */
  index: count,
  answer: typedSchema.nullable(),
  recalled: z.boolean(),
});

export const progressSchema = z.object({
  title: typedSchema,
  readyMade: z.array(z.object({ name: typedSchema, emoji: z.string().nullable(), abilities: z.array(abilitySchema) })),
  questions: z.array(question),
  /** Null in the lobby. */
  scene: scene.nullable(),
  entered: z.array(entered),
  omens: z.object({ told: count, left: count, isDue: z.boolean() }),
  /** The round's latest success, if a person made it and it had no secret to show. */
  plainSuccess: z.object({ exchange: id, character: id }).nullable(),
  /** How many of those there have been since the Director last asked about one. */
  plainSuccesses: count,
  /** The title of the ending that was reached. */
  ending: typedSchema.nullable(),
});

export type Progress = z.infer<typeof progressSchema>;
export type Entered = z.infer<typeof entered>;
export type Scene = z.infer<typeof scene>;
export type Question = z.infer<typeof question>;
