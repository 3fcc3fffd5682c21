import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Typed } from "../../../engine/text.ts";
import { breakingPoint, freeAbilities } from "./cast.ts";
import { announce, type Draft, without } from "./draft.ts";
import type { Payment } from "./events.ts";
import { defeat } from "./falling.ts";
import type { Refused, Verdict } from "./reasons.ts";
import {
  type Ability,
  type Asset,
  type Blow,
  type Character,
  type Figure,
  type Play,
  playOf,
  type State,
  type Striker,
} from "./state.ts";
import { requiredAbility } from "./writing.ts";

export interface Complication {
  /** Null for an overrule. */
  by: Striker | null;
  /** Null when none is left to block. */
  blocks: Ability | null;
  text: Typed | null;
  paid: Payment | null;
}

/** The author chooses among the abilities not yet blocked, the first by default. */
export function abilityToBlock(target: Figure, typed?: string): Ability | null | Refused {
  const [first] = freeAbilities(target);
  if (!first || typed === undefined) return first ?? null;
  const ability = requiredAbility(typed);
  if (isRefusal(ability)) return ability;
  const { name } = target;
  if (!target.abilities.includes(ability)) return refuse({ why: "lacks-ability", name, ability });
  return target.blocked.includes(ability) ? refuse({ why: "ability-blocked", name, ability }) : ability;
}

/** With more complications than abilities, the target is defeated. */
function land(draft: Draft, target: Figure, { by, blocks, text, paid }: Complication, words = text): void {
  const count = target.blocked.length + 1;
  const limit = breakingPoint(target);
  announce(draft, { type: "complicated", by: by?.name ?? null, target: target.name, blocks, count, limit, text, paid });
  if (blocks) target.blocked = [...target.blocked, blocks];
  else defeat(draft, target, by, words);
}

export function block(draft: Draft, victim: Character, asset: Asset, text: Typed | null = null): void {
  const play = playOf(draft.state);
  if (play) play.blows = play.blows.filter((blow) => blow.victim !== victim.id);
  victim.assets = without(victim.assets, asset);
  announce(draft, { type: "blocked", name: victim.name, asset: asset.name, text });
}

/** A complication that would defeat a character who holds an asset waits for them to block it or accept. */
export function inflict(draft: Draft, target: Figure, complication: Complication): void {
  const { by, blocks, text, paid } = complication;
  if (blocks || target.kind !== "character" || !target.assets[0]) {
    land(draft, target, complication);
    return;
  }
  announce(draft, { type: "threatened", by: by?.name ?? null, target: target.name, text, paid });
  const play = playOf(draft.state);
  // Only an overrule strikes before play opens, when there are no windows to wait in.
  if (!play) block(draft, target, target.assets[0]);
  else play.blows = [...play.blows, { id: draft.world.nextMoment(), victim: target.id, by, words: text }];
}

/** If an ability was freed or granted meanwhile, the blow is an ordinary complication after all. */
function landBlow(draft: Draft, play: Play, blow: Blow, victim: Character): void {
  play.blows = without(play.blows, blow);
  land(draft, victim, { by: blow.by, blocks: freeAbilities(victim)[0] ?? null, text: null, paid: null }, blow.words);
}

export function victimOf(state: State, blow: Blow): Character {
  const victim = state.cast.find(({ id }) => id === blow.victim);
  if (victim?.kind !== "character") throw new Error("A killing blow outlived its victim");
  return victim;
}

/** When nobody decides, the oldest asset blocks the blow. If an overrule has taken the last, it lands. */
export function decideBlow(draft: Draft, play: Play, blow: Blow): void {
  const victim = victimOf(draft.state, blow);
  const [oldest] = victim.assets;
  if (oldest && freeAbilities(victim).length === 0) block(draft, victim, oldest);
  else landBlow(draft, play, blow, victim);
}

/** The buttons under every blow look the same, so any that is still open answers the presser's own. */
export function blowAgainst(state: State, victim: Character, id?: number): [Play, Blow] | Refused {
  const play = playOf(state);
  const own = play?.blows.find((one) => one.victim === victim.id);
  const named = id === undefined ? own : play?.blows.find((one) => one.id === id);
  if (!play || !named) return id === undefined ? refuse("no-blow") : refuseLate("blow-over");
  return own ? [play, own] : refuse({ why: "not-your-blow", name: victimOf(state, named).name });
}

export function acceptDefeat(draft: Draft, victim: Character, id?: number): Verdict {
  const found = blowAgainst(draft.state, victim, id);
  if (isRefusal(found)) return found;
  landBlow(draft, ...found, victim);
  return undefined;
}
