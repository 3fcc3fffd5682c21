import { isRefusal, refuse, refuseLate } from "../engine/outcome.ts";
import { inLobby } from "../engine/rules.ts";
import {
  announce,
  applyMove,
  applyOutcome,
  closeChapter,
  forbidUndo,
  type TableChange,
  unlessHostOrDirector,
  unlessLive,
  unlessPlayer,
  unlessPlaying,
} from "./change.ts";
import type { CommandOf } from "./commands.ts";
import type { TableRefusal } from "./refusals.ts";
import { readLine } from "./story.ts";
import { giveTitle } from "./titles.ts";

/** P28: every clock, reminder and idle rule stops until the next chapter. */
export function adjourn(change: TableChange, command: CommandOf<"adjourn">): TableRefusal | undefined {
  const { meta, actor } = change;
  const refusal = unlessLive(change) ?? unlessHostOrDirector(change, "adjourn");
  if (refusal) return refusal;
  if (inLobby(change.state)) return refuse({ why: "not-begun" });
  if (meta.adjourned) return refuseLate({ why: "adjourned" });
  const summary = command.summary === undefined ? null : readLine(command.summary, actor.seat);
  if (isRefusal(summary)) return summary;

  const untitled = command.title === undefined ? undefined : giveTitle(change, meta.chapter, command.title);
  if (untitled) return untitled;
  closeChapter(change, summary);
}

export function openChapter(change: TableChange): void {
  const { meta, actor } = change;
  meta.adjourned = false;
  meta.chapter += 1;
  announce(change, { type: "chapter-opened", seat: actor.seat, chapter: meta.chapter });
  applyMove(change, change.rules.openChapter(change.state, meta.chapter, change.world));
  forbidUndo(change, "chapter");
}

/** P30. It is allowed during a pause, as any change of seat is. */
export function sitOut(change: TableChange, { seat }: CommandOf<"sit-out">): TableRefusal | undefined {
  const { actor } = change;
  const mayNot =
    seat === actor.seat
      ? unlessPlayer(change, seat)
      : (unlessHostOrDirector(change, "sit-out") ?? unlessPlaying(change, seat));
  const refusal = unlessLive(change) ?? mayNot;
  if (refusal) return refusal;
  const outcome = change.rules.sitOut(change.state, actor, seat, change.world);
  return outcome ? applyOutcome(change, outcome) : refuse({ why: "nobody-sits-out" });
}
