import { z } from "zod";
import { typedSchema } from "./schemas.ts";

/** How many different tokens there are: more than the largest cast. */
export const TOKENS = 84;

/** An uploaded picture. Its bytes are stored apart, and are gone once their owner is erased. A spoiler is hidden until opened. */
export const pictureSchema = z.object({ id: z.int(), alt: typedSchema.nullable(), spoiler: z.boolean().optional() });
export type Picture = z.infer<typeof pictureSchema>;

/** A token is a coloured shape, which guesses nothing about anyone's looks. It shows whenever the picture cannot. */
export const faceSchema = z.object({ token: z.int(), picture: pictureSchema.nullable() });
export type Face = z.infer<typeof faceSchema>;

export function tokenFace(number: number): Face {
  return { token: number % TOKENS, picture: null };
}

/** A face whose token is none of these. */
export function newFace(others: readonly Face[]): Face {
  const free = Array.from({ length: TOKENS }, (_, token) => token).find(
    (one) => !others.some(({ token }) => token === one),
  );
  return tokenFace(free ?? others.length);
}
