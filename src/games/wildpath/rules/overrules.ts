import { isRefusal, refuse } from "../../../engine/outcome.ts";
import { isUnderBlow } from "./awaiting.ts";
import { findStanding, freeAbilities } from "./cast.ts";
import type { CommandOf } from "./commands.ts";
import { inflict } from "./complications.ts";
import { announce, type Draft, inPlay } from "./draft.ts";
import { assetLimit } from "./offers.ts";
import { type Cost, handOf } from "./paying.ts";
import type { Verdict } from "./reasons.ts";
import { type Character, type Figure, LIMITS, playOf } from "./state.ts";

function overruleDifficulties(draft: Draft, asked: number): Verdict {
  const play = inPlay(draft.state);
  if (isRefusal(play)) return play;
  const by = Math.max(asked, -play.difficulties);
  if (by === 0) return refuse("already-zero");
  play.difficulties += by;
  announce(draft, { type: "overruled", what: "difficulties", by, target: null });
  return undefined;
}

/** A private count stops silently at zero, and is announced as asked, so that the overrule shows nobody a hand. */
function overruleHand(draft: Draft, target: Character, what: Cost, by: number): Verdict {
  const hand = handOf(draft.state, target);
  if (!hand) return refuse({ why: "not-rolled", name: target.name });
  hand[what] = Math.max(0, hand[what] + by);
  announce(draft, { type: "overruled", what, by, target: target.name });
  return undefined;
}

function overruleAssets(draft: Draft, target: Character, asked: number): Verdict {
  const { name, assets } = target;
  const limit = assetLimit(draft.state);
  if (assets.length + asked > limit) return refuse({ why: "assets-full", name, limit });
  const by = Math.max(asked, -assets.length);
  if (by === 0) return refuse("already-zero");
  target.assets =
    by < 0
      ? assets.slice(0, by)
      : [...assets, ...Array.from({ length: by }, () => ({ id: draft.world.nextMoment(), name: null }))];
  announce(draft, { type: "overruled", what: "assets", by, target: name });
  return undefined;
}

function liftComplications(draft: Draft, target: Figure, asked: number): Verdict {
  const by = Math.max(asked, -target.blocked.length);
  if (by === 0) return refuse({ why: "no-complications", name: target.name });
  target.blocked = target.blocked.slice(0, by);
  announce(draft, { type: "overruled", what: "complications", by, target: target.name });
  return undefined;
}

function addComplications(draft: Draft, target: Figure, asked: number): Verdict {
  const { state } = draft;
  const play = playOf(state);
  if (play && isUnderBlow(play, target.id)) return refuse({ why: "under-blow", name: target.name });
  const series = [...freeAbilities(target), null].slice(0, asked);
  if (state.phase.name === "lobby" && series.includes(null)) return refuse("no-defeat-in-lobby");
  announce(draft, { type: "overruled", what: "complications", by: series.length, target: target.name });
  for (const blocks of series) inflict(draft, target, { by: null, blocks, text: null, paid: null });
  return undefined;
}

export function overrule(draft: Draft, { what, by, target: named }: CommandOf<"overrule">): Verdict {
  if (!Number.isInteger(by) || by === 0 || Math.abs(by) > LIMITS.overrule) return refuse("overrule-range");
  if (what === "difficulties") return overruleDifficulties(draft, by);
  if (named === undefined) return refuse("overrule-whom");
  const target = findStanding(draft.state, named);
  if (isRefusal(target)) return target;
  if (what === "complications") return (by > 0 ? addComplications : liftComplications)(draft, target, by);
  if (target.kind !== "character") return refuse({ why: "not-a-character", name: target.name });
  return what === "assets" ? overruleAssets(draft, target, by) : overruleHand(draft, target, what, by);
}
