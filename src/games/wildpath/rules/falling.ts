import { isRefusal, refuse } from "../../../engine/outcome.ts";
import type { Typed } from "../../../engine/text.ts";
import type { SeatId } from "../../../engine/world.ts";
import { surrenderPieces } from "../asylum/rules/amulet.ts";
import { actorOf } from "./actions.ts";
import { equipmentOf, fallenFigures, figureWith, hasPartedWithItem, playerAt, seatOf, startingItemOf } from "./cast.ts";
import type { CommandOf } from "./commands.ts";
import { announce, type Draft, including, seal, without } from "./draft.ts";
import { findNamed, namesOf, refuseUnknown } from "./names.ts";
import type { Verdict } from "./reasons.ts";
import {
  type Character,
  type Fallen,
  type Figure,
  LIMITS,
  playOf,
  roundOf,
  type State,
  type Striker,
  settingOf,
} from "./state.ts";
import { requiredProse } from "./writing.ts";

/** Only this many of the fallen can be restored, and keep their names. Asylum never has more characters. */
const REMEMBERED = { characters: LIMITS.players, others: 20 };

function remember(state: State, fallen: Omit<Fallen, "round">): void {
  const isCharacter = fallen.figure.kind === "character";
  const alike = state.fallen.filter(({ figure }) => (figure.kind === "character") === isCharacter);
  const forgotten = alike.length >= (isCharacter ? REMEMBERED.characters : REMEMBERED.others) ? alike[0] : undefined;
  if (forgotten?.figure.kind === "character") state.retired = [...state.retired, forgotten.figure];
  const round = roundOf(state)?.number ?? 0;
  state.fallen = [...state.fallen.filter((one) => one !== forgotten), { ...fallen, round }];
}

/** Takes a figure out of the cast, and returns the names of the equipment that drops into the scene. */
function liftOut(state: State, figure: Figure): Typed[] {
  const dropped = equipmentOf(state, figure);
  for (const item of dropped) item.holder = null;
  if (figure.kind === "prop") figure.holder = null;
  state.cast = without(state.cast, figure);
  state.requests = state.requests.filter((request) => request.character !== figure.id);
  return dropped.map((item) => item.name);
}

/** An action lapses, unrefunded, when its actor or its target is gone. */
function dropLooseEnds(draft: Draft, gone: Figure): void {
  const play = playOf(draft.state);
  if (!play) return;
  for (const action of play.actions.filter(({ actor, target }) => actor === gone.id || target === gone.id)) {
    play.actions = without(play.actions, action);
    announce(draft, { type: "lapsed", actor: (action.actor === gone.id ? gone : actorOf(draft.state, action)).name });
  }
  play.blows = play.blows.filter((blow) => blow.victim !== gone.id);
  play.offers = play.offers.filter((offer) => offer.actor !== gone.id);
  for (const offer of play.offers) if (offer.target === gone.id) offer.target = null;
}

export function strikerOf(state: State, figure: Figure): Striker {
  return { id: figure.id, name: figure.name, seat: seatOf(state, figure) };
}

/** With no victor, or one whose player has gone, the Director says how it happened. */
export function defeat(draft: Draft, figure: Figure, victor: Striker | null, words: Typed | null): void {
  const { state } = draft;
  const isCharacter = figure.kind === "character";
  const { director } = state;
  const teller = victor && playerAt(state, victor.seat) ? victor.seat : director.present ? director.seat : null;
  const told = { victor: victor?.name ?? null, teller };
  const dropped = liftOut(state, figure);
  remember(state, { figure, fate: "defeated", ...told, words: state.island && isCharacter ? words : null });
  const { id, name } = figure;
  announce(draft, { type: "defeated", setting: settingOf(state), id, name, isCharacter, ...told, dropped });
  dropLooseEnds(draft, figure);

  if (!state.island) return;
  seal(draft, "secret");
  if (!isCharacter) return;
  state.island.barred = including(state.island.barred, figure.seat);
  surrenderPieces(draft, state.island, figure, figureWith(state, victor?.id ?? null));
}

function attackerOf(state: State, victim: Character): Striker | null {
  const play = playOf(state);
  if (!play) return null;
  const attack =
    play.actions.find((action) => action.target === victim.id) ??
    play.offers.find((offer) => offer.followUp && offer.target === victim.id);
  const blow = play.blows.find((one) => one.victim === victim.id);
  return blow?.by ?? (attack ? strikerOf(state, actorOf(state, attack)) : null);
}

/** Leaves the scene unbeaten. Nobody leaves Asylum so: they fall to their attacker, or else to the island. */
export function withdraw(draft: Draft, figure: Figure, fate: "cleared" | "removed" | "left"): void {
  const { state } = draft;
  const isMerelyCast = figure.kind === "character" && state.phase.name === "lobby";
  if (state.island && figure.kind === "character" && !isMerelyCast) {
    defeat(draft, figure, attackerOf(state, figure), null);
    return;
  }
  if (isMerelyCast) {
    if (hasPartedWithItem(state, figure)) state.veterans = including(state.veterans, figure.seat);
    const item = startingItemOf(state, figure);
    if (item) state.cast = without(state.cast, item);
  }
  const dropped = liftOut(state, figure);
  if (!isMerelyCast) remember(state, { figure, fate, victor: null, teller: null, words: null });
  announce(draft, { type: "withdrew", name: figure.name, fate, dropped });
  dropLooseEnds(draft, figure);
}

/** The victor says how, whenever they like: even after the game's end. */
export function tellFate(draft: Draft, seat: SeatId, command: CommandOf<"tell-fate">): Verdict {
  const { state } = draft;
  const { target } = command;
  const known = [...fallenFigures(state), ...state.cast];
  const meant = target === undefined ? undefined : findNamed(known, target);
  if (!meant && typeof target === "string") return refuseUnknown("unknown-name", target, namesOf(known));
  const fallen = state.fallen.findLast(
    ({ figure, teller }) => teller === seat && (target === undefined || figure === meant),
  );
  if (!fallen) return refuse("no-fate-to-tell");
  const text = requiredProse(seat, command.text);
  if (isRefusal(text)) return text;

  const words = state.island && fallen.figure.kind === "character" ? text : null;
  state.fallen = state.fallen.map((one) => (one === fallen ? { ...one, teller: null, words } : one));
  announce(draft, { type: "fate-told", name: fallen.figure.name, text });
  return undefined;
}
