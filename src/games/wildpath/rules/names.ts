import { z } from "zod";
import { refuse } from "../../../engine/outcome.ts";
import { cleanLine, ERASED, nameKey, nearestName, type Typed } from "../../../engine/text.ts";
import { typedSchema } from "../../typed.ts";
import type { Named } from "./commands.ts";
import type { NamedReason, Refused } from "./reasons.ts";
import type { Figure } from "./state.ts";

/** A name in the cast. Every copy of it carries the same stand-in, which takes its place if its author is erased. */
export const nameSchema = typedSchema.extend({ standIn: z.string().optional() });
export type Name = z.infer<typeof nameSchema>;

const STAND_INS = { character: "Stranger", npc: "Figure", prop: "Object", challenge: "Obstacle" };

export function standInFor({ kind, id }: Pick<Figure, "kind" | "id">): string {
  return `${STAND_INS[kind]} ${id}`;
}

export function unlessErased(name: Name): Name {
  return name.text === ERASED && name.standIn ? { by: "", text: name.standIn } : name;
}

export function castName(name: Typed, kind: Figure["kind"], id: number): Name {
  return unlessErased({ ...name, standIn: standInFor({ kind, id }) });
}

/** Strictest first, because a game from an earlier release may hold two names that now count as the same. */
const SPELLINGS = [cleanLine, (name: string) => cleanLine(name).normalize("NFC").toLowerCase(), nameKey];

export function withName<T>(all: readonly T[], typed: string, nameOf: (one: T) => string): T | undefined {
  for (const spelling of SPELLINGS) {
    const wanted = spelling(typed);
    const found = all.find((one) => spelling(nameOf(one)) === wanted);
    if (found) return found;
  }
  return undefined;
}

/** The one figure that an id or a typed name means. */
export function findNamed<Kind extends Figure>(figures: readonly Kind[], named: Named): Kind | undefined {
  if (typeof named === "number") return figures.find(({ id }) => id === named);
  return withName(figures, named, ({ name }) => name.text);
}

export function namesOf(figures: readonly Figure[]): string[] {
  return figures.map(({ name }) => name.text);
}

/** Refuses a typed name that is none of `names`, and suggests the nearest. */
export function refuseUnknown(why: NamedReason, typed: string, names: string[]): Refused {
  return refuse({ why, name: typed, nearest: nearestName(typed, names) });
}
