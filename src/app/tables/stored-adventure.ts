import { z } from "zod";
import type { Adventure } from "../../engine/adventure.ts";
import { typedSchema as written } from "../../engine/schemas.ts";

const place = z.int().nonnegative();
const described = {
  name: written,
  emoji: z.string().nullable(),
  abilities: z.array(z.string()),
  text: written.nullable(),
};
const titled = { title: written, text: written.nullable() };
const goal = z.object({ entry: place, leadsTo: z.union([z.object({ scene: place }), z.object({ ending: place })]) });

const adventureSchema: z.ZodType<Adventure> = z.object({
  title: written,
  premise: written.nullable(),
  questions: z.array(written),
  characters: z.array(z.object(described)),
  cast: z.array(
    z.object({
      ...described,
      kind: z.enum(["npc", "challenge", "prop"]),
      secrets: z.array(written),
      acts: z.array(written),
      reacts: z.array(written),
    }),
  ),
  scenes: z.array(z.object({ ...titled, with: z.array(place), goals: z.array(goal) })),
  omens: z.array(written),
  doom: place,
  endings: z.array(z.object(titled)),
});

export function readStoredAdventure(json: string): Adventure {
  return adventureSchema.parse(JSON.parse(json));
}
