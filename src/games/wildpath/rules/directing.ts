import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import { closeWindow } from "./actions.ts";
import { addToCast, characterOf, checkCanHold, fallenFigures, findStanding, playerAt, returnToCast } from "./cast.ts";
import type { CommandOf, Named } from "./commands.ts";
import { decideBlow } from "./complications.ts";
import { announce, type Draft, including, inPlay, without } from "./draft.ts";
import { withdraw } from "./falling.ts";
import { castName, findNamed } from "./names.ts";
import { payDifficulty } from "./paying.ts";
import type { Verdict } from "./reasons.ts";
import { type Character, type Figure, roundOf, type State } from "./state.ts";
import { differentAbilities, optionalProse, requiredAbility, requiredName, requiredProse } from "./writing.ts";

/** Setting the scene before round 1 is free. */
function payToBringIn(state: State): Verdict {
  if (state.phase.name === "lobby") return undefined;
  const play = inPlay(state);
  return isRefusal(play) ? play : payDifficulty(play);
}

export function bringIn(draft: Draft, command: CommandOf<"bring-in">): Verdict {
  const { state } = draft;
  const name = requiredName(state.director.seat, command.name);
  if (isRefusal(name)) return name;
  const text = optionalProse(state.director.seat, command.text);
  if (isRefusal(text)) return text;
  const abilities = differentAbilities(command.abilities);
  if (isRefusal(abilities)) return abilities;
  const holder = command.holder === undefined ? null : findStanding(state, command.holder);
  if (isRefusal(holder)) return holder;

  const { kind } = command;
  const id = draft.world.nextMoment();
  const common = { id, name: castName(name, kind, id), abilities, blocked: [] };
  const figure: Figure = kind === "prop" ? { kind, ...common, holder: holder?.id ?? null } : { kind, ...common };
  const refused = (holder && checkCanHold(state, holder)) ?? addToCast(state, figure) ?? payToBringIn(state);
  if (!refused)
    announce(draft, { type: "brought-in", kind, name: figure.name, abilities, holder: holder?.name ?? null, text });
  return refused;
}

export function narrate(draft: Draft, typed: string): Verdict {
  const text = requiredProse(draft.state.director.seat, typed);
  if (isRefusal(text)) return text;
  announce(draft, { type: "narrated", text });
  return undefined;
}

export function grant(draft: Draft, command: CommandOf<"grant">): Verdict {
  const target = findStanding(draft.state, command.target);
  if (isRefusal(target)) return target;
  const ability = requiredAbility(command.ability);
  if (isRefusal(ability)) return ability;
  if (target.abilities.includes(ability)) return refuse({ why: "has-ability", name: target.name, ability });
  target.abilities = [...target.abilities, ability];
  announce(draft, { type: "granted", name: target.name, ability });
  return undefined;
}

export function remove(draft: Draft, named: Named): Verdict {
  const target = findStanding(draft.state, named);
  if (isRefusal(target)) return target;
  withdraw(draft, target, "removed");
  return undefined;
}

/** The old character comes back only to a player who is still here and has made no other. */
export function checkCanReturn(table: Pick<State, "players" | "cast" | "wings">, character: Character): Verdict {
  const { seat, name } = character;
  const isFree = playerAt(table, seat) && !characterOf(table, seat) && !table.wings.some((one) => one.seat === seat);
  return isFree ? undefined : refuse({ why: "player-moved-on", name });
}

export function restore(draft: Draft, named: Named): Verdict {
  const { state } = draft;
  const meant = findNamed([...fallenFigures(state), ...state.cast], named);
  const fallen = state.fallen.find(({ figure }) => figure === meant);
  if (!fallen) {
    const standing = findStanding(state, named);
    return isRefusal(standing) ? standing : refuse({ why: "still-standing", name: standing.name });
  }
  const figure = { ...fallen.figure, blocked: [] };
  const isCharacter = figure.kind === "character";
  if (isCharacter && state.island) return refuse("defeat-is-final");
  state.fallen = without(state.fallen, fallen);
  const refused = (isCharacter ? checkCanReturn(state, figure) : undefined) ?? returnToCast(state, figure);
  if (refused) return refused;

  const round = roundOf(state);
  // Someone who was out of the round is not idle for having made no move in it.
  if (isCharacter && round) round.moved = including(round.moved, figure.seat);
  if (isCharacter && round?.name === "playing") round.done = without(round.done, figure.seat);
  announce(draft, { type: "restored", name: figure.name });
  return undefined;
}

/** Stops waiting: for a killing blow first, since others may be held up behind it, or else for the oldest action. */
export function resolve(draft: Draft, { moment, actor }: CommandOf<"resolve">): Verdict {
  const play = inPlay(draft.state);
  if (isRefusal(play)) return moment === undefined ? play : refuseLate("action-over");
  const figure = actor === undefined ? null : findStanding(draft.state, actor);
  if (isRefusal(figure)) return figure;
  const isMeant = (id: number, ...involved: (number | undefined)[]) =>
    (moment === undefined || moment === id) && (!figure || involved.includes(figure.id));

  const blow = play.blows.find(({ id, victim, by }) => isMeant(id, victim, by?.id));
  const action = play.actions.find((open) => !open.ready && isMeant(open.id, open.actor));
  if (blow) decideBlow(draft, play, blow);
  else if (action) closeWindow(draft, action, "director");
  else if (play.actions.some((open) => isMeant(open.id, open.actor))) return refuse("held-up");
  else if (moment !== undefined) return refuseLate("action-over");
  else return refuse(figure ? { why: "not-acting", name: figure.name } : "nothing-open");
  return undefined;
}
