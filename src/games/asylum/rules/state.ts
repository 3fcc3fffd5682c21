import { z } from "zod";
import { seatSchema } from "../../../engine/schemas.ts";
import { type Name, nameSchema } from "../../wildpath/rules/names.ts";
import { stateSchema as wildpathStateSchema } from "../../wildpath/rules/state.ts";

const count = z.number().min(0);

export const endingSchema = (name: z.ZodType<Name>) =>
  z.discriminatedUnion("how", [
    z.object({ how: z.literal("last-standing"), winner: name }),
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
    pieces: z.array(z.number().nullable()).length(4),
    /** Null until Begin, when the pace decides, unless the Director has. */
    boat: count.nullable(),
    /** Those who have directed or been defeated. */
    barred: z.array(seatSchema),
    /** Null until the rules end the game, and so in one that was stopped. */
    ending: endingSchema(nameSchema).nullable(),
  }),
});

export type State = z.infer<typeof stateSchema>;
export type Island = State["island"];
export type Ending = NonNullable<Island["ending"]>;
