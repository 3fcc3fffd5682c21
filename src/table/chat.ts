// What a table keeps so that a recap knows which of the channel's chat is its story.
import { refuse } from "../engine/outcome.ts";
import { inLobby, isOver } from "../engine/rules.ts";
import type { SeatId } from "../engine/world.ts";
import { announce, type TableChange, unlessHost } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import type { TableRefusal } from "./refusals.ts";
import { playersAt, type Table } from "./table.ts";

const SPANS_KEPT = 20;

export function chatIsOn({ meta }: Table): boolean {
  return typeof meta.chat === "object";
}

/** It can be turned off at any time, but on only in the lobby, where everyone is told before they play. */
export function setChat(change: TableChange, { on }: CommandOf<"set-chat">): TableRefusal | undefined {
  const { meta, actor, state, world } = change;
  const refusal = unlessHost(actor, "chat");
  if (refusal || on === chatIsOn(change)) return refusal;
  if (on && !inLobby(state)) return refuse({ why: "chat-too-late" });
  meta.chat = on ? { since: world.now } : "off";
  announce(change, { type: "chat-set", seat: actor.seat, on });
}

export function syncSeated(change: TableChange): void {
  const { meta, seats, state, world } = change;
  if (isOver(state)) return;
  const players = playersAt(change);
  for (const { seat } of seats) {
    const spans = meta.seated[seat] ?? [];
    const open = spans.find(({ to }) => to === null);
    if (open && !players.includes(seat)) open.to = world.now;
    if (!open && players.includes(seat))
      meta.seated[seat] = [...spans, { from: world.now, to: null }].slice(-SPANS_KEPT);
  }
}

export function wasSeated({ meta }: Table, seat: SeatId, at: number): boolean {
  return (meta.seated[seat] ?? []).some(({ from, to }) => from <= at && at <= (to ?? at));
}

/** Who had, at that time, the part that this seat has now. */
export function holderAt({ meta }: Table, seat: SeatId, at: number): SeatId {
  return meta.handOvers.reduceRight((holder, one) => (one.to === holder && at < one.at ? one.from : holder), seat);
}
