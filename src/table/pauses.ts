import { refuse, refuseLate } from "../engine/outcome.ts";
import { announce, applyMove, type TableChange, unlessHost, unlessLive, unlessPlayer } from "./change.ts";
import { openChapter } from "./chapters.ts";
import type { CommandOf } from "./commands.ts";
import { USUAL_WINDOW } from "./meta.ts";
import type { TableRefusal } from "./refusals.ts";
import { isPausedOnPurpose, playersAt } from "./table.ts";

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
  if (meta.language !== language) announce(change, { type: "language-set", seat: actor.seat, language });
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

export function resume(change: TableChange, { moment }: CommandOf<"resume">): TableRefusal | undefined {
  const { meta, actor } = change;
  if (!meta.pause) return unlessLive(change) ?? refuseLate({ why: "not-paused" });
  if (moment !== undefined && moment !== meta.pause.moment) return refuseLate({ why: "earlier-pause" });
  const refusal = meta.pause.why === "xcard" ? unlessHost(actor, "resume") : unlessPlayerOrHost(change);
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
