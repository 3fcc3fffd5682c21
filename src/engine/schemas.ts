import { z } from "zod";
import type { MessageId } from "./message-ids.ts";

import type { BuiltIn } from "./text.ts";

export const seatSchema = z.string();
export const typedSchema = z.object({ by: z.string(), text: z.string() });

export const builtInSchema: z.ZodType<BuiltIn> = z.object({
  id: z.custom<MessageId>((id) => typeof id === "string"),
  get args() {
    return z.record(z.string(), z.union([z.string(), z.number(), typedSchema, builtInSchema])).optional();
  },
});

export const textSchema = z.union([typedSchema, builtInSchema]);

/** One member of a union of events or secrets. */
export function kind<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}
