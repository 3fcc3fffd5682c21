import { z } from "zod";
import { refuse } from "../../../../engine/outcome.ts";
import { builtInSchema, typedSchema } from "../../../../engine/schemas.ts";
import {
  type BuiltIn,
  cleanLine,
  isAuthored,
  isErased,
  nameKey,
  nearestName,
  type Text,
} from "../../../../engine/text.ts";
import type { World } from "../../../../engine/world.ts";
import type { Named } from "./commands.ts";
import type { Refused } from "./refusals.ts";
import type { Figure } from "./state.ts";

export const KINDS = ["character", "npc", "challenge", "prop"] as const;
/** The kinds that the Director brings in. */
export const NEW_KINDS = ["npc", "challenge", "prop"] as const;

const standInSchema = z.object({ kind: z.enum(KINDS), number: z.string() });

/** A name in the cast. Every copy of a typed one says which stand-in takes its place if its author is erased. */
export const nameSchema = z.union([typedSchema.extend({ standIn: standInSchema.optional() }), builtInSchema]);
export type Name = z.infer<typeof nameSchema>;
export type Speller = Pick<World, "spellings">;

/** Such as "Stranger 4". */
export function standInName({ kind, number }: z.infer<typeof standInSchema>): BuiltIn {
  return { id: "wildpath-stand-in", args: { kind: { id: `wildpath-stand-in-${kind}` }, number } };
}

export function unlessErased(name: Name): Name {
  return "standIn" in name && name.standIn && isErased(name) ? standInName(name.standIn) : name;
}

/** A name for a stored message, whose arguments hold no stand-in. */
export function asArgument(name: Text): Text {
  return isAuthored(name) ? { by: name.by, text: name.text } : name;
}

export function castName(name: Text, kind: Figure["kind"], id: number): Name {
  return isAuthored(name) ? unlessErased({ ...name, standIn: { kind, number: String(id) } }) : name;
}

/** How a name reads in each language, the table's first. */
export function spellingsOf(world: Speller, name: Text): string[] {
  if (isAuthored(name)) return [name.text];
  if (!name.args) return world.spellings(name.id);
  // Any other message with arguments is prose, which nobody types as a name.
  const { kind, number } = name.args;
  return typeof kind === "object" ? spellingsOf(world, kind).map((word) => `${word} ${number}`) : [];
}

/** Strictest first, because a game from an earlier release may hold two names that now count as the same. */
const COMPARISONS = [cleanLine, (name: string) => cleanLine(name).normalize("NFC").toLowerCase(), nameKey];

/** The one thing that an id or a typed name means. */
export function findNamed<T extends { id: number; name: Text }>(
  world: Speller,
  all: readonly T[],
  named: Named,
): T | undefined {
  if (typeof named === "number") return all.find(({ id }) => id === named);
  for (const simplify of COMPARISONS) {
    const wanted = simplify(named);
    const found = all.find(({ name }) => spellingsOf(world, name).some((one) => simplify(one) === wanted));
    if (found) return found;
  }
  return undefined;
}

export function namesOf(world: Speller, all: readonly { name: Text }[]): string[] {
  return all.flatMap(({ name }) => spellingsOf(world, name).slice(0, 1));
}

/** Refuses a typed name that is none of `names`, and suggests the nearest. */
export function refuseUnknown(
  why: "unknown-name" | "unknown-asset" | "not-yours" | "not-backstage",
  typed: string,
  names: string[],
): Refused {
  return refuse({ why, name: typed, nearest: nearestName(typed, names) });
}
