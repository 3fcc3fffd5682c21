import type { Picture } from "../../../../engine/faces.ts";
import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import {
  type Authored,
  type BuiltIn,
  cleanLine,
  cleanProse,
  isAuthored,
  lengthOf,
  NAME_LIMIT,
  NARRATION_LIMIT,
  nameKey,
  type Text,
} from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import type { Upload, Wording } from "./commands.ts";
import type { Speller } from "./names.ts";
import { spellingsOf } from "./names.ts";
import type { Refused } from "./refusals.ts";
import { ABILITIES, type Ability, LIMITS } from "./state.ts";

function within(limit: number, what: "name" | "text", by: SeatId, text: string): Authored | null | Refused {
  const length = lengthOf(text);
  if (length > limit) return refuse({ why: "too-long", what, length, limit });
  return length === 0 ? null : { by, text };
}

/** A name that nobody can see counts as none, since nobody could target it. */
export function optionalName(by: SeatId, typed = ""): Authored | null | Refused {
  const name = cleanLine(typed);
  return nameKey(name) ? within(NAME_LIMIT, "name", by, name) : null;
}

export function optionalProse(by: SeatId, typed = ""): Authored | null | Refused {
  return within(NARRATION_LIMIT, "text", by, cleanProse(typed));
}

export function optionalWords(by: SeatId, words?: Wording): Text | null | Refused {
  return typeof words === "object" ? words : optionalProse(by, words);
}

export function requiredName(by: SeatId, typed: Wording): Text | Refused {
  return typeof typed === "object" ? typed : (optionalName(by, typed) ?? refuse({ why: "no-name", limit: NAME_LIMIT }));
}

export function requiredProse(by: SeatId, typed: Wording): Text | Refused {
  return typeof typed === "object" ? typed : (optionalProse(by, typed) ?? refuse({ why: "no-text" }));
}

export function requiredWhisper(by: SeatId, typed: string): Authored | Refused {
  return within(LIMITS.whisperLength, "text", by, cleanProse(typed)) ?? refuse({ why: "no-text" });
}

export function requiredAnswer(by: SeatId, typed: string): Authored | Refused {
  return within(LIMITS.answerLength, "text", by, cleanProse(typed)) ?? refuse({ why: "no-text" });
}

/** A form comes back with all its fields, and words that nobody changed are still those of whoever wrote them. */
export function unlessUnchanged<T extends Text | null>(world: Speller, old: T | null | undefined, written: T): T {
  const isSame = old && written && isAuthored(written) && spellingsOf(world, old).includes(written.text);
  return isSame ? old : written;
}

export function describedPicture(by: SeatId, { description = "", ...stored }: Upload): Picture | Refused {
  const alt = within(LIMITS.pictureDescription, "text", by, cleanLine(description));
  return isRefusal(alt) ? alt : { ...stored, alt };
}

export function abilityText(ability: Ability): BuiltIn {
  return { id: `wildpath-ability-${ability}` };
}

/** A menu gives an ability's id, and a typed command its name in any language. */
export function abilityNamed(world: Speller, typed: string): Ability | undefined {
  const isMeant = (name: string) => nameKey(name) === nameKey(typed);
  return (
    ABILITIES.find((ability) => ability === typed) ??
    ABILITIES.find((ability) => world.spellings(abilityText(ability).id).some(isMeant))
  );
}

export function requiredAbility(world: Speller, typed: string): Ability | Refused {
  return abilityNamed(world, typed) ?? refuse({ why: "unknown-ability", name: typed });
}

/** P2: no ability counts twice. */
export function differentAbilities(world: Speller, typed: string[]): Ability[] | Refused {
  const abilities: Ability[] = [];
  for (const one of typed) {
    const ability = requiredAbility(world, one);
    if (typeof ability !== "string") return ability;
    if (abilities.includes(ability)) return refuse({ why: "same-ability" });
    abilities.push(ability);
  }
  return abilities;
}
