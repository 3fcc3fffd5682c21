import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";
import { complicationLimit, figureWith, findStanding } from "../model/cast.ts";
import { type Change, without } from "../model/change.ts";
import type { CommandOf, Named, Wording } from "../model/commands.ts";
import { findNamed, namesOf, refuseUnknown } from "../model/names.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import { type Asset, type Character, playOf, type State } from "../model/state.ts";
import { optionalProse, optionalWords, requiredAbility } from "../model/writing.ts";
import { actionToAnswer, actorOf } from "./actions.ts";
import { isUnderBlow } from "./awaiting.ts";
import { block, blowAgainst } from "./complications.ts";

export function namedAssets(assets: Asset[]): { id: number; name: Text }[] {
  return assets.map(({ id, name }) => ({ id, name: name ?? { id: "wildpath-unnamed-asset" } }));
}

/** The oldest by default. */
function findAsset({ world }: Change, assets: Asset[], named?: Named): Asset | Refused {
  if (!assets[0]) return refuse({ why: "no-assets" });
  if (named === undefined) return assets[0];
  const meant = findNamed(world, namedAssets(assets), named);
  const asset = assets.find(({ id }) => id === meant?.id);
  if (typeof named === "number") return asset ?? refuseLate({ why: "gone" });
  return asset ?? refuseUnknown("unknown-asset", named, namesOf(world, namedAssets(assets)));
}

function assetAndWords(
  change: Change,
  spender: Character,
  command: { asset?: Named; text?: Wording },
): [Asset, Text | null] | Refused {
  const asset = findAsset(change, spender.assets, command.asset);
  if (isRefusal(asset)) return asset;
  const text = optionalWords(spender.seat, command.text);
  return isRefusal(text) ? text : [asset, text];
}

/** P24: another's open action ends there, and earns no follow-up. */
export function twist(change: Change, spender: Character, command: CommandOf<"twist">): Verdict {
  const spent = assetAndWords(change, spender, command);
  if (isRefusal(spent)) return spent;
  const found = actionToAnswer(change, spender.seat, command);
  if (isRefusal(found)) return found;

  const [asset, text] = spent;
  const [play, action] = found;
  play.actions = without(play.actions, action);
  spender.assets = without(spender.assets, asset);
  const actor = actorOf(change.state, action).name;
  change.inExchange(action.id, () =>
    change.announce({ type: "twisted", name: spender.name, face: spender.face, asset: asset.name, actor, text }),
  );
  return undefined;
}

/** P24: an asset blocks a killing blow. */
export function blockBlow(change: Change, spender: Character, command: CommandOf<"block">): Verdict {
  const found = blowAgainst(change.state, spender, command.blow);
  if (isRefusal(found)) return found;
  const spent = assetAndWords(change, spender, command);
  if (isRefusal(spent)) return spent;
  change.inExchange(found[1].exchange, () => block(change, spender, ...spent));
  return undefined;
}

/** P24: removes a complication from anyone, freeing that ability. */
export function freeAbility(change: Change, spender: Character, command: CommandOf<"free">): Verdict {
  const spent = change.rulings.forbids("removing-complication") ?? assetAndWords(change, spender, command);
  if (isRefusal(spent)) return spent;
  const target = command.target === undefined ? spender : findStanding(change, command.target);
  if (isRefusal(target)) return target;
  const { name } = target;
  if (!target.blocked[0]) return refuse({ why: "no-complications", name });
  const ability = command.ability === undefined ? target.blocked[0] : requiredAbility(change.world, command.ability);
  if (isRefusal(ability)) return ability;
  if (!target.blocked.includes(ability)) return refuse({ why: "ability-free", name, ability });

  const [asset, text] = spent;
  target.blocked = without(target.blocked, ability);
  spender.assets = without(spender.assets, asset);
  const progress = { count: target.blocked.length, limit: complicationLimit(target) };
  change.announce({
    type: "freed",
    name: spender.name,
    face: spender.face,
    asset: asset.name,
    target: name,
    ability,
    ...progress,
    text,
  });
  return undefined;
}

/** P24: any other exception is put to the Director in words, which by voice are spoken. */
export function askException(change: Change, asker: Character, command: CommandOf<"ask">): Verdict {
  const { state } = change;
  const unasked = asker.assets.filter((asset) => !state.requests.some((request) => request.asset === asset.id));
  const asset = findAsset(change, asker.assets, command.asset ?? unasked[0]?.id);
  if (isRefusal(asset)) return asset;
  const text = optionalProse(asker.seat, command.text);
  if (isRefusal(text)) return text;
  if (!unasked.includes(asset)) return refuse({ why: "every-asset-asked" });
  if (!text && change.world.pace !== "voice") return refuse({ why: "no-text" });

  state.requests.push({ id: change.world.nextMoment(), character: asker.id, asset: asset.id, text });
  change.announce({ type: "asked", name: asker.name, face: asker.face, asset: asset.name, text });
  return undefined;
}

function askerAndAsset(state: State, request: State["requests"][number]): [Character, Asset] | undefined {
  const asker = figureWith(state, request.character);
  const asset = asker?.kind === "character" ? asker.assets.find(({ id }) => id === request.asset) : undefined;
  return asker?.kind === "character" && asset ? [asker, asset] : undefined;
}

/** A request lapses if its asset is spent on something else. */
export function dropUnbackedRequests(state: State): void {
  state.requests = state.requests.filter((request) => askerAndAsset(state, request));
}

/** P24: an exception is paid for only if it is allowed. */
export function ruleOnRequest(change: Change, command: CommandOf<"rule">): Verdict {
  const { state } = change;
  const request = state.requests.find(({ id }) => command.request === undefined || id === command.request);
  const spent = request && askerAndAsset(state, request);
  if (!spent)
    return command.request === undefined ? refuse({ why: "no-request" }) : refuseLate({ why: "request-over" });
  const [asker, asset] = spent;
  const play = playOf(state);
  if (command.allow && play && isUnderBlow(play, asker.id)) return refuse({ why: "under-blow", name: asker.name });

  state.requests = without(state.requests, request);
  if (command.allow) asker.assets = without(asker.assets, asset);
  change.announce({ type: "ruled", name: asker.name, asset: asset.name, allowed: command.allow });
  return undefined;
}
