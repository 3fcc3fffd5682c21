import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { SeatId } from "../../../../engine/world.ts";
import { checkCanHold, figureWith, findItem, findStanding, seatOf } from "../model/cast.ts";
import { type Change, inPlay, without } from "../model/change.ts";
import type { CommandOf, Named } from "../model/commands.ts";
import { noteOutcome } from "../model/memory.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import type { Action, Character, Figure, FollowUp, Play, State, Success } from "../model/state.ts";
import { optionalName, optionalWords } from "../model/writing.ts";
import { actorOf } from "./actions.ts";
import { isUnderBlow } from "./awaiting.ts";
import { abilityToBlock, inflict } from "./complications.ts";
import { asAttacker, withdraw } from "./defeat.ts";
import { changeHands } from "./equipment.ts";
import { pay, payDifficulty } from "./paying.ts";
import { checkCanGainAsset, refuseOthersSuccess, successOf } from "./successes.ts";

/** P19: one follow-up per success. */
function unusedSuccess(state: State, actor: Figure, id?: number): [Play, Success] | Refused {
  const play = inPlay(state);
  if (isRefusal(play)) return id === undefined ? play : refuseLate({ why: "follow-up-over" });
  const success = successOf(state, play, actor, id);
  if (isRefusal(success)) return success;
  if (success.followUp) return [play, success];
  return id === undefined ? refuse({ why: "no-success" }) : refuseLate({ why: "follow-up-over" });
}

function useUp(play: Play, success: Success, part: "followUp" | "take"): void {
  success[part] = false;
  if (!success.followUp && !success.take) play.successes = without(play.successes, success);
}

/** P20: it must land on the action's target or on something the target holds, so that the target had its chance to react. */
function landingPlace(change: Change, play: Play, success: Success, item?: Named): Figure | Refused {
  const { state } = change;
  const target = figureWith(state, success.target);
  if (!target) return refuse({ why: "needs-target" });
  const owner = (target.kind === "prop" && figureWith(state, target.holder)) || target;
  if (isUnderBlow(play, owner.id)) return refuse({ why: "under-blow", name: owner.name });
  if (item === undefined) return target;
  const held = findItem(change, item);
  if (isRefusal(held) || held === target || held.holder === target.id) return held;
  return refuse({ why: "not-theirs", name: held.name });
}

/** P20: a complication blocks one ability. */
export function complicate(change: Change, actor: Figure, command: Omit<CommandOf<"complicate">, "type">): Verdict {
  const { state } = change;
  const found = unusedSuccess(state, actor, command.success);
  if (isRefusal(found)) return found;
  const [play, success] = found;
  const text = optionalWords(seatOf(state, actor), command.text);
  if (isRefusal(text)) return text;
  const target = landingPlace(change, play, success, command.item);
  if (isRefusal(target)) return target;
  const blocks = change.rulings.checkMayComplicate(target) ?? abilityToBlock(change, target, command.ability);
  if (isRefusal(blocks)) return blocks;
  const paid = actor.kind === "character" ? pay(change, play, actor, "actions", command.using) : payDifficulty(play);
  if (isRefusal(paid)) return paid;

  useUp(play, success, "followUp");
  change.inExchange(success.id, () =>
    inflict(change, target, { by: asAttacker(state, actor), blocks, text, paid: paid ?? null }),
  );
  return undefined;
}

function npcWithSuccess(change: Change, play: Play, command: CommandOf<"npc-complicate">): Figure | Refused {
  const { state } = change;
  if (command.npc !== undefined) return findStanding(change, command.npc);
  if (command.success !== undefined) {
    const success = play.successes.find(({ id }) => id === command.success);
    if (!success) return refuseLate({ why: "follow-up-over" });
    return actorOf(state, success).kind === "npc" ? actorOf(state, success) : refuseOthersSuccess(state, success);
  }
  const npcs = play.successes
    .filter((success) => success.target !== null)
    .map((success) => actorOf(state, success))
    .filter((actor) => actor.kind === "npc");
  return new Set(npcs).size > 1 ? refuse({ why: "which-npc" }) : (npcs[0] ?? refuse({ why: "no-success" }));
}

export function npcComplicate(change: Change, command: CommandOf<"npc-complicate">): Verdict {
  const play = inPlay(change.state);
  if (isRefusal(play)) return command.success === undefined ? play : refuseLate({ why: "follow-up-over" });
  if (play.difficulties === 0 && command.success === undefined) return refuse({ why: "no-difficulties" });
  const npc = npcWithSuccess(change, play, command);
  if (isRefusal(npc)) return npc;
  return npc.kind === "npc" ? complicate(change, npc, command) : refuse({ why: "not-an-npc", name: npc.name });
}

/** P23: an asset is kept for later. */
export function gainAsset(change: Change, actor: Character, command: Omit<CommandOf<"gain-asset">, "type">): Verdict {
  const found = unusedSuccess(change.state, actor, command.success);
  if (isRefusal(found)) return found;
  const [play, success] = found;
  const name = typeof command.name === "object" ? command.name : optionalName(actor.seat, command.name);
  if (isRefusal(name)) return name;
  const paid = checkCanGainAsset(play, actor, change.rulings) ?? pay(change, play, actor, "actions", command.using);
  if (isRefusal(paid)) return paid;

  useUp(play, success, "followUp");
  play.gainedAsset.push(actor.id);
  actor.assets.push({ id: change.world.nextMoment(), name });
  change.inExchange(success.id, () => change.announce({ type: "asset-gained", name: actor.name, asset: name, paid }));
  return undefined;
}

