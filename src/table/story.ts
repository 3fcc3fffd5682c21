import { isRefusal, refuse } from "../engine/outcome.ts";
import { inLobby, isOver } from "../engine/rules.ts";
import { type Authored, cleanProse, lengthOf, NARRATION_LIMIT } from "../engine/text.ts";
import type { Actor, SeatId } from "../engine/world.ts";
import { announce, applyMove, type TableChange, unlessLive, unlessPlayer } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import type { TableRefusal } from "./refusals.ts";
import { hasPlayed, peopleAt, type Table } from "./table.ts";

export const IDLE_DAYS = 7;
export const EPILOGUE_LIMIT = 60;

export function mayEnd({ meta, rules, state }: Table, actor: Actor, now: number): boolean {
  return (
    actor.host ||
    rules.director(state) === actor.seat ||
    (!meta.adjourned && now - meta.activeAt >= IDLE_DAYS * 24 * 3_600_000)
  );
}

/** One person's trial game, or a lobby that holds nobody's work, once it has been idle for an hour, or a week by post. */
export function isAbandoned(table: Table, now: number): boolean {
  const { meta, rules, state } = table;
  const hours = meta.pace === "post" ? 7 * 24 : 1;
  const isTrial = meta.trial === true && peopleAt(table).length <= 1;
  const isIdle = !meta.adjourned && now - meta.activeAt >= hours * 3_600_000;
  return isIdle && (isTrial || (inLobby(state) && !rules.hasPreparations(state)));
}

export function giveWay(change: TableChange): undefined {
  const told = change.events.length;
  applyMove(change, change.rules.end(change.state, change.world));
  // Nobody is there to be told an ending.
  change.events.length = told;
  announce(change, { type: "gave-way" });
}

export function end(change: TableChange): TableRefusal | undefined {
  const { actor, world } = change;
  if (isOver(change.state) || !mayEnd(change, actor, world.now))
    return unlessLive(change) ?? refuse({ why: "may-not-end" });
  announce(change, { type: "ended", seat: actor.seat });
  applyMove(change, change.rules.end(change.state, world));
}

export function readLine(typed: string, by: SeatId): Authored | TableRefusal {
  const text = cleanProse(typed);
  if (!text) return refuse({ why: "no-text" });
  return lengthOf(text) > NARRATION_LIMIT ? refuse({ why: "text-too-long", length: lengthOf(text) }) : { by, text };
}

function unlessHasPlayed(table: Table, seat: SeatId): TableRefusal | undefined {
  return hasPlayed(table, seat) ? undefined : unlessPlayer(table, seat);
}

export function unlessRoomForEpilogue(table: Table, seat: SeatId): TableRefusal | undefined {
  if (!isOver(table.state)) return refuse({ why: "not-over" });
  const full = table.meta.epilogueLines >= EPILOGUE_LIMIT;
  return unlessHasPlayed(table, seat) ?? (full ? refuse({ why: "epilogue-full" }) : undefined);
}

export function addEpilogue(change: TableChange, { text }: CommandOf<"epilogue">): TableRefusal | undefined {
  const { seat } = change.actor;
  const line = unlessRoomForEpilogue(change, seat) ?? readLine(text, seat);
  if (isRefusal(line)) return line;
  change.meta.epilogueLines += 1;
  announce(change, { type: "epilogue", line });
}

export function saveLine(change: TableChange, command: CommandOf<"save-line">): TableRefusal | undefined {
  const { type: _, author, text, ...about } = command;
  // Only words that an erasure can find may be kept, so a line needs an author.
  const line =
    unlessHasPlayed(change, change.actor.seat) ??
    (author ? readLine(text, author) : refuse({ why: "not-a-players-line" }));
  return isRefusal(line) ? line : void announce(change, { type: "line-saved", line, ...about });
}

export function removeLine(
  change: TableChange,
  { author, messageId }: CommandOf<"remove-line">,
): TableRefusal | undefined {
  const { seat, host } = change.actor;
  announce(change, { type: "line-removed", messageId, byAuthor: seat === author });
  return seat === author || host ? undefined : unlessHasPlayed(change, seat);
}
