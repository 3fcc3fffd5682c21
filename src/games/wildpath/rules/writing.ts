import { refuse } from "../../../engine/outcome.ts";
import { cleanLine, cleanProse, lengthOf, NAME_LIMIT, NARRATION_LIMIT, type Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { Refused } from "./reasons.ts";
import { ABILITIES, type Ability } from "./state.ts";

function within(limit: number, what: "name" | "text", by: SeatId, text: string): Typed | null | Refused {
  const length = lengthOf(text);
  if (length > limit) return refuse({ why: "too-long", what, length, limit });
  return length === 0 ? null : { by, text };
}

/** Such a name could be neither read nor typed, so nobody could target it. U+2800 is the blank Braille cell. */
const INVISIBLE = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

export function optionalName(by: SeatId, typed = ""): Typed | null | Refused {
  const name = cleanLine(typed);
  return INVISIBLE.test(name) ? null : within(NAME_LIMIT, "name", by, name);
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
  const key = cleanLine(typed).toLowerCase();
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
