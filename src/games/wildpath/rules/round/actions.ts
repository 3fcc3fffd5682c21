import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";
import type { Pace, SeatId } from "../../../../engine/world.ts";
import { figureWith, findStanding, isOffStage, seatOf } from "../model/cast.ts";
import { type Change, inPlay, without } from "../model/change.ts";
import type { CommandOf, WhichAction } from "../model/commands.ts";
import type { Payment } from "../model/events.ts";
import { noteAttack, noteOutcome } from "../model/memory.ts";
import type { Refused, Verdict } from "../model/refusals.ts";
import type { Action, Character, Figure, FollowUp, Play, State } from "../model/state.ts";
import { playOf } from "../model/state.ts";
import { optionalWords } from "../model/writing.ts";
import { awaitedBy } from "./awaiting.ts";
import { pay, payDifficulty } from "./paying.ts";
import { declareDone } from "./presence.ts";
import { offerWords } from "./reaction-words.ts";

/** An open action lapses when its actor goes, so the actor is always standing. */
export function actorOf(state: State, action: Pick<Action, "actor">): Figure {
  const actor = figureWith(state, action.actor);
  if (!actor) throw new Error("An action outlived its actor");
  return actor;
}

/** P13: by post an answer takes hours, so a second action need not wait for the first. */
export function mayOpenAnother(alreadyOpen: number, pace: Pace): boolean {
  return alreadyOpen < (pace === "post" ? 2 : 1);
}

function checkPlan({ rulings }: Change, actor: Figure, target: Figure | null, plan: FollowUp | undefined): Verdict {
  if (!plan) return undefined;
  if (plan === "complication") return target ? rulings.checkMayComplicate(target) : refuse({ why: "needs-target" });
  if (actor.kind !== "character") return refuse({ why: "npc-follow-up" });
  if (actor.minor) return refuse({ why: "minor-character", name: actor.name });
  if (plan === "asset") return rulings.forbids("gaining-asset");
  const checkTarget = rulings.followUps[plan];
  return checkTarget ? checkTarget(target ?? undefined) : refuse({ why: "unknown-follow-up" });
}

/** P11: one action, with at most one target. */
export function act(change: Change, actor: Figure, command: Omit<CommandOf<"act">, "type">): Verdict {
  const { state } = change;
  const play = inPlay(state);
  if (isRefusal(play)) return play;
  if (!mayOpenAnother(play.actions.filter((open) => open.actor === actor.id).length, change.world.pace))
    return refuse({ why: "already-acting", name: actor.name });
  const text = optionalWords(seatOf(state, actor), command.text);
  if (isRefusal(text)) return text;
  const target = command.target === undefined ? null : findStanding(change, command.target);
  if (isRefusal(target)) return target;
  if (target === actor) return refuse({ why: "own-target" });
  if (target && isOffStage(state, target)) return refuse({ why: "off-stage", name: target.name });
  const paid =
    checkPlan(change, actor, target, command.plan) ??
    (actor.kind === "character" ? pay(change, play, actor, "actions", command.using) : payDifficulty(play));
  if (isRefusal(paid)) return paid;

  const plan = command.plan ?? null;
  const id = change.world.nextMoment();
  play.successes = play.successes.filter((success) => success.actor !== actor.id);
  play.actions.push({
    id,
    actor: actor.id,
    target: target?.id ?? null,
    plan,
    ...(text && { text }),

    passed: [],
    ready: false,
  });
  if (actor.kind === "npc" && target?.kind === "character" && change.rulings.computerMayDirect)
    noteAttack(state, target.seat);
  const { name, face } = actor;
  change.inExchange(id, () =>
    change.announce({ type: "acted", actor: name, face, target: target?.name ?? null, plan, text, paid: paid ?? null }),
  );
  return command.last ? finishRound(change, play, seatOf(state, actor)) : undefined;
}

/** P10: after a last action its owner stays done, however their open actions turn out. */
function finishRound(change: Change, play: Play, seat: SeatId): Verdict {
  for (const open of play.actions) if (seatOf(change.state, actorOf(change.state, open)) === seat) open.last = true;
  return play.done.includes(seat) ? undefined : declareDone(change, seat);
}

/** P16: an NPC's action costs one difficulty. */
export function npcAct(change: Change, command: CommandOf<"npc-act">): Verdict {
  const npc = findStanding(change, command.npc);
  if (isRefusal(npc)) return npc;
  return npc.kind === "npc" ? act(change, npc, command) : refuse({ why: "not-an-npc", name: npc.name });
}

function namedAction(change: Change, play: Play, seat: SeatId, which: WhichAction): Action | Refused | undefined {
  if (which.action !== undefined)
    return play.actions.find(({ id }) => id === which.action) ?? refuseLate({ why: "action-over" });
  if (which.actor === undefined) return undefined;
  const actor = findStanding(change, which.actor);
  if (isRefusal(actor)) return actor;
  const theirs = play.actions.filter((open) => open.actor === actor.id);
  return (
    theirs.find((open) => awaitedBy(change.state, open).includes(seat)) ??
    theirs[0] ??
    refuse({ why: "not-acting", name: actor.name })
  );
}

