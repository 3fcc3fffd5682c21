import { z } from "zod";
import { seatSchema } from "../../../engine/schemas.ts";
import { type Name, nameSchema } from "../../wildpath/rules/model/names.ts";
import { stateSchema as wildpathStateSchema } from "../../wildpath/rules/model/state.ts";

export const PIECES = 4;

const count = z.number().min(0);

export const endingSchema = (name: z.ZodType<Name>) =>
  z.discriminatedUnion("how", [
    // Games that ended under release 0.1.0 showed no pieces here, or were decided by a count at the boat.
    z.object({ how: z.literal("last-standing"), winner: name, pieces: count.optional() }),
    z.object({
      how: z.literal("boat"),
      winner: name.nullable(),
      decidedBy: z.enum(["pieces", "complications", "assets"]).nullable(),
      claims: z.array(z.object({ name, pieces: count, complications: count, assets: count })),
      unfound: count,
    }),
  ]);

export const stateSchema = wildpathStateSchema.extend({
  island: z.object({
    /** The character who holds each piece of the amulet, or null while it lies on the island. */
    pieces: z.array(z.number().nullable()).length(PIECES),
    /** It lands when this round ends. */
    boat: count,
    /** The convict whom the mountain last spared. */
    spared: z.number().nullable(),
    /** The convicts who have taken a complication this round. */
    wounded: z.array(z.number()),
    /** The fallen convicts who have yet to say theirs. */
    lastWordsOwed: z.array(z.number()),
    /** Defeated players who would sooner watch than play a killer. */
    onlookers: z.array(seatSchema),

    /** Who last wounded or robbed each figure, until it has paid them back. Only computer players go by it. */
    grudges: z.array(z.object({ holder: z.number(), against: z.number() })).optional(),
    /** Those who have directed or been defeated. */
    barred: z.array(seatSchema),
    /** Null until the rules end the game, and so in one that was stopped. */
    ending: endingSchema(nameSchema).nullable(),
  }),
});

export type State = z.infer<typeof stateSchema>;
export type Island = State["island"];
export type Ending = NonNullable<Island["ending"]>;

export function newIsland(boat: number): Island {
  const lists = { wounded: [], lastWordsOwed: [], onlookers: [], barred: [] };
  return { pieces: Array(PIECES).fill(null), boat, spared: null, ending: null, ...lists };
}
