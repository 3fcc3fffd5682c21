import { followUpsIn } from "./round/successes.ts";
import type { PublicView } from "./views.ts";

/** The rules that matter now. A follow-up's lesson is named after it. */
export function lessons({ phase }: PublicView): string[] {
  if (phase.name === "rolling") return ["rolling"];
  if (phase.name !== "playing") return [];
  const followUps = phase.successes.flatMap(followUpsIn);
  return [phase.actions.length > 0 ? "reacting" : "acting", ...new Set(followUps)];
}
