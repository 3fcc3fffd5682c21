import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import { awaitedBy } from "./awaiting.ts";
import { figureWith, findStanding, seatOf } from "./cast.ts";
import type { CommandOf, WhichAction } from "./commands.ts";
import { announce, type Draft, inPlay, whisper, without } from "./draft.ts";
import type { Payment } from "./events.ts";
import { pay, payDifficulty } from "./paying.ts";
import type { Refused, Verdict } from "./reasons.ts";
import type { Action, Character, Figure, FollowUp, Play, State } from "./state.ts";
import { optionalProse, requiredProse } from "./writing.ts";

/** An open action lapses when its actor goes, so the actor is always standing. */
export function actorOf(state: State, action: Pick<Action, "actor">): Figure {
  const actor = figureWith(state, action.actor);
  if (!actor) throw new Error("An action outlived its actor");
  return actor;
}

function checkPlan(state: State, actor: Figure, target: Figure | null, plan: FollowUp | undefined): Verdict {
  if (!plan) return undefined;
  if (plan === "complication") return target ? undefined : refuse("needs-target");
  if (actor.kind !== "character") return refuse("npc-follow-up");
  if (plan === "asset") return undefined;
  if (!state.island) return refuse("asylum-only");
  return target?.kind === "character" ? undefined : refuse("steal-from-character");
}

export function act(draft: Draft, actor: Figure, command: Omit<CommandOf<"act">, "type">): Verdict {
  const { state } = draft;
  const play = inPlay(state);
  if (isRefusal(play)) return play;
  if (play.actions.some((open) => open.actor === actor.id)) return refuse({ why: "already-acting", name: actor.name });
  const text = optionalProse(seatOf(state, actor), command.text);
  if (isRefusal(text)) return text;
  const target = command.target === undefined ? null : findStanding(state, command.target);
  if (isRefusal(target)) return target;
  if (target === actor) return refuse("own-target");
  const paid =
    checkPlan(state, actor, target, command.plan) ??
    (actor.kind === "character" ? pay(draft, play, actor, "actions", command.using) : payDifficulty(play));
  if (isRefusal(paid)) return paid;

  const plan = command.plan ?? null;
  const id = draft.world.nextMoment();
  play.offers = play.offers.filter((offer) => offer.actor !== actor.id);
  play.actions = [...play.actions, { id, actor: actor.id, target: target?.id ?? null, plan, passed: [], ready: false }];
  announce(draft, { type: "acted", actor: actor.name, target: target?.name ?? null, plan, text, paid: paid ?? null });
  return undefined;
}

export function npcAct(draft: Draft, command: CommandOf<"npc-act">): Verdict {
  const npc = findStanding(draft.state, command.npc);
  if (isRefusal(npc)) return npc;
  return npc.kind === "npc" ? act(draft, npc, command) : refuse({ why: "not-an-npc", name: npc.name });
}

function namedAction(state: State, play: Play, which: WhichAction): Action | Refused | undefined {
  if (which.action !== undefined)
    return play.actions.find(({ id }) => id === which.action) ?? refuseLate("action-over");
  if (which.actor === undefined) return undefined;
  const actor = findStanding(state, which.actor);
  if (isRefusal(actor)) return actor;
  return play.actions.find((open) => open.actor === actor.id) ?? refuse({ why: "not-acting", name: actor.name });
}

/** Someone else's open action: the one named, or the oldest that awaits this seat, or else the only one. */
export function actionToAnswer(state: State, seat: SeatId, which: WhichAction): [Play, Action] | Refused {
  const play = inPlay(state);
  if (isRefusal(play)) return which.action === undefined ? play : refuseLate("action-over");
  const others = play.actions.filter((open) => seatOf(state, actorOf(state, open)) !== seat);
  const action =
    namedAction(state, play, which) ??
    others.find((open) => awaitedBy(state, open).includes(seat)) ??
    (others.length > 1 ? refuse("which-action") : (others[0] ?? play.actions[0] ?? refuse("nothing-open")));
  if (isRefusal(action)) return action;
  return others.includes(action) ? [play, action] : refuse("own-action");
}

