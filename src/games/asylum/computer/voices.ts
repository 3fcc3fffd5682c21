import { type BuiltIn, isAuthored } from "../../../engine/text.ts";
import type { Voice } from "../../wildpath/computer/directing.ts";
import { freshLine, type Listening, line, oneIn, unheard } from "../../wildpath/computer/lines.ts";
import { isMain } from "../../wildpath/rules/model/cast.ts";
import type { Figure } from "../../wildpath/rules/model/state.ts";
import { type LineKind, linesOf } from "../rules/figures.ts";
import { hasGrudge } from "../rules/grudges.ts";
import type { PublicView } from "../rules/views.ts";

/** One line in this many may be anyone's, so that a figure's own last into a second game. */
const SHARED_EVERY = 4;

/** A figure that a person named has none. */
function ownLines({ name }: Figure, kind: LineKind): BuiltIn[] {
  return isAuthored(name) ? [] : linesOf(name.id, kind);
}

/** What any convict, or any killer, might say. */
export function sharedLines(speaker: Figure, kind: LineKind): BuiltIn[] {
  return linesOf(isMain(speaker) ? "asylum-convict" : "asylum-killer", kind);
}

export function voiceOf(killer: Figure): Voice {
  const reacts = ownLines(killer, "reacts");
  return { acts: ownLines(killer, "acts"), reacts: reacts.length > 0 ? reacts : sharedLines(killer, "reacts") };
}

function lineId(world: Listening, speaker: Figure, kind: LineKind): BuiltIn["id"] {
  const own = ownLines(speaker, kind);
  const staysOwn = unheard(world, own).length > 0 && !oneIn(world, SHARED_EVERY);
  return freshLine(world, staysOwn ? own : [...own, ...sharedLines(speaker, kind)]).id;
}

export function lineOf(world: Listening, speaker: Figure, kind: LineKind): BuiltIn {
  return line(lineId(world, speaker, kind));
}

/** The sentence that follows an attack or a theft, if it pays someone back. */
export function grudgeId(table: PublicView, world: Listening, speaker: Figure, target: Figure): BuiltIn["id"] | false {
  return hasGrudge(table, speaker, target) && lineId(world, speaker, "grudge");
}

export function lineAgainst(
  table: PublicView,
  world: Listening,
  speaker: Figure,
  kind: "acts" | "steals",
  target: Figure,
): BuiltIn {
  return line(lineId(world, speaker, kind), grudgeId(table, world, speaker, target));
}
