import { isRefusal, type Move, type Outcome } from "../../../engine/outcome.ts";
import type { Rules } from "../../../engine/rules.ts";
import type { SeatId, World } from "../../../engine/world.ts";
import { awaited } from "./awaiting.ts";
import { clocks, runOut } from "./clocks.ts";
import { type Draft, draftOf, seal } from "./draft.ts";
import { endGame } from "./ending.ts";
import { mendErased } from "./erasure.ts";
import { eventSchema, secretSchema } from "./events.ts";
import { openLobby, reopenLobby } from "./lobby.ts";
import type { Wildpath } from "./model.ts";
import { applyCommand } from "./moves.ts";
import { comeBack, isDeserted, noteMove } from "./presence.ts";
import type { Verdict } from "./reasons.ts";
import { creditPlayers, everyone, handOver, unseat } from "./seats.ts";
import { settle } from "./settling.ts";
import { type State, stateSchema } from "./state.ts";
import { upgrades } from "./upgrades.ts";
import { publicView, seatView } from "./views.ts";
import { optionalProse } from "./writing.ts";

function finish(draft: Draft): Move<Wildpath> {
  settle(draft);
  creditPlayers(draft.state);
  return { state: draft.state, events: draft.events, whispers: draft.whispers, seal: draft.seal };
}

function finishIfChanged(draft: Draft, before: State): Move<Wildpath> {
  return draft.events.length > 0 ? finish(draft) : { state: before, events: [], whispers: draft.whispers, seal: null };
}

/** Tries a rule on a copy, so that a refusal, or a repeat of what is already so, leaves the state as it was. */
function attempt(state: State, world: World, actor: SeatId, rule: (draft: Draft) => Verdict): Outcome<Wildpath> {
  const draft = draftOf(state, world, actor);
  return rule(draft) ?? finishIfChanged(draft, state);
}

export const rules: Rules<Wildpath> = {
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades },

  start(setup, host, world) {
    const premise = optionalProse(host, setup.premise);
    return isRefusal(premise) ? premise : finish(openLobby(setup, premise, host, world));
  },
  again: (finished, host, present, world) => finish(reopenLobby(finished, host, present, world)),
  move: (state, { seat }, command, world) =>
    attempt(state, world, seat, (draft) => {
      const refused = applyCommand(draft, seat, command);
      noteMove(draft.state, seat);
      return refused;
    }),
  end(state, world) {
    const draft = draftOf(state, world, null);
    endGame(draft, { how: "stopped" });
    return finish(draft);
  },
  isOver: (state) => state.phase.name === "over",
  inLobby: (state) => state.phase.name === "lobby",

  awaited,
  clocks,
  timeout(state, key, world) {
    const draft = draftOf(state, world, null);
    runOut(draft, key);
    return finish(draft);
  },
  isDeserted,
  resumed(state, seat, world) {
    const draft = draftOf(state, world, seat);
    comeBack(draft, seat);
    noteMove(draft.state, seat);
    return finishIfChanged(draft, state);
  },

  players: everyone,
  director: ({ director }) => (director.present ? director.seat : null),
  vacancies: ({ director, phase }) => (director.present || phase.name === "over" ? [] : [director.seat]),
  unseat: (state, actor, seat, world) =>
    attempt(state, world, actor.seat, (draft) => {
      seal(draft, "seat");
      return unseat(draft, actor.seat, seat);
    }),
  handOver: (state, actor, from, to, world) =>
    attempt(state, world, actor.seat, (draft) => {
      seal(draft, "seat");
      return handOver(draft, actor.seat, from, to);
    }),
  mendErased,

  publicView,
  seatView,
};
