import { type BuiltIn, NAME_LIMIT } from "../../../engine/text.ts";
import type { Reader } from "../../../ui/game.ts";
import { join, type Markup } from "../../../ui/markup.ts";
import type { Reason } from "../rules/model/refusals.ts";
import type { Ability } from "../rules/model/state.ts";
import { abilityText } from "../rules/model/writing.ts";

/** What was typed can be of any length, and the refusal must fit in a message. */
function clipped(name: string): string {
  const letters = [...name.replace(/\s+/g, " ").trim()];
  return letters.length > NAME_LIMIT ? `${letters.slice(0, NAME_LIMIT).join("")}…` : letters.join("");
}

export function refusalText(reason: Reason, { t }: Reader): Markup {
  if ("message" in reason) return t.of({ id: reason.message });
  const { why, nearest, ...data } = reason;
  const args: NonNullable<BuiltIn["args"]> = data;
  if (typeof args.name === "string") args.name = clipped(args.name);
  if (args.ability) args.ability = abilityText(args.ability as Ability);
  return join(
    [t.of({ id: `wildpath-refusal-${why}`, args }), nearest && t("wildpath-did-you-mean", { name: nearest })],
    " ",
  );
}
