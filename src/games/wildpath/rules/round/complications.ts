import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";
import { complicationLimit, figureWith, freeAbilities } from "../model/cast.ts";
import { type Change, without } from "../model/change.ts";
import type { Payment } from "../model/events.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import {
  type Ability,
  type Asset,
  type Attacker,
  type Blow,
  type Character,
  type Figure,
  type Play,
  playOf,
  type State,
} from "../model/state.ts";
import { requiredAbility } from "../model/writing.ts";
import { defeat } from "./defeat.ts";

export interface Complication {
  /** Null for an overrule. */
  by: Attacker | null;
  /** Null when none is left to block. */
  blocks: Ability | null;
  text: Text | null;
  paid: Payment | null;
}

/** P20: the author chooses among the abilities not yet blocked, the first by default. */
export function abilityToBlock({ world }: Change, target: Figure, typed?: string): Ability | null | Refused {
  const [first] = freeAbilities(target);
  if (!first || typed === undefined) return first ?? null;
  const ability = requiredAbility(world, typed);
  if (isRefusal(ability)) return ability;
  const { name } = target;
  if (!target.abilities.includes(ability)) return refuse({ why: "lacks-ability", name, ability });
  return target.blocked.includes(ability) ? refuse({ why: "ability-blocked", name, ability }) : ability;
}

function authorOf(state: State, by: Attacker | null) {
  return { by: by?.name ?? null, face: figureWith(state, by?.id ?? null)?.face ?? null };
}

/** P21: with more complications than abilities, the target is defeated. */
function land(change: Change, target: Figure, { by, blocks, text, paid }: Complication, words = text): void {
  const count = target.blocked.length + 1;
  const limit = complicationLimit(target);
  change.announce({
    type: "complicated",
    ...authorOf(change.state, by),
    target: target.name,
    blocks,
    count,
    limit,
    text,
    paid,
  });
  if (blocks) {
    target.blocked.push(blocks);
    change.hooks.onComplication?.(target, figureWith(change.state, by?.id ?? null));
  } else defeat(change, target, by, words);
}

export function block(change: Change, victim: Character, asset: Asset, text: Text | null = null): void {
  const play = playOf(change.state);
  if (play) play.blows = play.blows.filter((blow) => blow.victim !== victim.id);
  victim.assets = without(victim.assets, asset);
  change.announce({ type: "blocked", name: victim.name, face: victim.face, asset: asset.name, text });
}

/** P25: a complication that would defeat a character who holds an asset waits for them to block it or accept. */
export function inflict(change: Change, target: Figure, complication: Complication): void {
  const { by, blocks, text, paid } = complication;
  if (blocks || target.kind !== "character" || !target.assets[0]) {
    land(change, target, complication);
    return;
  }
  change.announce({ type: "threatened", ...authorOf(change.state, by), target: target.name, text, paid });
  const play = playOf(change.state);
  // Only an overrule strikes before play opens, when there are no windows to wait in.
  if (!play) block(change, target, target.assets[0]);
  else
    play.blows.push({
      id: change.world.nextMoment(),
      victim: target.id,
      by,
      words: text,
      exchange: change.currentExchange(),
    });
}

/** If an ability was freed or granted meanwhile, the blow is an ordinary complication after all. */
function landBlow(change: Change, play: Play, blow: Blow, victim: Character): void {
  play.blows = without(play.blows, blow);
  change.inExchange(blow.exchange, () =>
    land(change, victim, { by: blow.by, blocks: freeAbilities(victim)[0] ?? null, text: null, paid: null }, blow.words),
  );
}

export function victimOf(state: State, blow: Blow): Character {
  const victim = state.cast.find(({ id }) => id === blow.victim);
  if (victim?.kind !== "character") throw new Error("A killing blow outlived its victim");
  return victim;
}

/** P25: when nobody decides, the oldest asset blocks the blow. If an overrule has taken the last, it lands. */
export function decideBlow(change: Change, play: Play, blow: Blow): void {
  const victim = victimOf(change.state, blow);
  const [oldest] = victim.assets;
  if (oldest && freeAbilities(victim).length === 0)
    change.inExchange(blow.exchange, () => block(change, victim, oldest));
  else landBlow(change, play, blow, victim);
}

/** The buttons under every blow look the same, so any that is still open answers the presser's own. */
export function blowAgainst(state: State, victim: Character, id?: number): [Play, Blow] | Refused {
  const play = playOf(state);
  const own = play?.blows.find((one) => one.victim === victim.id);
  const named = id === undefined ? own : play?.blows.find((one) => one.id === id);
  if (!play || !named) return id === undefined ? refuse({ why: "no-blow" }) : refuseLate({ why: "blow-over" });
  return own ? [play, own] : refuse({ why: "not-your-blow", name: victimOf(state, named).name });
}

/** P25: the victim may let the blow land. */
export function acceptDefeat(change: Change, victim: Character, id?: number): Verdict {
  const found = blowAgainst(change.state, victim, id);
  if (isRefusal(found)) return found;
  landBlow(change, ...found, victim);
  return undefined;
}
