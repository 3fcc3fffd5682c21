import { z } from "zod";
import type { MessageId } from "./message-ids.ts";
import type { ObjectParser } from "./rules.ts";
import type { BuiltIn } from "./text.ts";

export const seatSchema = z.string();
export const typedSchema = z.object({ by: z.string(), text: z.string() });

export const builtInSchema: z.ZodType<BuiltIn> = z.object({
  id: z.custom<MessageId>((id) => typeof id === "string"),
  // Not the schema itself, since a cycle would have zod track every object that it has seen.
  args: z.custom<BuiltIn["args"]>((args) => argumentsSchema.safeParse(args).success).optional(),
});

const argumentsSchema = z.record(z.string(), z.union([z.string(), z.number(), typedSchema, builtInSchema]));

export const textSchema = z.union([typedSchema, builtInSchema]);

/** One member of a union of events or secrets. */
export function kind<const Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

/** Throws unless `next` fits the schema. `checked` is known to, so the fields that they share are skipped. */
export function checkChanges<T extends object>({ shape }: ObjectParser<T>, checked: T, next: T): void {
  for (const [field, schema] of Object.entries(shape)) {
    const value = next[field as keyof T];
    if (value === undefined || value !== checked[field as keyof T]) schema.parse(value);
  }
}
