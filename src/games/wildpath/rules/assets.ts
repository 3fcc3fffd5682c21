import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Typed } from "../../../engine/text.ts";
import { actionToAnswer, actorOf } from "./actions.ts";
import { isUnderBlow } from "./awaiting.ts";
import { breakingPoint, figureWith, findStanding } from "./cast.ts";
import type { CommandOf, Named } from "./commands.ts";
import { block, blowAgainst } from "./complications.ts";
import { announce, type Draft, without } from "./draft.ts";
import { refuseUnknown, withName } from "./names.ts";
import type { Refused, Verdict } from "./reasons.ts";
import { type Asset, type Character, playOf, type State } from "./state.ts";
import { optionalProse, requiredAbility } from "./writing.ts";

/** What an asset with no name answers to. */
export const UNNAMED_ASSET = "Unnamed asset";

/** The oldest by default. */
function findAsset(assets: Asset[], named?: Named): Asset | Refused {
  if (!assets[0]) return refuse("no-assets");
  if (named === undefined) return assets[0];
  if (typeof named === "number") return assets.find(({ id }) => id === named) ?? refuseLate("gone");
  const nameOf = ({ name }: Asset) => name?.text ?? UNNAMED_ASSET;
  return withName(assets, named, nameOf) ?? refuseUnknown("unknown-asset", named, assets.map(nameOf));
}

function stake(spender: Character, command: { asset?: Named; text?: string }): [Asset, Typed | null] | Refused {
  const asset = findAsset(spender.assets, command.asset);
  if (isRefusal(asset)) return asset;
  const text = optionalProse(spender.seat, command.text);
  return isRefusal(text) ? text : [asset, text];
}

/** Another's open action ends there, and earns no follow-up. */
export function twist(draft: Draft, spender: Character, command: CommandOf<"twist">): Verdict {
  const staked = stake(spender, command);
  if (isRefusal(staked)) return staked;
  const found = actionToAnswer(draft.state, spender.seat, command);
  if (isRefusal(found)) return found;

  const [asset, text] = staked;
  const [play, action] = found;
  play.actions = without(play.actions, action);
  spender.assets = without(spender.assets, asset);
  const actor = actorOf(draft.state, action).name;
  announce(draft, { type: "twisted", name: spender.name, asset: asset.name, actor, text });
  return undefined;
}

export function blockBlow(draft: Draft, spender: Character, command: CommandOf<"block">): Verdict {
  const found = blowAgainst(draft.state, spender, command.blow);
  if (isRefusal(found)) return found;
  const staked = stake(spender, command);
  if (isRefusal(staked)) return staked;
  block(draft, spender, ...staked);
  return undefined;
}

/** Removes a complication from anyone, freeing that ability. */
export function freeAbility(draft: Draft, spender: Character, command: CommandOf<"free">): Verdict {
  const staked = stake(spender, command);
  if (isRefusal(staked)) return staked;
  const target = command.target === undefined ? spender : findStanding(draft.state, command.target);
  if (isRefusal(target)) return target;
  const { name } = target;
  if (!target.blocked[0]) return refuse({ why: "no-complications", name });
  const ability = command.ability === undefined ? target.blocked[0] : requiredAbility(command.ability);
  if (isRefusal(ability)) return ability;
  if (!target.blocked.includes(ability)) return refuse({ why: "ability-free", name, ability });

  const [asset, text] = staked;
  target.blocked = without(target.blocked, ability);
  spender.assets = without(spender.assets, asset);
  const progress = { count: target.blocked.length, limit: breakingPoint(target) };
  announce(draft, { type: "freed", name: spender.name, asset: asset.name, target: name, ability, ...progress, text });
  return undefined;
}

/** Any other exception is put to the Director in words, which by voice are spoken. */
export function askException(draft: Draft, asker: Character, command: CommandOf<"ask">): Verdict {
  const { state } = draft;
  const unasked = asker.assets.filter((asset) => !state.requests.some((request) => request.asset === asset.id));
  const staked = stake(asker, { ...command, asset: command.asset ?? unasked[0]?.id });
  if (isRefusal(staked)) return staked;
  const [asset, text] = staked;
  if (!unasked.includes(asset)) return refuse("every-asset-asked");
  if (!text && draft.world.pace !== "voice") return refuse("no-text");

  state.requests = [...state.requests, { id: draft.world.nextMoment(), character: asker.id, asset: asset.id, text }];
  announce(draft, { type: "asked", name: asker.name, asset: asset.name, text });
  return undefined;
}

function stakeIn(state: State, request: State["requests"][number]): [Character, Asset] | undefined {
  const asker = figureWith(state, request.character);
  const asset = asker?.kind === "character" ? asker.assets.find(({ id }) => id === request.asset) : undefined;
  return asker?.kind === "character" && asset ? [asker, asset] : undefined;
}

/** A request lapses if its asset is spent on something else. */
export function dropUnbackedRequests(state: State): void {
  state.requests = state.requests.filter((request) => stakeIn(state, request));
}

/** An exception is paid for only if it is allowed. */
export function ruleOnRequest(draft: Draft, command: CommandOf<"rule">): Verdict {
  const { state } = draft;
  const request = state.requests.find(({ id }) => command.request === undefined || id === command.request);
  const staked = request && stakeIn(state, request);
  if (!staked) return command.request === undefined ? refuse("no-request") : refuseLate("request-over");
  const [asker, asset] = staked;
  const play = playOf(state);
  if (command.allow && play && isUnderBlow(play, asker.id)) return refuse({ why: "under-blow", name: asker.name });

  state.requests = without(state.requests, request);
  if (command.allow) asker.assets = without(asker.assets, asset);
  announce(draft, { type: "ruled", name: asker.name, asset: asset.name, allowed: command.allow });
  return undefined;
}
