import { refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Rules, Wait } from "../../../engine/rules.ts";
import type { Actor, World } from "../../../engine/world.ts";
import { holderOf, isPitched, openVisit, roleOf, seatingOf } from "./cast.ts";
import { mendErased } from "./erasure.ts";
import { eventSchema, secretSchema } from "./events.ts";
import { numbersAwaited, sendNumbers, sendWords, wordsAwaited } from "./hat.ts";
import { again, begin, join, start } from "./lobby.ts";
import { type Command, type Move, moved, type Outcome, type Wrongturn } from "./model.ts";
import { reveal } from "./reveal.ts";
import { handOver, unseat, vacancies } from "./seats.ts";
import { type State, stateSchema } from "./state.ts";
import { fromFormat1 } from "./upgrade.ts";
import { publicView, seatView } from "./views.ts";
import { addDetail, changeNeed, rerollVillage } from "./village.ts";
import { choose, closeEnough, guess, offer, visit } from "./visits.ts";

function move(state: State, actor: Actor, command: Command, world: World): Outcome {
  const { seat } = actor;
  if (state.phase === "revealed" || state.phase === "stopped") return refuseLate({ why: "over" });
  if (command.type === "join") return join(state, seat, command, world);

  // A moderator may do the host's part without a seat.
  const hosting = actor.host && (command.type === "begin" || command.type === "reveal");
  if (!hosting && !roleOf(state, seat)) return refuse({ why: "not-playing", canJoin: state.phase !== "visits" });
  if (command.type === "begin") return begin(state, actor, command, world);
  if (state.phase === "lobby") return refuseLate({ why: "not-begun" });

  if (command.type === "roll-village") return rerollVillage(state, seat, command, world);
  if (command.type === "add-detail") return addDetail(state, seat, command);
  if (command.type === "change-need") return changeNeed(state, seat, command, world);

  if (state.phase === "hat") {
    if (command.type === "words") return sendWords(state, seat, command, world);
    if (command.type === "numbers") return sendNumbers(state, seat, command, world);
    return refuse({ why: "not-dealt" });
  }

  switch (command.type) {
    case "words":
    case "numbers":
      return refuseLate({ why: "already-dealt" });
    case "visit":
      return visit(state, seat, command, world);
    case "offer":
      return offer(state, seat, command);
    case "guess":
      return guess(state, seat, command);
    case "close-enough":
      return closeEnough(state, seat);
    case "choose":
      return choose(state, seat, command);
    case "reveal":
      return reveal(state, actor, command);
  }
}

function end(state: State): Move {
  const { setup, players, former } = state;
  return moved(
    { phase: "stopped", setup, players, former, seating: seatingOf(state) },
    [{ type: "stopped" }],
    "ending",
  );
}

function awaited(state: State): Wait[] {
  if (state.phase === "hat") {
    const mayor = numbersAwaited(state) ? holderOf(state, "mayor") : null;
    const waits = [
      { key: `words:${state.moment}`, seats: wordsAwaited(state) },
      { key: `numbers:${state.numbersMoment}`, seats: mayor ? [mayor] : [] },
    ];
    return waits.filter((wait) => wait.seats.length > 0);
  }
  const adventurer = holderOf(state, "adventurer");
  if (state.phase !== "visits" || !adventurer) return [];
  const open = openVisit(state);
  if (!open) return [{ key: `next:${state.moment}`, seats: [adventurer] }];
  return [{ key: `visit:${open.moment}`, seats: isPitched(open) ? [adventurer] : [adventurer, open.npc] }];
}

export const rules: Rules<Wrongturn> = {
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades: [fromFormat1] },
  start,
  again,
  move,
  end,
  isOver: (state) => state.phase === "revealed" || state.phase === "stopped",
  inLobby: (state) => state.phase === "lobby",

  awaited,
  // A scene takes as long as it is funny. The host drops or replaces whoever falls silent.
  clocks: () => [],
  timeout: (state) => moved(state, []),
  isDeserted: () => false,

  players: (state) => state.players.map((player) => player.seat),
  director: () => null,
  vacancies,
  unseat: (state, _actor, seat, world) => unseat(state, seat, world),
  handOver: (state, _actor, from, to, world) => handOver(state, from, to, world),
  mendErased,

  publicView,
  seatView,
};
