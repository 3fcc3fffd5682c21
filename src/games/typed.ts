import { z } from "zod";

/** The stored shape of `Typed`, for every game's schemas. */
export const typedSchema = z.object({ by: z.string(), text: z.string() });
