import { z } from "zod";
import { ApiError, requireForm } from "../errors.ts";

/** Discord counts code points, not UTF-16 units. */
export function lengthOf(value: string | null | undefined): number {
  let length = 0;
  for (const _ of value ?? "") length++;
  return length;
}

export function text(min: 0 | 1, max: number) {
  return z
    .string()
    .refine(
      (value) => (min === 0 || value.trim() !== "") && (value.length <= max || lengthOf(value) <= max),
      `Must be between ${min} and ${max} in length.`,
    );
}

export const snowflake = z.string().regex(/^\d{17,20}$/);

export const fileTypes = z
  .array(z.string().regex(/^(image|video|audio|\.\w+)$/))
  .max(10)
  .optional();

export function sum<Item>(items: readonly Item[] | null | undefined, measure: (item: Item) => number): number {
  return items?.reduce((total, item) => total + measure(item), 0) ?? 0;
}

export function requireDistinct(values: readonly unknown[], what: string): void {
  const seen = new Set();
  for (const value of values) {
    requireForm(!seen.has(value), `${what} ${JSON.stringify(value)} is repeated`);
    seen.add(value);
  }
}

export function parseForm<Shape extends z.ZodType>(shape: Shape, body: unknown): z.output<Shape> {
  const result = shape.safeParse(body);
  if (result.success) return result.data;
  const faults = result.error.issues.map((issue) => `${issue.path.join(".") || "body"}: ${issue.message}`);
  throw new ApiError("invalidForm", faults.join("; "));
}
