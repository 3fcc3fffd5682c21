import { refuse } from "../../../engine/outcome.ts";
import {
  cleanLine,
  cleanProse,
  lengthOf,
  NAME_LIMIT,
  NARRATION_LIMIT,
  nameKey,
  type Typed,
} from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Refused } from "./reasons.ts";
import { ABILITIES, type Ability } from "./state.ts";

function within(limit: number, what: "name" | "text", by: SeatId, text: string): Typed | null | Refused {
  const length = lengthOf(text);
  if (length > limit) return refuse({ why: "too-long", what, length, limit });
  return length === 0 ? null : { by, text };
}

/** A name that nobody can see counts as none, since nobody could target it. */
export function optionalName(by: SeatId, typed = ""): Typed | null | Refused {
  const name = cleanLine(typed);
  return nameKey(name) ? within(NAME_LIMIT, "name", by, name) : null;
}

export function optionalProse(by: SeatId, typed = ""): Typed | null | Refused {
  return within(NARRATION_LIMIT, "text", by, cleanProse(typed));
}

export function requiredName(by: SeatId, typed: string): Typed | Refused {
  return optionalName(by, typed) ?? refuse("no-name");
}

export function requiredProse(by: SeatId, typed: string): Typed | Refused {
  return optionalProse(by, typed) ?? refuse("no-text");
}

export function abilityNamed(typed: string): Ability | undefined {
  const key = nameKey(typed);
  return ABILITIES.find((ability) => ability === key);
}

export function requiredAbility(typed: string): Ability | Refused {
  return abilityNamed(typed) ?? refuse({ why: "unknown-ability", name: typed });
}

export function differentAbilities(typed: string[]): Ability[] | Refused {
  const abilities: Ability[] = [];
  for (const one of typed) {
    const ability = requiredAbility(one);
    if (typeof ability !== "string") return ability;
    if (abilities.includes(ability)) return refuse("same-ability");
    abilities.push(ability);
  }
  return abilities;
}
