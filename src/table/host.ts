import { refuse, refuseLate } from "../engine/outcome.ts";
import { announce, makeHost, type TableChange, unlessHost, unlessLive, unlessPlayer, unlessPlaying } from "./change.ts";
import { claimDelay } from "./clocks.ts";
import type { CommandOf } from "./commands.ts";
import { takeSeatBack } from "./computers.ts";
import type { TableRefusal } from "./refusals.ts";
import { isComputer } from "./table.ts";

export function stayHost(
  change: TableChange,
  { moment }: Pick<CommandOf<"stay-host">, "moment">,
): TableRefusal | undefined {
  const { meta } = change;
  if (meta.claim?.moment !== moment) return unlessLive(change) ?? refuseLate({ why: "claim-settled" });
  meta.claim = null;
  announce(change, { type: "host-kept", seat: meta.host });
  return unlessHost(change.actor, "object");
}

export function giveHost(
  change: TableChange,
  { seat }: Pick<CommandOf<"give-host">, "seat">,
): TableRefusal | undefined {
  const { meta } = change;
  const refusal = unlessLive(change) ?? unlessHost(change.actor, "give-host") ?? unlessPlaying(change, seat);
  if (refusal) return refusal;
  if (isComputer(change, seat)) return refuse({ why: "is-computer", seat });
  if (seat !== meta.host) return void makeHost(change, seat);
  return meta.claim ? stayHost(change, meta.claim) : refuse({ why: "already-host", seat });
}

export function claimHost(change: TableChange): TableRefusal | undefined {
  const { meta, actor, world } = change;
  const refusal = unlessLive(change) ?? unlessPlayer(change, actor.seat);
  if (refusal) return refusal;
  if (actor.host) return giveHost(change, actor);
  // Any player can open the next chapter, unless an X-card needs a host to answer it.
  if (meta.pause?.why === "adjourned") return refuse({ why: "adjourned" });
  takeSeatBack(change, actor.seat);
  if (meta.claim) return refuse({ why: "claim-under-way", seat: meta.claim.seat, due: meta.claim.due });
  meta.claim = { moment: world.nextMoment(), seat: actor.seat, due: world.now + claimDelay(meta) };
  announce(change, { type: "host-claimed", seat: actor.seat, host: meta.host });
  change.calls.push(meta.host);
}
