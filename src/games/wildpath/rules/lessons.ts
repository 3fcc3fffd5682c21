import type { Lesson } from "../../../engine/rules.ts";
import { runOf } from "./model/memory.ts";
import { followUpsIn } from "./round/successes.ts";
import type { PublicView } from "./views.ts";

/** The rules that matter now. A follow-up's lesson is named after it. */
export function lessons({ phase, adventure, memory, director }: PublicView): Lesson[] {
  if (phase.name === "rolling") return [{ key: "rolling", seats: phase.unrolled }];
  if (phase.name !== "playing") return [];
  const { actions, blows, successes, unfinished } = phase;
  // An adventure's Director learns from the desk, which says what to do next.
  const learners = unfinished.filter((seat) => !adventure || seat !== director.seat);
  const free = actions.length + blows.length > 0 ? [] : learners;
  return [
    { key: "reacting", seats: actions.flatMap(({ awaiting }) => awaiting) },
    ...successes.flatMap((success) => followUpsIn(success).map((key) => ({ key, seats: [success.seat] }))),
    { key: "acting", seats: free },
    ...(adventure ? [{ key: "answering", seats: free.filter((seat) => runOf(memory, seat) === 0) }] : []),
  ];
}
