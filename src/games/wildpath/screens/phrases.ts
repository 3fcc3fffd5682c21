import type { BuiltIn, Text } from "../../../engine/text.ts";
import { join, lines, Markup, md } from "../../../ui/markup.ts";
import type { Words } from "../../../ui/words.ts";
import { complicationLimit } from "../rules/model/cast.ts";
import type { Budget, Payment } from "../rules/model/events.ts";
import type { Ability, Figure } from "../rules/model/state.ts";
import { abilityText } from "../rules/model/writing.ts";

export function boldNames(t: Words, all: readonly Text[]): Markup {
  return t.list(all.map((name) => md`**${t.of(name)}**`));
}

export function abilityName(t: Words, ability: Ability): string {
  return t.plainOf(abilityText(ability));
}

export function abilityList(t: Words, abilities: readonly Ability[]): string {
  return abilities.map((ability) => abilityName(t, ability)).join(", ") || t.plain("wildpath-no-abilities");
}

export function kindOf(figure: Figure): BuiltIn {
  return { id: `wildpath-kind-${figure.kind === "npc" && figure.ally ? "ally" : figure.kind}` };
}

/** A name in bold, with its abilities if it has any. */
export function withAbilities(t: Words, name: Text, abilities: readonly Ability[]): Markup {
  return join([md`**${t.of(name)}**`, abilities.length > 0 && `(${abilityList(t, abilities)})`], " ");
}

/** A full heart for each complication that it would still take to defeat them, and a black one for each they have. */
export function hearts(count: number, limit: number): string {
  return "❤️".repeat(limit - count) + "🖤".repeat(count);
}

export function heartsOf(figure: Figure): string {
  return hearts(figure.blocked.length, complicationLimit(figure));
}

/** The label for the complication that would be one too many. */
export function finishingLabel(t: Words, { kind, name }: Figure): string {
  return t.plain("wildpath-button-finish", { kind, name });
}

/** The faces are ours, never typed, so they can sit unescaped in a code span. A blank must not break the line. */
export function faces(dice: string): Markup {
  return new Markup(`\`${[...dice].map((face) => `[${face === "0" ? "\u00a0" : face}]`).join("")}\``);
}

/** Dice, equipment and abilities together. */
export function movesLeft({ actions, reactions, items, abilities }: Budget): { acts: number; reacts: number } {
  const either = items.length + abilities.length;
  return { acts: actions + either, reacts: reactions + either };
}

/** The equipment and abilities that can still pay, in the order they would. */
export function reserves(t: Words, { items, abilities }: Budget): Markup {
  return join([...items.map(({ name }) => name), ...abilities.map(abilityText)].map(t.of), ", ");
}

export function budgetLines(t: Words, budget: Budget): Markup {
  const list = reserves(t, budget);
  const dice = md`${t("wildpath-count-actions", { count: budget.actions })}, ${t("wildpath-count-reactions", { count: budget.reactions })}`;
  return lines(
    t("wildpath-dice-left", { dice }),
    list.source ? t("wildpath-reserves", { list }) : t("wildpath-no-reserves"),
  );
}

/** The arguments for a message that may say what paid. A die needs no mention. */
export function payment(paid: Payment | null): { using: boolean; means: Text | string } {
  if (!paid || paid.with === "die") return { using: false, means: "" };
  return { using: true, means: paid.with === "item" ? paid.name : abilityText(paid.ability) };
}

/** The arguments for a message about an asset, which may have no name. */
export function assetName(name: Text | null): { named: boolean; asset: Text | string } {
  return { named: name !== null, asset: name ?? "" };
}
