import { pick } from "../../../engine/chance.ts";
import { isRefusal, refuse } from "../../../engine/outcome.ts";
import { isOver } from "../../../engine/rules.ts";
import type { SeatId } from "../../../engine/world.ts";
import {
  characterOf,
  characters,
  checkNameIsFree,
  fallenFigures,
  isMain,
  type Lookup,
  playerAt,
  returnToCast,
  unusedFace,
} from "../../wildpath/rules/model/cast.ts";
import { including, without } from "../../wildpath/rules/model/change.ts";
import type { Idea } from "../../wildpath/rules/model/content.ts";
import { type Memory, memoryOf } from "../../wildpath/rules/model/memory.ts";
import type { Verdict } from "../../wildpath/rules/model/refusals.ts";
import type { Character } from "../../wildpath/rules/model/state.ts";
import { requiredProse } from "../../wildpath/rules/model/writing.ts";
import { withdraw } from "../../wildpath/rules/round/defeat.ts";
import type { CommandOf } from "./commands.ts";
import { KILLERS, linesOf } from "./figures.ts";
import type { Change } from "./model.ts";
import { ownRefusal } from "./refusals.ts";
import type { State } from "./state.ts";

const KILLER = { id: "asylum-killer" } as const;

/** Those that have an ability, and whose name this game has not used. It leaves out any heard lately, if it can. */
export function unusedKillers(lookup: Lookup & { state: { memory?: Memory } }): Idea[] {
  const { heard } = memoryOf(lookup.state);
  const unused = KILLERS.filter(({ name, abilities }) => abilities.length > 0 && !checkNameIsFree(lookup, name));
  const unheard = unused.filter(({ name }) => !linesOf(name.id, "acts").some(({ id }) => heard.includes(id)));
  return unheard.length > 0 ? unheard : unused;
}

/** A long game with many players can use up the list. */
function namelessKiller(id: number): Idea {
  const name = { id: "wildpath-stand-in", args: { kind: KILLER, number: String(id) } } as const;
  return { name, text: { id: "asylum-killer.text" }, abilities: ["crazy"] };
}

/** A defeated player who has no killer just now. */
export function isBetweenParts(state: State, seat: SeatId): boolean {
  return playerAt(state, seat) !== undefined && state.island.barred.includes(seat) && !characterOf(state, seat);
}

/** A8: from the next round a defeated player plays a killer, and one that falls is followed by another. */
export function raiseKillers(change: Change): void {
  const { state, world } = change;
  for (const { seat } of state.players) {
    if (!isBetweenParts(state, seat) || state.island.onlookers.includes(seat)) continue;
    const id = world.nextMoment();
    const unused = unusedKillers(change);
    const { name, text, abilities } = unused.length > 0 ? pick(world, unused) : namelessKiller(id);
    const told = { seat, name, face: unusedFace(state), abilities: [...abilities], description: text };
    const blank = { blocked: [], assets: [], startingItem: null, playedBy: [] };
    const isCastFull = returnToCast(change, { kind: "character", minor: KILLER, id, ...told, ...blank });
    if (!isCastFull) change.announce({ type: "killer-came", ...told });
  }
}

/** A8: the player may decline and only watch, and may change their mind. */
export function setHunting(change: Change, seat: SeatId, { on }: CommandOf<"hunt">): Verdict {
  const { state } = change;
  const { island } = state;
  if (isOver(state)) return refuse({ why: "game-over" });
  if (!playerAt(state, seat) || !island.barred.includes(seat)) return ownRefusal("not-fallen");
  if (on !== island.onlookers.includes(seat)) {
    change.confide(seat, "reply", { type: "already", what: "set" });
    return undefined;
  }
  island.onlookers = on ? without(island.onlookers, seat) : including(island.onlookers, seat);
  change.announce({ type: "hunting-set", seat, on });
  const killer = characterOf(state, seat);
  if (killer) withdraw(change, killer, "left");
  return undefined;
}

/** The fallen convicts who have yet to say their last words. */
export function yetToSpeak(state: State): Character[] {
  return characters({ cast: fallenFigures(state) }).filter(
    ({ id, seat }) => state.island.lastWordsOwed.includes(id) && playerAt(state, seat),
  );
}

/** A8: a defeated player gets last words, once, even after the end. */
export function sayLastWords(change: Change, seat: SeatId, command: CommandOf<"last-words">): Verdict {
  const { island } = change.state;
  const convict = yetToSpeak(change.state).find((one) => one.seat === seat);
  if (!convict) return ownRefusal("no-last-words");
  const text = requiredProse(seat, command.text);
  if (isRefusal(text)) return text;
  island.lastWordsOwed = without(island.lastWordsOwed, convict.id);
  change.announce({ type: "last-words", name: convict.name, face: convict.face, text });
  return undefined;
}

/** A8: a killer holds no piece. */
export function checkIsConvict(character: Character): Verdict {
  return isMain(character) ? undefined : ownRefusal("killers-hold-nothing");
}
