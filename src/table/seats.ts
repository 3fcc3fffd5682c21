import { isRefusal, refuse, refuseLate } from "../engine/outcome.ts";
import { inLobby, isOver } from "../engine/rules.ts";
import { blankWritings } from "../engine/text.ts";
import type { SeatId } from "../engine/world.ts";
import {
  announce,
  applyOutcome,
  closeEmptyTable,
  forbidUndo,
  gameRefusal,
  makeHost,
  passHost,
  type TableChange,
  unlessHost,
  unlessLive,
  unlessPlaying,
} from "./change.ts";
import type { CommandOf } from "./commands.ts";
import { takeSeatBack } from "./computers.ts";
import type { TableRefusal } from "./refusals.ts";
import { hasPlayed, peopleAt, playersAt } from "./table.ts";

const HAND_OVERS_KEPT = 100;

function unseat(change: TableChange, seat: SeatId, actor = change.actor): TableRefusal | undefined {
  return applyOutcome(change, change.rules.unseat(change.state, actor, seat, change.world));
}

export function leave(change: TableChange): TableRefusal | undefined {
  const { seat } = change.actor;
  return (
    unlessLive(change) ?? (unlessPlaying(change, seat) ? refuse({ why: "nothing-to-leave" }) : unseat(change, seat))
  );
}

export function drop(change: TableChange, { seat }: CommandOf<"drop">): TableRefusal | undefined {
  return unlessLive(change) ?? unlessHost(change.actor, "drop") ?? unlessPlaying(change, seat) ?? unseat(change, seat);
}

export function invite(change: TableChange, { from, to }: CommandOf<"invite">): TableRefusal | undefined {
  const { rules, state, meta, actor, world } = change;
  const vacant = rules.vacancies(state).includes(from);
  const refusal =
    unlessLive(change) ?? unlessHost(actor, "replace") ?? (vacant ? undefined : unlessPlaying(change, from));
  if (refusal) return refusal;
  // Someone who left may be invited back to their own seat.
  if (to === from && !vacant) return refuse({ why: "name-another", seat: from });
  // Tried and thrown away, so that the host hears at once if the rules would not have it.
  const trial = rules.handOver(state, actor, from, to, world);
  if (isRefusal(trial)) return gameRefusal(trial);

  meta.invitations = meta.invitations.filter((other) => other.from !== from && other.to !== to);
  meta.invitations.push({ moment: world.nextMoment(), by: actor.seat, from, to });
  // An erased player cannot be recognised, so any stranger may be them.
  const anyErased = change.seats.some(({ userId, played, computer }) => played && !userId && computer === null);
  announce(change, { type: "invited", from, to, mayKnow: anyErased && !hasPlayed(change, to) && !inLobby(state) });
  change.calls.push(to);
}

function takeInvitation({ meta }: TableChange, moment: number) {
  const at = meta.invitations.findIndex((one) => one.moment === moment);
  return at < 0 ? undefined : meta.invitations.splice(at, 1)[0];
}

export function takeSeat(change: TableChange, { moment }: CommandOf<"take-seat">): TableRefusal | undefined {
  const invitation = takeInvitation(change, moment);
  if (!invitation) return unlessLive(change) ?? refuseLate({ why: "invitation-closed" });
  const { by, from, to } = invitation;
  if (change.actor.seat !== to) return refuse({ why: "seat-kept", seat: to });
  takeSeatBack(change, to);
  const { handOvers } = change.meta;
  change.meta.handOvers = [...handOvers, { from, to, at: change.world.now }].slice(-HAND_OVERS_KEPT);
  if (change.meta.host === from) makeHost(change, to);
  return applyOutcome(change, change.rules.handOver(change.state, { seat: by, host: true }, from, to, change.world));
}

export function refuseSeat(change: TableChange, { moment }: CommandOf<"refuse-seat">): TableRefusal | undefined {
  const invitation = takeInvitation(change, moment);
  if (!invitation) return unlessLive(change) ?? refuseLate({ why: "invitation-closed" });
  announce(change, { type: "invitation-withdrawn", to: invitation.to });
  return change.actor.seat === invitation.to ? undefined : unlessHost(change.actor, "withdraw");
}

/** The table hears once a game that someone's DMs are closed. */
export function dmRefused(change: TableChange, { seat }: CommandOf<"dm-refused">): undefined {
  const { meta } = change;
  if (isOver(change.state) || unlessPlaying(change, seat) || meta.unreachable.includes(seat)) return;
  meta.unreachable.push(seat);
  announce(change, { type: "unreachable", seat });
}

/** Blanks all that a seat or an author wrote. A player also leaves. */
export function erase(change: TableChange, { author }: CommandOf<"erase">): TableRefusal | undefined {
  const { meta, rules } = change;
  meta.invitations = meta.invitations.filter(({ to }) => to !== author);
  delete meta.presses[author];
  delete meta.movedAt[author];
  meta.titles = blankWritings(meta.titles, author);
  const playing = !isOver(change.state) && playersAt(change).includes(author);
  const refusal = playing ? unseat(change, author, { seat: author, host: false }) : undefined;
  // They were host of a lobby that they had yet to join, or of a story that everyone had left.
  if (meta.host === author && !isOver(change.state)) (peopleAt(change).length > 0 ? passHost : closeEmptyTable)(change);
  change.state = rules.mendErased(blankWritings(change.state, author), change.world);
  if (!isOver(change.state)) {
    forbidUndo(change, "erasure");
    announce(change, { type: "erased" });
  }
  return refusal;
}
