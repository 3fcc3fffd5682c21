import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { SeatId } from "../../../engine/world.ts";
import { stealPiece } from "../asylum/rules/amulet.ts";
import { actorOf } from "./actions.ts";
import { isUnderBlow } from "./awaiting.ts";
import { checkCanHold, figureWith, findItem, findStanding, seatOf } from "./cast.ts";
import type { CommandOf, Named } from "./commands.ts";
import { abilityToBlock, inflict } from "./complications.ts";
import { announce, type Draft, inPlay, whisper, without } from "./draft.ts";
import { changeHands } from "./equipment.ts";
import { strikerOf, withdraw } from "./falling.ts";
import { checkCanGainAsset, offerOf, refuseOthersOffer } from "./offers.ts";
import { pay, payDifficulty } from "./paying.ts";
import type { Refused, Verdict } from "./reasons.ts";
import type { Action, Character, Figure, FollowUp, Offer, Play, State } from "./state.ts";
import { optionalName, optionalProse } from "./writing.ts";

/** One follow-up per success. */
function unusedOffer(state: State, actor: Figure, id?: number): [Play, Offer] | Refused {
  const play = inPlay(state);
  if (isRefusal(play)) return id === undefined ? play : refuseLate("offer-over");
  const offer = offerOf(state, play, actor, id);
  if (isRefusal(offer)) return offer;
  if (offer.followUp) return [play, offer];
  return id === undefined ? refuse("no-success") : refuseLate("offer-over");
}

function useUp(play: Play, offer: Offer, part: "followUp" | "take"): void {
  offer[part] = false;
  if (!offer.followUp && !offer.take) play.offers = without(play.offers, offer);
}

/** It must land on the action's target or on something the target holds, so that the target had its chance to react. */
function landingPlace(state: State, play: Play, offer: Offer, item?: Named): Figure | Refused {
  const target = figureWith(state, offer.target);
  if (!target) return refuse("needs-target");
  const owner = (target.kind === "prop" && figureWith(state, target.holder)) || target;
  if (isUnderBlow(play, owner.id)) return refuse({ why: "under-blow", name: owner.name });
  if (item === undefined) return target;
  const held = findItem(state, item);
  if (isRefusal(held) || held === target || held.holder === target.id) return held;
  return refuse({ why: "not-theirs", name: held.name });
}

export function complicate(draft: Draft, actor: Figure, command: Omit<CommandOf<"complicate">, "type">): Verdict {
  const { state } = draft;
  const found = unusedOffer(state, actor, command.offer);
  if (isRefusal(found)) return found;
  const [play, offer] = found;
  const text = optionalProse(seatOf(state, actor), command.text);
  if (isRefusal(text)) return text;
  const target = landingPlace(state, play, offer, command.item);
  if (isRefusal(target)) return target;
  const blocks = abilityToBlock(target, command.ability);
  if (isRefusal(blocks)) return blocks;
  const paid = actor.kind === "character" ? pay(draft, play, actor, "actions", command.using) : payDifficulty(play);
  if (isRefusal(paid)) return paid;

  useUp(play, offer, "followUp");
  inflict(draft, target, { by: strikerOf(state, actor), blocks, text, paid: paid ?? null });
  return undefined;
}

function npcWithSuccess(state: State, play: Play, command: CommandOf<"npc-complicate">): Figure | Refused {
  if (command.npc !== undefined) return findStanding(state, command.npc);
  if (command.offer !== undefined) {
    const offer = play.offers.find(({ id }) => id === command.offer);
    if (!offer) return refuseLate("offer-over");
    return actorOf(state, offer).kind === "npc" ? actorOf(state, offer) : refuseOthersOffer(state, offer);
  }
  const npcs = play.offers
    .filter((offer) => offer.target !== null)
    .map((offer) => actorOf(state, offer))
    .filter((actor) => actor.kind === "npc");
  return npcs.length > 1 ? refuse("which-npc") : (npcs[0] ?? refuse("no-success"));
}

export function npcComplicate(draft: Draft, command: CommandOf<"npc-complicate">): Verdict {
  const play = inPlay(draft.state);
  if (isRefusal(play)) return command.offer === undefined ? play : refuseLate("offer-over");
  if (play.difficulties === 0 && command.offer === undefined) return refuse("no-difficulties");
  const npc = npcWithSuccess(draft.state, play, command);
  if (isRefusal(npc)) return npc;
  return npc.kind === "npc" ? complicate(draft, npc, command) : refuse({ why: "not-an-npc", name: npc.name });
}

