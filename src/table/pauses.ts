import { refuse, refuseLate } from "../engine/outcome.ts";
import { announce, applyMove, applyOutcome, type TableChange, unlessHost, unlessLive, unlessPlayer } from "./change.ts";
import { openChapter } from "./chapters.ts";
import type { CommandOf } from "./commands.ts";
import { takeSeatBack } from "./computers.ts";
import { USUAL_WINDOW } from "./meta.ts";
import type { TableRefusal } from "./refusals.ts";
import { hasPlayed, isEmpty, isPausedOnPurpose, playersAt } from "./table.ts";

// No more steps than this can be waiting to be posted.
const LANGUAGES_KEPT = 30;

function unlessPlayerOrHost(change: TableChange): TableRefusal | undefined {
  return unlessLive(change) ?? (change.actor.host ? undefined : unlessPlayer(change, change.actor.seat));
}

export function setPace(change: TableChange, asked: CommandOf<"set-pace">): TableRefusal | undefined {
  const { meta, actor } = change;
  const pace = asked.pace ?? meta.pace;
  const window = asked.window ?? (pace === meta.pace ? meta.window : USUAL_WINDOW[pace]);
  if (pace !== meta.pace || window !== meta.window) {
    Object.assign(meta, { pace, window, clocks: [], reminders: [] });
    announce(change, { type: "pace-set", seat: actor.seat, pace, window });
  }
  return unlessLive(change) ?? unlessHost(actor, "pace");
}

export function setLanguage(change: TableChange, { language }: CommandOf<"set-language">): TableRefusal | undefined {
  const { meta, actor } = change;
  if (meta.language !== language) {
    announce(change, { type: "language-set", seat: actor.seat, language });
    meta.formerLanguages = [...meta.formerLanguages, { language: meta.language, until: meta.step }].slice(
      -LANGUAGES_KEPT,
    );
  }
  meta.language = language;
  return unlessHost(actor, "language");
}

export function pause(change: TableChange): TableRefusal | undefined {
  const refusal = unlessPlayerOrHost(change);
  if (refusal || isPausedOnPurpose(change))
    return refusal ?? refuse({ why: change.meta.adjourned ? "adjourned" : "already-paused" });
  change.meta.pause = { why: "asked", moment: change.world.nextMoment() };
  announce(change, { type: "paused", seat: change.actor.seat });
}

/** Whoever resumes is there: the computer gives their seat back, and at an empty table they have their old part again. */
function returnToSeat(change: TableChange): TableRefusal | undefined {
  const { rules, state, actor, world } = change;
  const wasEmpty = isEmpty(change);
  takeSeatBack(change, actor.seat);
  if (!wasEmpty) return undefined;
  if (rules.vacancies(state).includes(actor.seat))
    return applyOutcome(change, rules.handOver(state, actor, actor.seat, actor.seat, world));
  if (isEmpty(change)) return refuse({ why: hasPlayed(change, actor.seat) ? "no-person" : "kept-for-players" });
}

export function resume(change: TableChange, { moment }: CommandOf<"resume">): TableRefusal | undefined {
  const { meta, actor } = change;
  if (!meta.pause) return unlessLive(change) ?? refuseLate({ why: "not-paused" });
  if (moment !== undefined && moment !== meta.pause.moment) return refuseLate({ why: "earlier-pause" });
  const refusal =
    returnToSeat(change) ?? (meta.pause.why === "xcard" ? unlessHost(actor, "resume") : unlessPlayerOrHost(change));
  if (refusal) return refusal;
  meta.pause = null;
  change.afresh = true;
  if (meta.adjourned) openChapter(change);
  else announce(change, { type: "resumed", seat: actor.seat });
  const back = playersAt(change).includes(actor.seat) && change.rules.resumed(change.state, actor.seat, change.world);
  if (back && back.events.length > 0) applyMove(change, back);
}

export function xcard(change: TableChange): TableRefusal | undefined {
  const { meta } = change;
  change.anonymous = true;
  if (meta.pause?.why !== "xcard") {
    meta.pause = { why: "xcard", moment: change.world.nextMoment() };
    announce(change, { type: "xcard" });
    // By post the host would not know to look. They are called whoever asked, or the missing ping would tell.
    if (meta.pace === "post") change.calls.push(meta.host);
  }
  return unlessPlayerOrHost(change);
}
