import { isRefusal, refuse, refuseLate } from "../../../../engine/outcome.ts";
import type { Prepared } from "../model/campaign-state.ts";
import {
  addToCast,
  characterOf,
  checkCanHold,
  fallenFigures,
  findStanding,
  playerAt,
  returnToCast,
  unusedFace,
} from "../model/cast.ts";
import { type Change, including, inPlay, without } from "../model/change.ts";
import type { CommandOf, Named } from "../model/commands.ts";
import { castName, findNamed } from "../model/names.ts";
import type { Verdict } from "../model/refusals.ts";
import { type Character, type Figure, roundOf, type State } from "../model/state.ts";
import { differentAbilities, optionalWords, requiredAbility, requiredName } from "../model/writing.ts";
import { closeWindow } from "../round/actions.ts";
import { decideBlow } from "../round/complications.ts";
import { withdraw } from "../round/defeat.ts";
import { payDifficulty } from "../round/paying.ts";
import { saveOnce } from "./saved-characters.ts";

/** Setting the scene before round 1 is free. */
function payToBringIn(state: State): Verdict {
  if (state.phase.name === "lobby") return undefined;
  const play = inPlay(state);
  return isRefusal(play) ? play : payDifficulty(play);
}

/** P16: something new costs one difficulty. */
export function bringIn(change: Change, command: CommandOf<"bring-in">): Verdict {
  const { state } = change;
  const name = requiredName(state.director.seat, command.name);
  if (isRefusal(name)) return name;
  const text = optionalWords(state.director.seat, command.text);
  if (isRefusal(text)) return text;
  const abilities = differentAbilities(change.world, command.abilities);
  if (isRefusal(abilities)) return abilities;
  const holder = command.holder === undefined ? null : findStanding(change, command.holder);
  if (isRefusal(holder)) return holder;
  return addFigure(change, { kind: command.kind, name, abilities, text, picture: null, holder });
}

interface Entrance extends Pick<Prepared, "name" | "abilities" | "text" | "picture"> {
  kind: CommandOf<"bring-in">["kind"];
  holder: Figure | null;
}

/** Tried before the default faces, so that a reader can tell the players from the rest. */
const FACES = {
  npc: "🎩 🧣 🕯️ 🧤 🔔 👒 🌂 🗝️ 🧵 👢 🏮 ♟️ 🧭 🎺 🏺 🧢",
  challenge: "🚧 🧩 🧱 🔶 🛑 🔷 🔺 🟪",
  prop: "📦 🧰 💼 🧺 👜 🎁 🧳 👝 🛍️ 🗃️",
};

/** An NPC's picture is its portrait. */
export function newFigure({ state }: Change, id: number, entrance: Entrance, emoji: string | null = null): Figure {
  const { kind, name, abilities, text, picture, holder } = entrance;
  const wanted = [...(emoji ? [emoji] : []), ...FACES[kind].split(" ")];
  const face = { ...unusedFace(state, wanted), picture: kind === "npc" ? picture : null };
  const common = { id, name: castName(name, kind, id), face, abilities: [...abilities], blocked: [] };
  if (kind === "prop") return { kind, ...common, holder: holder?.id ?? null };
  return kind === "npc" && text ? { kind, ...common, description: text } : { kind, ...common };
}

/** Any picture but an NPC's is shown as the thing comes in. */
export function addFigure(change: Change, entrance: Entrance): Verdict {
  const { state } = change;
  const { kind, text, picture, holder } = entrance;
  const figure = newFigure(change, change.world.nextMoment(), entrance);
  const { name, face, abilities } = figure;
  const shown = { holder: holder?.name ?? null, text, picture: kind === "npc" ? null : picture };
  const refused = (holder && checkCanHold(state, holder)) ?? addToCast(change, figure) ?? payToBringIn(state);
  if (!refused) change.announce({ type: "brought-in", kind, name, face, abilities, ...shown });
  return refused;
}

/** P2: the Director grants more abilities. */
export function grant(change: Change, command: CommandOf<"grant">): Verdict {
  const target = findStanding(change, command.target);
  if (isRefusal(target)) return target;
  const ability = requiredAbility(change.world, command.ability);
  if (isRefusal(ability)) return ability;
  if (target.abilities.includes(ability)) return refuse({ why: "has-ability", name: target.name, ability });
  target.abilities.push(ability);
  if (change.world.pause === "adjourned") change.state.rewarded = including(change.state.rewarded, target.id);
  change.announce({ type: "granted", name: target.name, ability });
  return undefined;
}

/** P18: removing is free. */
export function remove(change: Change, named: Named): Verdict {
  const target = findStanding(change, named);
  if (isRefusal(target)) return target;
  if (target.kind === "character") saveOnce(change, target);
  withdraw(change, target, "removed");
  return undefined;
}

/** The old character comes back only to a player who is still here and has made no other. */
export function checkCanReturn(table: Pick<State, "players" | "cast" | "arriving">, character: Character): Verdict {
  const { seat, name } = character;
  const isFree = playerAt(table, seat) && !characterOf(table, seat) && !table.arriving.some((one) => one.seat === seat);
  return isFree ? undefined : refuse({ why: "player-moved-on", name });
}

/** P18: what comes back has no complications. */
export function restore(change: Change, named: Named): Verdict {
  const { state } = change;
  const meant = findNamed(change.world, [...fallenFigures(state), ...state.cast], named);
  const fallen = state.fallen.find(({ figure }) => figure === meant);
  if (!fallen) {
    const standing = findStanding(change, named);
    return isRefusal(standing) ? standing : refuse({ why: "still-standing", name: standing.name });
  }
  const figure = { ...fallen.figure, blocked: [] };
  const isCharacter = figure.kind === "character";
  const forbidden = change.rulings.forbids("restoring-character");
  if (isCharacter && forbidden) return forbidden;
  state.fallen = without(state.fallen, fallen);
  const refused = (isCharacter ? checkCanReturn(state, figure) : undefined) ?? returnToCast(change, figure);
  if (refused) return refused;

  const round = roundOf(state);
  // Someone who was out of the round is not idle for having made no move in it.
  if (isCharacter && round) round.moved = including(round.moved, figure.seat);
  if (isCharacter && round?.name === "playing") round.done = without(round.done, figure.seat);
  change.announce({ type: "restored", name: figure.name });
  return undefined;
}

/** P14: stops waiting: for a killing blow first, since others may be held up behind it, or else for the oldest action. */
export function resolve(change: Change, { id: moment, actor }: CommandOf<"resolve">): Verdict {
  const play = inPlay(change.state);
  if (isRefusal(play)) return moment === undefined ? play : refuseLate({ why: "action-over" });
  const figure = actor === undefined ? null : findStanding(change, actor);
  if (isRefusal(figure)) return figure;
  const isMeant = (id: number, ...involved: (number | undefined)[]) =>
    (moment === undefined || moment === id) && (!figure || involved.includes(figure.id));

  const blow = play.blows.find(({ id, victim, by }) => isMeant(id, victim, by?.id));
  const action = play.actions.find((open) => !open.ready && isMeant(open.id, open.actor));
  if (blow) decideBlow(change, play, blow);
  else if (action) closeWindow(change, action, "director");
  else if (play.actions.some((open) => isMeant(open.id, open.actor))) return refuse({ why: "held-up" });
  else if (moment !== undefined) return refuseLate({ why: "action-over" });
  else return refuse(figure ? { why: "not-acting", name: figure.name } : { why: "nothing-open" });
  return undefined;
}
