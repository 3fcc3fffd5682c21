import { apply, attempt } from "../../../engine/change.ts";
import { refuse, refuseLate } from "../../../engine/outcome.ts";
import { defineRules, type Lesson, type Wait } from "../../../engine/rules.ts";
import type { Actor, SeatId } from "../../../engine/world.ts";
import { privateChoices, setAudience, watch } from "./audience.ts";
import { bet } from "./bets.ts";
import { holderOf, isScenePlayed, openVisit, revealStarted, roleOf, seatsOf, visitsStarted } from "./cast.ts";
import type { Command } from "./commands.ts";
import { mendErased } from "./erasure.ts";
import { eventSchema, secretSchema } from "./events.ts";
import { numbersAwaited, sendNumbers, sendShopWords, sendWords, wordsAwaited } from "./hat.ts";
import { honoursOf, vote } from "./honours.ts";
import { again, begin, join, start } from "./lobby.ts";
import type { Change, MaybeRefusal, Wrongturn } from "./model.ts";
import { changeNeed } from "./needs.ts";
import { giveClue, pitch } from "./pitches.ts";
import { stop, turnCards } from "./reveal.ts";
import { chooseFace, handOver, unseat, vacancies } from "./seats.ts";
import { type State, stateSchema } from "./state.ts";
import { fromFormat1, fromFormat2 } from "./upgrade.ts";
import { publicView, seatView } from "./views.ts";
import { addDetail, rerollVillage } from "./village.ts";
import { choose, guess, recordOffer, redraw, ruleCloseEnough, visit } from "./visits.ts";

function move(change: Change, actor: Actor, command: Command): MaybeRefusal {
  const { seat } = actor;
  const { phase } = change.state;
  if (command.type === "vote") return vote(change, seat, command.npc);
  if (phase.name === "over") return refuseLate({ why: "over" });
  if (command.type === "bet") return bet(change, seat, command);
  if (command.type === "audience") return setAudience(change, actor, command.open);
  if (command.type === "join") return join(change, seat, command);

  // A moderator may do the host's part without a seat.
  const turning = command.type === "turn-card" || command.type === "reveal";
  const hosting = actor.host && (command.type === "begin" || turning);
  if (!hosting && !roleOf(change.state, seat)) return refuse({ why: "not-playing", canJoin: phase.name !== "visits" });
  if (command.type === "begin") return begin(change, actor, command);
  if (command.type === "watch") return watch(change, seat);
  if (command.type === "portrait") return chooseFace(change, seat, command.emoji);
  if (phase.name === "lobby") return refuseLate({ why: "not-begun" });
  const tooLate = revealStarted(change.state) && !turning && command.type !== "close-enough";
  if (tooLate) return refuseLate({ why: "reveal-started" });

  if (command.type === "roll-village") return rerollVillage(change, phase.village, seat, command);
  if (command.type === "add-detail") return addDetail(change, phase.village, seat, command.text);
  if (command.type === "change-need") return changeNeed(change, phase, seat, command);

  if (phase.name === "hat") {
    if (command.type === "words") return sendWords(change, phase, seat, command);
    if (command.type === "shop-words") return sendShopWords(change, phase, seat);
    if (command.type === "numbers") return sendNumbers(change, phase, seat, command);
    return refuse({ why: "not-dealt" });
  }

  switch (command.type) {
    case "words":
    case "shop-words":
    case "numbers":
      return refuseLate({ why: "already-dealt" });
    case "visit":
      return visit(change, phase, seat, command);
    case "redraw":
      return redraw(change, phase, seat);
    case "pitch":
      return pitch(change, phase, seat);
    case "clue":
      return giveClue(change, phase, seat, command);
    case "offer":
      return recordOffer(change, phase, seat, command);
    case "guess":
      return guess(change, phase, seat, command);
    case "close-enough":
      return ruleCloseEnough(change, phase, seat);
    case "choose":
      return choose(change, phase, seat, command);
    case "turn-card":
    case "reveal":
      return turnCards(change, phase, actor, command);
  }
}

function awaited(state: State): Wait[] {
  const { phase } = state;
  if (phase.name === "hat") {
    const mayor = numbersAwaited(state, phase) ? holderOf(state, "mayor") : null;
    const waits = [
      { key: `words:${phase.moment}`, seats: wordsAwaited(state, phase) },
      { key: `numbers:${phase.numbersMoment}`, seats: mayor ? [mayor] : [] },
    ];
    return waits.filter((wait) => wait.seats.length > 0);
  }
  const adventurer = holderOf(state, "adventurer");
  if (phase.name !== "visits" || !adventurer) return [];
  if (phase.turned > 0) return [{ key: "reveal", seats: [adventurer] }];
  const open = openVisit(phase);
  if (!open) return [{ key: `next:${phase.moment}`, seats: [adventurer] }];
  return [{ key: `visit:${open.moment}`, seats: isScenePlayed(open) ? [adventurer] : [adventurer, open.npc] }];
}

function lessons(state: State): Lesson[] {
  if (state.phase.name !== "visits") return [];
  if (!visitsStarted(state)) return [{ key: "cards", seats: seatsOf(state) }];
  const open = openVisit(state.phase);
  return open ? [{ key: open.shop ? "shop" : "scene", seats: awaited(state).flatMap(({ seats }) => seats) }] : [];
}

/** W25. */
function computerMayPlay(state: State, seat: SeatId): boolean {
  return seat !== (state.phase.name === "visits" ? state.phase.adventurer : holderOf(state, "adventurer"));
}

/** There are no clocks, since a scene may take any time. The host drops or replaces whoever falls silent. */
export const rules = defineRules<Wrongturn>({
  stored: { state: stateSchema, event: eventSchema, secret: secretSchema, upgrades: [fromFormat1, fromFormat2] },
  start,
  again,
  move: (state, actor, command, world) => attempt<Wrongturn>(state, world, (change) => move(change, actor, command)),
  end: (state, world) => apply<Wrongturn>(state, world, stop),
  awaited,
  lessons,
  computerMayPlay,
  players: seatsOf,
  remembered: (state) => honoursOf(state).map(({ seat }) => seat),
  privateChoices,
  afterUndo: (restored, { audience }) => ({ ...restored, audience }),
  vacancies,
  unseat: (state, _actor, seat, world) => attempt<Wrongturn>(state, world, (change) => unseat(change, seat)),
  handOver: (state, _actor, from, to, world) =>
    attempt<Wrongturn>(state, world, (change) => handOver(change, from, to)),
  mendErased,
  publicView,
  seatView,
});
