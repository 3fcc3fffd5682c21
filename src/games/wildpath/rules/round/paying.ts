import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import { equipmentOf, freeAbilities } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { Named } from "../model/commands.ts";
import type { Budget, Payment } from "../model/events.ts";
import { findNamed, namesOf, refuseUnknown } from "../model/names.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import {
  type Ability,
  type Character,
  type Hand,
  type Play,
  type Prop,
  playOf,
  roundOf,
  type State,
} from "../model/state.ts";
import { abilityNamed } from "../model/writing.ts";

export type Cost = "actions" | "reactions";
type Means = "die" | Ability | Prop;

export function handOf(state: State, character: Character): Hand | undefined {
  return roundOf(state)?.hands.find((hand) => hand.character === character.id);
}

/** P8: equipment helps when it shares an ability with its holder, and neither copy is blocked. */
function suits(item: Prop, holder: Character): boolean {
  const free = freeAbilities(holder);
  return freeAbilities(item).some((ability) => free.includes(ability));
}

function unusedItems(state: State, character: Character): Prop[] {
  const used = playOf(state)?.usedItems ?? [];
  return equipmentOf(state, character).filter((item) => suits(item, character) && !used.includes(item.id));
}

/** P7: each ability pays once a round. */
function unusedAbilities(character: Character, hand: Hand): Ability[] {
  return freeAbilities(character).filter((ability) => !hand.usedAbilities.includes(ability));
}

export function budgetOf(state: State, character: Character, hand: Hand): Budget {
  return {
    dice: hand.dice,
    actions: hand.actions,
    reactions: hand.reactions,
    items: unusedItems(state, character).map(({ id, name }) => ({ id, name })),
    abilities: unusedAbilities(character, hand),
  };
}

/** P9: a die first, then equipment, then an ability. */
function automaticMeans(state: State, character: Character, hand: Hand, cost: Cost): Means | Refused {
  if (hand[cost] > 0) return "die";
  return (
    unusedItems(state, character)[0] ??
    unusedAbilities(character, hand)[0] ??
    refuse({ why: cost === "actions" ? "no-action-left" : "no-reaction-left" })
  );
}

/** P9: a player may name what pays. */
function namedMeans({ state, world }: Change, character: Character, hand: Hand, using: Named): Means | Refused {
  const { name } = character;
  const ability = abilityNamed(world, String(using));
  if (ability && unusedAbilities(character, hand).includes(ability)) return ability;
  // An item may be named like an ability, and answers to that name once the ability cannot pay.
  const held = equipmentOf(state, character);
  const item = findNamed(world, held, using);
  if (!item && ability) {
    if (!character.abilities.includes(ability)) return refuse({ why: "lacks-ability", name, ability });
    return refuse({ why: character.blocked.includes(ability) ? "ability-blocked" : "ability-used", name, ability });
  }
  if (!item) {
    if (typeof using === "number") return refuse({ why: "item-gone" });
    return refuseUnknown("not-yours", using, [...namesOf(world, held), ...character.abilities]);
  }
  if (!suits(item, character)) return refuse({ why: "item-mismatch", name: item.name });
  return unusedItems(state, character).includes(item) ? item : refuse({ why: "item-used", name: item.name });
}

function spend(play: Play, hand: Hand, cost: Cost, means: Means): Payment {
  if (means === "die") {
    hand[cost] -= 1;
    return { with: "die" };
  }
  if (typeof means === "string") {
    hand.usedAbilities.push(means);
    return { with: "ability", ability: means };
  }
  play.usedItems.push(means.id);
  return { with: "item", name: means.name };
}

/** P9: pays for one action or reaction, and returns as much of that as the table may know. A refusal costs nothing. */
export function pay(change: Change, play: Play, payer: Character, cost: Cost, using?: Named): Payment | null | Refused {
  const { state } = change;
  const hand = handOf(state, payer);
  if (!hand) return refuse({ why: "not-rolled", name: payer.name });
  const means = using === undefined ? automaticMeans(state, payer, hand, cost) : namedMeans(change, payer, hand, using);
  // Refusals are private, so the table never learns that a hand is empty.
  if (isRefusal(means)) return means;

  const payment = spend(play, hand, cost, means);
  if (state.dice === "open") return payment;
  const isPublic = using !== undefined;
  const isNews = !isPublic && payment.with !== "die";
  // A die is what pays unless the payer hears otherwise, so it earns a receipt only when it was their last.
  if (isNews || (change.actor === payer.seat && hand[cost] === 0)) {
    const budget = budgetOf(state, payer, hand);
    change.confide(payer.seat, isNews ? "follow-up" : "command-only", { type: "receipt", payment, budget });
  }
  return isPublic ? payment : null;
}

export function payDifficulty(play: Play): Verdict {
  if (play.difficulties === 0) return refuse({ why: "no-difficulties" });
  play.difficulties -= 1;
  return undefined;
}

/** P6: only open dice let the table see that someone has nothing left to pay with. */
export function isSeenUnableToPay(state: State, character: Character, cost: Cost): boolean {
  const hand = state.dice === "open" ? handOf(state, character) : undefined;
  return hand !== undefined && isRefusal(automaticMeans(state, character, hand, cost));
}
