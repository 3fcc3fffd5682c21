import type { Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import type { People } from "../../../ui/game.ts";
import { join, listed, Markup, md, plural } from "../../../ui/markup.ts";
import type { Payment, Purse } from "../rules/events.ts";
import type { Ability, Figure, FollowUp } from "../rules/state.ts";

export function bold(name: Typed | string): Markup {
  return md`**${name}**`;
}

export function person(people: People, seat: SeatId): Markup {
  return bold(people.name(seat));
}

export function names(all: readonly Typed[]): Markup {
  return listed(all.map(bold));
}

export function abilityName(ability: Ability): string {
  return ability.charAt(0).toUpperCase() + ability.slice(1);
}

export function abilityList(abilities: readonly Ability[]): string {
  return abilities.map(abilityName).join(", ") || "no abilities";
}

export const KIND_NAMES: Record<Figure["kind"], string> = {
  character: "character",
  npc: "NPC",
  prop: "prop",
  challenge: "challenge",
};

export const FOLLOW_UP_NAMES: Record<FollowUp, string> = {
  complication: "a complication",
  asset: "an asset",
  steal: "a theft",
};

const FINISHING_VERBS = { character: "Defeat", npc: "Defeat", prop: "Break", challenge: "Overcome" };

/** The label for the complication that would be one too many. */
export function finishing({ kind, name }: Figure): string {
  return `${FINISHING_VERBS[kind]} ${name.text}`;
}

/** The faces are ours, never typed, so they can sit unescaped in a code span. A blank must not break the line. */
export function faces(dice: string): Markup {
  return new Markup(`\`${[...dice].map((face) => `[${face === "0" ? "\u00a0" : face}]`).join("")}\``);
}

export function diceLeft({ actions, reactions }: Purse): string {
  return `${plural(actions, "action")}, ${plural(reactions, "reaction")}`;
}

/** The equipment and abilities that can still pay, in the order they would. */
export function reserves({ items, abilities }: Purse): Markup {
  return join([...items.map((item) => item.name), ...abilities.map(abilityName)], ", ");
}

export function meansName(payment: Payment): Typed | string {
  if (payment.with === "die") return "a die";
  return payment.with === "item" ? payment.name : abilityName(payment.ability);
}

/** A die needs no mention: it is how everything is paid for unless the story says otherwise. */
export function using(paid: Payment | null): Markup | null {
  return paid && paid.with !== "die" ? md`, using ${meansName(paid)}` : null;
}

export function anAsset(name: Typed | null): Markup {
  return name ? md`the asset ${bold(name)}` : md`an asset`;
}

export function difficulties(count: number): string {
  return plural(count, "difficulty", "difficulties");
}