/** Someone else's open action: the one named, or the oldest that awaits this seat, or else the only one. */
export function actionToAnswer(change: Change, seat: SeatId, which: WhichAction): [Play, Action] | Refused {
  const { state } = change;
  const play = inPlay(state);
  if (isRefusal(play)) return which.action === undefined ? play : refuseLate({ why: "action-over" });
  const others = play.actions.filter((open) => seatOf(state, actorOf(state, open)) !== seat);
  const action =
    namedAction(change, play, seat, which) ??
    others.find((open) => awaitedBy(state, open).includes(seat)) ??
    (others.length > 1
      ? refuse({ why: "which-action" })
      : (others[0] ?? play.actions[0] ?? refuse({ why: "nothing-open" })));
  if (isRefusal(action)) return action;
  return others.includes(action) ? [play, action] : refuse({ why: "own-action" });
}

interface Reaction {
  reactor: Figure | null;
  text: Text | null;
  paid: Payment | null;
  reflex: boolean;
}

/** P12: the first reaction ends the action, which is spent either way. */
export function fail(change: Change, play: Play, action: Action, { reactor, text, paid, reflex }: Reaction): void {
  const { state } = change;
  const actor = actorOf(state, action);
  play.actions = without(play.actions, action);
  if (actor.kind === "character" && change.rulings.computerMayDirect) noteOutcome(state, actor.seat, "stopped");
  change.inExchange(action.id, () =>
    change.announce({
      type: "reacted",
      actor: actor.name,
      target: figureWith(state, action.target)?.name ?? null,
      reactor: reactor?.name ?? null,
      face: reactor?.face ?? null,
      reflex,
      text,
      paid,
    }),
  );
  if (!text && !reflex) offerWords(change, action, reactor);
}

/** P12: a reaction makes the action fail. */
export function react(change: Change, reactor: Character, command: CommandOf<"react">): Verdict {
  const found = actionToAnswer(change, reactor.seat, command);
  if (isRefusal(found)) return found;
  const [play, action] = found;
  const text = optionalWords(reactor.seat, command.text);
  if (isRefusal(text)) return text;
  const paid = pay(change, play, reactor, "reactions", command.using);
  if (isRefusal(paid)) return paid;
  fail(change, play, action, { reactor, text, paid, reflex: false });
  return undefined;
}

export function canReactForDirector(figure: Figure | undefined): figure is Figure {
  return figure?.kind === "npc" || figure?.kind === "challenge";
}

/** Unless the Director says otherwise, whatever was attacked reacts; failing that, the scene itself does. */
export function naturalReactor(state: State, action: Action): Figure | null {
  const target = figureWith(state, action.target);
  const owner = target?.kind === "prop" ? figureWith(state, target.holder) : target;
  return canReactForDirector(owner) ? owner : null;
}

/** P16: so does its reaction. */
export function npcReact(change: Change, command: CommandOf<"npc-react">): Verdict {
  const { state } = change;
  const found = actionToAnswer(change, state.director.seat, command);
  if (isRefusal(found)) return found;
  const [play, action] = found;
  const text = optionalWords(state.director.seat, command.text);
  if (isRefusal(text)) return text;
  const reactor = command.npc === undefined ? naturalReactor(state, action) : findStanding(change, command.npc);
  if (isRefusal(reactor)) return reactor;
  if (reactor?.kind === "character" || reactor?.kind === "prop")
    return refuse({ why: "not-an-npc", name: reactor.name });
  const unpaid = payDifficulty(play);
  if (unpaid) return unpaid;
  fail(change, play, action, { reactor, text, paid: null, reflex: false });
  return undefined;
}

/** The open actions that await this seat, oldest first. */
export function awaitingSeat(state: State, seat: SeatId): Action[] {
  return playOf(state)?.actions.filter((action) => awaitedBy(state, action).includes(seat)) ?? [];
}

/** Says why there is nothing to pass on, going by the action that the pass most likely meant. */
function passOnNothing(change: Change, seat: SeatId, which: WhichAction): Verdict {
  const found = actionToAnswer(change, seat, which);
  if (isRefusal(found) && found.refused.why !== "which-action") return found;
  if (isRefusal(found) || !found[1].passed.includes(seat)) return refuseLate({ why: "not-awaited" });
  change.confide(seat, "reply", { type: "already", what: "passed" });
  return undefined;
}

/** P14: whoever is awaited may let one action happen, or all of them. */
export function pass(change: Change, seat: SeatId, { upTo, ...which }: CommandOf<"pass">): Verdict {
  const { state } = change;
  const isNamed = which.action !== undefined || which.actor !== undefined;
  const named = isNamed ? actionToAnswer(change, seat, which) : undefined;
  if (isRefusal(named)) return named;
  const actions = awaitingSeat(state, seat).filter(({ id }) => (named ? id === named[1].id : id <= (upTo ?? id)));
  if (actions.length === 0) return passOnNothing(change, seat, isNamed ? which : { action: upTo });
  for (const action of actions) {
    action.passed.push(seat);
    change.announce({ type: "passed", seat, actor: actorOf(state, action).name });
  }
  return undefined;
}

export function closeWindow(change: Change, action: Action, by: "clock" | "director"): void {
  action.ready = true;
  change.inExchange(action.id, () =>
    change.announce({ type: "window-closed", actor: actorOf(change.state, action).name, by }),
  );
}
