import { isRefusal, refuse } from "../../../../engine/outcome.ts";
import { findStanding, freeAbilities } from "../model/cast.ts";
import { type Change, inPlay } from "../model/change.ts";
import type { CommandOf } from "../model/commands.ts";
import type { Verdict } from "../model/refusals.ts";
import { type Character, type Figure, LIMITS, playOf } from "../model/state.ts";
import { isUnderBlow } from "./awaiting.ts";
import { inflict } from "./complications.ts";
import { type Cost, handOf } from "./paying.ts";

function overruleDifficulties(change: Change, asked: number): Verdict {
  const play = inPlay(change.state);
  if (isRefusal(play)) return play;
  const by = Math.max(asked, -play.difficulties);
  if (by === 0) return refuse({ why: "already-zero" });
  play.difficulties += by;
  change.announce({ type: "overruled", what: "difficulties", by, target: null });
  return undefined;
}

/** A private count stops silently at zero, and is announced as asked, so that the overrule shows nobody a hand. */
function overruleHand(change: Change, target: Character, what: Cost, by: number): Verdict {
  const hand = handOf(change.state, target);
  if (!hand) return refuse({ why: "not-rolled", name: target.name });
  hand[what] = Math.max(0, hand[what] + by);
  change.announce({ type: "overruled", what, by, target: target.name });
  return undefined;
}

function overruleAssets(change: Change, target: Character, asked: number): Verdict {
  const { name, assets } = target;
  if (target.minor) return refuse({ why: "minor-character", name });
  const limit = change.rulings.limits.assets;
  if (assets.length + asked > limit) return refuse({ why: "assets-full", name, limit });
  const by = Math.max(asked, -assets.length);
  if (by === 0) return refuse({ why: "already-zero" });
  target.assets =
    by < 0
      ? assets.slice(0, by)
      : [...assets, ...Array.from({ length: by }, () => ({ id: change.world.nextMoment(), name: null }))];
  change.announce({ type: "overruled", what: "assets", by, target: name });
  return undefined;
}

function liftComplications(change: Change, target: Figure, asked: number): Verdict {
  const by = Math.max(asked, -target.blocked.length);
  if (by === 0) return refuse({ why: "no-complications", name: target.name });
  target.blocked = target.blocked.slice(0, by);
  change.announce({ type: "overruled", what: "complications", by, target: target.name });
  return undefined;
}

function addComplications(change: Change, target: Figure, asked: number): Verdict {
  const { state } = change;
  const play = playOf(state);
  if (play && isUnderBlow(play, target.id)) return refuse({ why: "under-blow", name: target.name });
  const series = [...freeAbilities(target), null].slice(0, asked);
  if (state.phase.name === "lobby" && series.includes(null)) return refuse({ why: "no-defeat-in-lobby" });
  change.announce({ type: "overruled", what: "complications", by: series.length, target: target.name });
  for (const blocks of series) inflict(change, target, { by: null, blocks, text: null, paid: null });
  return undefined;
}

/** P18: every overrule is announced. */
export function overrule(change: Change, { what, by, target: named }: CommandOf<"overrule">): Verdict {
  if (!Number.isInteger(by) || by === 0 || Math.abs(by) > LIMITS.overrule)
    return refuse({ why: "overrule-range", limit: LIMITS.overrule });
  if (what === "difficulties") return overruleDifficulties(change, by);
  if (named === undefined) return refuse({ why: "overrule-whom" });
  const target = findStanding(change, named);
  if (isRefusal(target)) return target;
  if (what === "complications") return (by > 0 ? addComplications : liftComplications)(change, target, by);
  if (target.kind !== "character") return refuse({ why: "not-a-character", name: target.name });
  return what === "assets" ? overruleAssets(change, target, by) : overruleHand(change, target, what, by);
}