interface Reaction {
  reactor: Figure | null;
  text: Typed | null;
  paid: Payment | null;
  reflex: boolean;
}

/** The first reaction ends the action, which is spent either way. */
export function fail(draft: Draft, play: Play, action: Action, { reactor, text, paid, reflex }: Reaction): void {
  const { state } = draft;
  play.actions = without(play.actions, action);
  announce(draft, {
    type: "reacted",
    action: action.id,
    actor: actorOf(state, action).name,
    target: figureWith(state, action.target)?.name ?? null,
    reactor: reactor?.name ?? null,
    seat: reactor ? seatOf(state, reactor) : state.director.seat,
    invitesWords: text === null && draft.world.pace !== "voice",
    reflex,
    text,
    paid,
  });
}

export function react(draft: Draft, reactor: Character, command: CommandOf<"react">): Verdict {
  const found = actionToAnswer(draft.state, reactor.seat, command);
  if (isRefusal(found)) return found;
  const [play, action] = found;
  const text = optionalProse(reactor.seat, command.text);
  if (isRefusal(text)) return text;
  const paid = pay(draft, play, reactor, "reactions", command.using);
  if (isRefusal(paid)) return paid;
  fail(draft, play, action, { reactor, text, paid, reflex: false });
  return undefined;
}

export function canReactForDirector(figure: Figure | undefined): figure is Figure {
  return figure?.kind === "npc" || figure?.kind === "challenge";
}

/** Unless the Director says otherwise, whatever was attacked reacts; failing that, the scene itself does. */
function naturalReactor(state: State, action: Action): Figure | null {
  const target = figureWith(state, action.target);
  const owner = target?.kind === "prop" ? figureWith(state, target.holder) : target;
  return canReactForDirector(owner) ? owner : null;
}

export function npcReact(draft: Draft, command: CommandOf<"npc-react">): Verdict {
  const { state } = draft;
  const found = actionToAnswer(state, state.director.seat, command);
  if (isRefusal(found)) return found;
  const [play, action] = found;
  const text = optionalProse(state.director.seat, command.text);
  if (isRefusal(text)) return text;
  const reactor = command.npc === undefined ? naturalReactor(state, action) : findStanding(state, command.npc);
  if (isRefusal(reactor)) return reactor;
  if (reactor?.kind === "character" || reactor?.kind === "prop")
    return refuse({ why: "not-an-npc", name: reactor.name });
  const unpaid = payDifficulty(play);
  if (!unpaid) fail(draft, play, action, { reactor, text, paid: null, reflex: false });
  return unpaid;
}

export function pass(draft: Draft, seat: SeatId, which: WhichAction): Verdict {
  const { state } = draft;
  const found = actionToAnswer(state, seat, which);
  if (isRefusal(found)) return found;
  const [, action] = found;
  if (action.passed.includes(seat)) {
    whisper(draft, seat, "answer", { type: "already", what: "passed" });
    return undefined;
  }
  if (!awaitedBy(state, action).includes(seat)) return refuse("not-awaited");
  action.passed = [...action.passed, seat];
  announce(draft, { type: "passed", seat, actor: actorOf(state, action).name });
  return undefined;
}

export function closeWindow(draft: Draft, action: Action, by: "clock" | "director"): void {
  action.ready = true;
  announce(draft, { type: "window-closed", actor: actorOf(draft.state, action).name, by });
}

/** Words cost nothing and change nothing: React takes effect on the tap, and these may follow. */
export function say(draft: Draft, character: Character, typed: string): Verdict {
  const text = requiredProse(character.seat, typed);
  if (isRefusal(text)) return text;
  announce(draft, { type: "said", name: character.name, text });
  return undefined;
}
