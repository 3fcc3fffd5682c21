import type { MessageId } from "../../../engine/message-ids.ts";
import type { BuiltIn } from "../../../engine/text.ts";
import { freshOf, type Listening, line, oneIn } from "../../wildpath/computer/lines.ts";
import { isMain } from "../../wildpath/rules/model/cast.ts";
import type { Figure } from "../../wildpath/rules/model/state.ts";
import { type LineKind, linesOf, ownLines } from "../rules/figures.ts";
import { hasGrudge } from "../rules/grudges.ts";
import type { PublicView } from "../rules/views.ts";

/** One line in this many is one that anybody might say, so that a figure's own last into a second game. */
const SHARED_EVERY = 4;

/** One of its own that the table has not heard, or else one that any convict or any killer might say. */
function lineId(world: Listening, speaker: Figure, kind: LineKind): MessageId {
  const own = ownLines(speaker, kind);
  const unheard = own.filter((id) => !world.heard?.includes(id));
  if (unheard.length > 0 && !oneIn(world, SHARED_EVERY)) return freshOf(world, unheard);
  return freshOf(world, [...own, ...linesOf(isMain(speaker) ? "asylum-convict" : "asylum-killer", kind)]);
}

export function lineOf(world: Listening, speaker: Figure, kind: LineKind): BuiltIn {
  return line(lineId(world, speaker, kind));
}

/** An attack or a theft, and the reason if it is a grudge. */
export function lineAgainst(
  table: PublicView,
  world: Listening,
  speaker: Figure,
  kind: "acts" | "steals",
  target: Figure,
): BuiltIn {
  return line(lineId(world, speaker, kind), hasGrudge(table, speaker, target) && lineId(world, speaker, "grudge"));
}
