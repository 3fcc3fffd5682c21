import { refuse } from "../../../../engine/outcome.ts";
import type { Authored } from "../../../../engine/text.ts";
import { emptyAccount } from "../model/campaign-state.ts";
import { castInBrief, characters } from "../model/cast.ts";
import type { Change } from "../model/change.ts";
import type { Verdict } from "../model/refusals.ts";
import { roundOf } from "../model/state.ts";
import { everyone } from "../people/seats.ts";
import { asItStands } from "./account.ts";

/** P28: adjourning closes the evening with an account. What is granted before the next chapter still belongs to it. */
export function closeChapter(change: Change, summary: Authored | null): void {
  const { state } = change;
  state.thisChapter.summary = summary;
  state.rewarded = [];
  change.announce({
    type: "chapter-closed",
    round: roundOf(state)?.number ?? 0,
    account: asItStands(state, state.thisChapter),
  });
}

/** P28: the next chapter opens with an account of the last, and everything as it stood. */
export function openChapter(change: Change): void {
  const { state } = change;
  const { premise, lastLines: lines } = state;
  const account = asItStands(state, state.thisChapter);
  const scene = state.adventure?.scene?.title;
  change.announce({ type: "previously", premise, ...(scene && { scene }), account, lines, cast: castInBrief(state) });
  state.lastChapter = account;
  state.thisChapter = emptyAccount();
  const seats = everyone(state);
  state.whispers = state.whispers.filter(
    ({ from, to, read }) => seats.includes(to.seat) && (seats.includes(from.seat) || !read),
  );
}

/** P29: at a chapter's end the Director may clear complications. */
export function rest(change: Change): Verdict {
  if (change.rulings.isContest) return refuse({ why: "no-rest" });
  if (change.world.pause !== "adjourned") return refuse({ why: "not-adjourned" });
  const hurt = characters(change.state).filter(({ blocked }) => blocked.length > 0);
  if (hurt.length === 0) return refuse({ why: "nothing-to-clear" });
  for (const character of hurt) character.blocked = [];
  change.announce({ type: "rested", names: hurt.map(({ name }) => name) });
  return undefined;
}
