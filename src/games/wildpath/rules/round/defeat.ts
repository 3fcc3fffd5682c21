import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import type { Text } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";
import {
  equipmentOf,
  fallenFigures,
  figureWith,
  hasPartedWithItem,
  isMain,
  playerAt,
  returnToCast,
  seatOf,
  startingItemOf,
} from "../model/cast.ts";
import { type Change, including, without } from "../model/change.ts";
import type { CommandOf, Wording } from "../model/commands.ts";
import { findNamed, type Name, namesOf, refuseUnknown } from "../model/names.ts";
import type { Verdict } from "../model/refusals.ts";
import {
  type Attacker,
  type Character,
  type Fallen,
  type Figure,
  LIMITS,
  playOf,
  roundOf,
  type State,
} from "../model/state.ts";
import { optionalWords, requiredProse } from "../model/writing.ts";
import { actorOf } from "./actions.ts";
import { changeHands } from "./equipment.ts";

/** Only this many of the fallen can be restored, and keep their names. */
const REMEMBERED = { characters: LIMITS.players, others: 20 };
/** The credits name this many more. They keep no description, so that a long campaign stays small. */
const CREDITED = 24;

function remember(state: State, fallen: Omit<Fallen, "round">): void {
  const isCharacter = isMain(fallen.figure);
  const alike = state.fallen.filter(({ figure }) => isMain(figure) === isCharacter);
  const forgotten = alike.length >= (isCharacter ? REMEMBERED.characters : REMEMBERED.others) ? alike[0] : undefined;
  if (forgotten && isMain(forgotten.figure))
    state.retired = [...state.retired, { ...forgotten.figure, description: null, assets: [] }].slice(-CREDITED);
  const round = roundOf(state)?.number ?? 0;
  state.fallen = [...state.fallen.filter((one) => one !== forgotten), { ...fallen, round }];
}

/** Takes a figure out of the cast, and returns the names of the equipment that drops into the scene. */
export function liftOut(state: State, figure: Figure): Name[] {
  const dropped = equipmentOf(state, figure);
  for (const item of dropped) item.holder = null;
  if (figure.kind === "prop") figure.holder = null;
  state.cast = without(state.cast, figure);
  state.requests = state.requests.filter((request) => request.character !== figure.id);
  return dropped.map((item) => item.name);
}

/** P13: an action lapses, unrefunded, when its actor or its target is gone. */
function dropLooseEnds(change: Change, gone: Figure): void {
  const play = playOf(change.state);
  if (!play) return;
  for (const action of play.actions.filter(({ actor, target }) => actor === gone.id || target === gone.id)) {
    play.actions = without(play.actions, action);
    const actor = action.actor === gone.id ? gone : actorOf(change.state, action);
    change.inExchange(action.id, () => change.announce({ type: "lapsed", actor: actor.name }));
  }
  play.blows = play.blows.filter((blow) => blow.victim !== gone.id);
  play.successes = play.successes.filter((success) => success.actor !== gone.id);
  for (const success of play.successes) if (success.target === gone.id) success.target = null;
}

export function asAttacker(state: State, figure: Figure): Attacker {
  return { id: figure.id, name: figure.name, seat: seatOf(state, figure) };
}

/** P22: with no victor, or one whose player has gone, the Director says how it happened. */
export function defeat(change: Change, figure: Figure, victor: Attacker | null, words: Text | null): void {
  const { state } = change;
  const isCharacter = isMain(figure);
  const { director } = state;
  const teller = victor && playerAt(state, victor.seat) ? victor.seat : director.present ? director.seat : null;
  const told = { victor: victor?.name ?? null, teller };
  const carried = equipmentOf(state, figure).map(({ id }) => id);
  const dropped = liftOut(state, figure);
  remember(state, {
    figure,
    carried,
    fate: "defeated",
    ...told,
    words: isCharacter ? words : null,
    exchange: change.currentExchange(),
  });
  const { id, name } = figure;
  change.announce({ type: "defeated", id, name, isCharacter, ...told, dropped });
  dropLooseEnds(change, figure);
  change.hooks.onDefeat?.(figure, figureWith(state, victor?.id ?? null));
}

function attackerOf(state: State, victim: Character): Attacker | null {
  const play = playOf(state);
  if (!play) return null;
  const attack =
    play.actions.find((action) => action.target === victim.id) ??
    play.successes.find((success) => success.followUp && success.target === victim.id);
  const blow = play.blows.find((one) => one.victim === victim.id);
  return blow?.by ?? (attack ? asAttacker(state, actorOf(state, attack)) : null);
}

/** Leaves the scene unbeaten, unless the variant counts that as a defeat by whoever is attacking. */
export function withdraw(change: Change, figure: Figure, fate: "cleared" | "removed" | "left"): void {
  const { state } = change;
  const isInLobby = figure.kind === "character" && state.phase.name === "lobby";
  if (change.rulings.isContest && isMain(figure) && !isInLobby) {
    defeat(change, figure, attackerOf(state, figure), null);
    return;
  }
  if (isInLobby) {
    if (hasPartedWithItem(state, figure)) state.veterans = including(state.veterans, figure.seat);
    const item = startingItemOf(state, figure);
    if (item) state.cast = without(state.cast, item);
  }
  const carried = equipmentOf(state, figure).map(({ id }) => id);
  const dropped = liftOut(state, figure);
  if (!isInLobby) remember(state, { figure, carried, fate, victor: null, teller: null, words: null });
  change.announce({ type: "withdrew", name: figure.name, fate, dropped });
  dropLooseEnds(change, figure);
}

/** Puts one of the fallen back in the cast, with whatever they dropped that nobody has picked up. */
export function standAgain(change: Change, fallen: Fallen): Verdict {
  const { state } = change;
  state.fallen = without(state.fallen, fallen);
  for (const item of state.cast) {
    if (item.kind === "prop" && item.holder === null && fallen.carried?.includes(item.id))
      changeHands(state, item, fallen.figure);
  }
  return returnToCast(change, fallen.figure);
}

/** P27: an NPC who is won over stays in the cast as an ally, with no complications. */
function winOver(change: Change, seat: SeatId, fallen: Fallen, words: Wording | undefined): Verdict {
  const { figure } = fallen;
  if (figure.kind !== "npc") return refuse({ why: "cannot-win-over", name: figure.name });
  const text = optionalWords(seat, words);
  if (isRefusal(text)) return text;
  Object.assign(figure, { blocked: [], ally: true });
  change.announce({ type: "won-over", name: figure.name, text });
  return standAgain(change, fallen);
}

/** P21: the victor says how, whenever they like: even after the game's end. */
export function tellFate(change: Change, seat: SeatId, command: CommandOf<"tell-fate">): Verdict {
  const { state } = change;
  const { target } = command;
  const known = [...fallenFigures(state), ...state.cast];
  const meant = target === undefined ? undefined : findNamed(change.world, known, target);
  if (!meant && typeof target === "string") return refuseUnknown("unknown-name", target, namesOf(change.world, known));
  const fallen = state.fallen.findLast(
    ({ figure, teller }) => teller === seat && (target === undefined || figure === meant),
  );
  if (!fallen) return refuse({ why: "no-fate-to-tell" });
  if (command.ally) return change.inExchange(fallen.exchange, () => winOver(change, seat, fallen, command.text));
  const text = requiredProse(seat, command.text ?? "");
  if (isRefusal(text)) return text;

  fallen.teller = null;
  if (fallen.figure.kind === "character") fallen.words = text;
  change.inExchange(fallen.exchange, () => change.announce({ type: "fate-told", name: fallen.figure.name, text }));
  return undefined;
}