export function gainAsset(draft: Draft, actor: Character, command: Omit<CommandOf<"gain-asset">, "type">): Verdict {
  const found = unusedOffer(draft.state, actor, command.offer);
  if (isRefusal(found)) return found;
  const [play, offer] = found;
  const name = optionalName(actor.seat, command.name);
  if (isRefusal(name)) return name;
  const paid = checkCanGainAsset(draft.state, play, actor) ?? pay(draft, play, actor, "actions", command.using);
  if (isRefusal(paid)) return paid;

  useUp(play, offer, "followUp");
  play.gainedAsset = [...play.gainedAsset, actor.id];
  actor.assets = [...actor.assets, { id: draft.world.nextMoment(), name }];
  announce(draft, { type: "asset-gained", name: actor.name, asset: name, paid });
  return undefined;
}

export function steal(draft: Draft, thief: Character, command: Omit<CommandOf<"steal">, "type">): Verdict {
  const { state } = draft;
  if (!state.island) return refuse("asylum-only");
  const found = unusedOffer(state, thief, command.offer);
  if (isRefusal(found)) return found;
  const [play, offer] = found;
  const target = figureWith(state, offer.target);
  if (target?.kind !== "character") return refuse("steal-from-character");
  if (isUnderBlow(play, target.id)) return refuse({ why: "under-blow", name: target.name });
  const paid = pay(draft, play, thief, "actions", command.using);
  if (isRefusal(paid)) return paid;

  useUp(play, offer, "followUp");
  announce(draft, { type: "stole", thief: thief.name, target: target.name, paid });
  stealPiece(draft, state.island, thief, target);
  return undefined;
}

/** A success against a loose prop lets the actor take it, free and besides any follow-up. */
export function take(draft: Draft, actor: Character, id?: number): Verdict {
  const { state } = draft;
  const play = inPlay(state);
  if (isRefusal(play)) return id === undefined ? play : refuseLate("offer-over");
  const offer = offerOf(state, play, actor, id);
  if (isRefusal(offer)) return offer;
  const prop = figureWith(state, offer.target);
  if (!offer.take || prop?.kind !== "prop" || prop.holder !== null) return refuse("nothing-to-take");
  const full = checkCanHold(state, actor);
  if (full) return full;

  useUp(play, offer, "take");
  changeHands(state, prop, actor);
  announce(draft, { type: "took", name: actor.name, item: prop.name });
  return undefined;
}

/** Gives up the follow-up named, or all of this seat's. A prop that may be taken still may. */
export function decline(draft: Draft, seat: SeatId, id?: number): Verdict {
  const { state } = draft;
  const play = inPlay(state);
  if (isRefusal(play)) return id === undefined ? play : refuseLate("offer-over");
  const named = play.offers.filter((offer) => offer.followUp && (id === undefined || offer.id === id));
  const own = named.filter((offer) => seatOf(state, actorOf(state, offer)) === seat);
  if (own.length === 0) {
    if (id === undefined) return refuse("no-success");
    return named[0] ? refuseOthersOffer(state, named[0]) : refuseLate("offer-over");
  }
  for (const offer of own) {
    useUp(play, offer, "followUp");
    announce(draft, { type: "declined", actor: actorOf(state, offer).name });
  }
  return undefined;
}

function carryOut(draft: Draft, actor: Figure, plan: FollowUp): Verdict {
  if (plan === "complication" || actor.kind !== "character") return complicate(draft, actor, {});
  return plan === "asset" ? gainAsset(draft, actor, {}) : steal(draft, actor, {});
}

export function succeed(draft: Draft, play: Play, action: Action): void {
  const { state } = draft;
  const actor = actorOf(state, action);
  const target = figureWith(state, action.target);
  const seat = seatOf(state, actor);
  const canTake = actor.kind === "character" && target?.kind === "prop" && target.holder === null;
  const offer = { id: action.id, actor: actor.id, target: action.target, followUp: true, take: canTake };
  play.actions = without(play.actions, action);
  play.offers = [...play.offers, offer];
  play.done = without(play.done, seat);
  announce(draft, { type: "succeeded", actor: actor.name, target: target?.name ?? null });
  if (target?.kind === "challenge" && target.abilities.length === 0) withdraw(draft, target, "cleared");

  // A follow-up that was declared in advance is made now, if it can be.
  const { plan } = action;
  if (!plan) return;
  const hasNoTargetLeft = plan === "complication" && offer.target === null;
  if (!hasNoTargetLeft && !carryOut(draft, actor, plan)) return;
  announce(draft, { type: "plan-dropped", actor: actor.name, plan });
  const isHere = actor.kind === "character" || state.director.present;
  if (isHere && !hasNoTargetLeft) whisper(draft, seat, "note", { type: "plan-dropped", plan });
}