/** One of the follow-ups that a variant adds. */
export function extraFollowUp(
  change: Change,
  actor: Character,
  name: FollowUp,
  command: { success?: number; using?: Named },
): Verdict {
  const checkTarget = change.rulings.followUps[name];
  if (!checkTarget) return refuse({ why: "unknown-follow-up" });
  if (actor.minor) return refuse({ why: "minor-character", name: actor.name });
  const found = unusedSuccess(change.state, actor, command.success);
  if (isRefusal(found)) return found;
  const [play, success] = found;
  const target = figureWith(change.state, success.target);
  const refused = checkTarget(target);
  if (refused || !target) return refused ?? refuse({ why: "needs-target" });
  if (isUnderBlow(play, target.id)) return refuse({ why: "under-blow", name: target.name });
  const paid = pay(change, play, actor, "actions", command.using);
  if (isRefusal(paid)) return paid;

  useUp(play, success, "followUp");
  change.inExchange(success.id, () => change.hooks.onFollowUp?.(name, actor, target, paid));
  return undefined;
}

/** P17: a success against a loose prop lets the actor take it, free and besides any follow-up. */
export function take(change: Change, actor: Character, id?: number): Verdict {
  const { state } = change;
  const play = inPlay(state);
  if (isRefusal(play)) return id === undefined ? play : refuseLate({ why: "follow-up-over" });
  const success = successOf(state, play, actor, id);
  if (isRefusal(success)) return success;
  const prop = figureWith(state, success.target);
  if (!success.take || prop?.kind !== "prop" || prop.holder !== null) return refuse({ why: "nothing-to-take" });
  const full = checkCanHold(state, actor);
  if (full) return full;

  useUp(play, success, "take");
  changeHands(state, prop, actor);
  change.inExchange(success.id, () => {
    change.announce({ type: "took", name: actor.name, item: prop.name });
    change.hooks.onClearOrTake?.(prop);
  });
  return undefined;
}

/** P19: gives up the follow-up named, or all of this seat's. A prop that may be taken still may. */
export function decline(change: Change, seat: SeatId, id?: number): Verdict {
  const { state } = change;
  const play = inPlay(state);
  if (isRefusal(play)) return id === undefined ? play : refuseLate({ why: "follow-up-over" });
  const named = play.successes.filter((success) => success.followUp && (id === undefined || success.id === id));
  const own = named.filter((success) => seatOf(state, actorOf(state, success)) === seat);
  if (own.length === 0) {
    if (id === undefined) return refuse({ why: "no-success" });
    return named[0] ? refuseOthersSuccess(state, named[0]) : refuseLate({ why: "follow-up-over" });
  }
  for (const success of own) {
    useUp(play, success, "followUp");
    change.announce({ type: "declined", actor: actorOf(state, success).name });
  }
  return undefined;
}

function carryOut(change: Change, actor: Figure, plan: FollowUp, success: number): Verdict {
  if (plan === "complication" || actor.kind !== "character") return complicate(change, actor, { success });
  return plan === "asset" ? gainAsset(change, actor, { success }) : extraFollowUp(change, actor, plan, { success });
}

/** P19: a success allows one follow-up. */
export function succeed(change: Change, play: Play, action: Action): void {
  const { state } = change;
  const actor = actorOf(state, action);
  const target = figureWith(state, action.target);
  const seat = seatOf(state, actor);
  const canTake = actor.kind === "character" && target?.kind === "prop" && target.holder === null;
  const success = { id: action.id, actor: actor.id, target: action.target, followUp: true, take: canTake };
  play.actions = without(play.actions, action);
  play.successes.push(success);
  if (!action.last) play.done = without(play.done, seat);
  change.announce({ type: "succeeded", actor: actor.name, target: target?.name ?? null });
  if (actor.kind === "character" && change.rulings.computerMayDirect) noteOutcome(state, seat, "succeeded");
  change.hooks.onSuccess?.(actor, target, action.plan);
  if (target?.kind === "challenge" && target.abilities.length === 0) {
    withdraw(change, target, "cleared");
    change.hooks.onClearOrTake?.(target);
  }

  // P17: whoever stays done has no later chance to take it. With full hands, they leave it.
  if (action.last && canTake) take(change, actor, success.id);

  // A follow-up that was declared in advance is made now, if it can be.
  const { plan } = action;
  if (!plan) return;
  const hasNoTargetLeft = plan === "complication" && success.target === null;
  if (!hasNoTargetLeft && !carryOut(change, actor, plan, success.id)) return;
  change.announce({ type: "plan-dropped", actor: actor.name, plan });
  const isHere = actor.kind === "character" || state.director.present;
  if (isHere && !hasNoTargetLeft) change.confide(seat, "follow-up", { type: "plan-dropped", plan });
}
