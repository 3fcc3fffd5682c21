import { isRefusal, refuse, refuseLate } from "../../../engine/outcome.ts";
import type { Viewer } from "../../../ui/game.ts";
import { holderOf } from "../rules/cast.ts";
import type { Refusal, Wrongturn } from "../rules/model.ts";
import type { HatView, VisitsView } from "../rules/views.ts";

// The rules check all this again. These only save people from filling in a form that is sure to be refused.

export function inVillage({ view }: Viewer<Wrongturn>): HatView | VisitsView | Refusal {
  if (view.phase === "over") return refuseLate({ why: "over" });
  if (!view.role) return refuse({ why: "not-playing", canJoin: view.phase !== "visits" });
  if (view.phase === "visits" && view.stage.is === "revealing") return refuseLate({ why: "reveal-started" });
  return view.phase === "lobby" ? refuseLate({ why: "not-begun" }) : view;
}

export function beforeDeal(viewer: Viewer<Wrongturn>): HatView | Refusal {
  const view = inVillage(viewer);
  return isRefusal(view) || view.phase === "hat" ? view : refuseLate({ why: "already-dealt" });
}

export function afterDeal(viewer: Viewer<Wrongturn>): VisitsView | Refusal {
  const view = inVillage(viewer);
  return isRefusal(view) || view.phase === "visits" ? view : refuse({ why: "not-dealt" });
}

export function asAdventurer<View extends HatView | VisitsView>(
  view: View | Refusal,
  viewer: Viewer<Wrongturn>,
): View | Refusal {
  if (isRefusal(view) || viewer.view.role === "adventurer") return view;
  return refuse({ why: "adventurer-only", adventurer: holderOf(viewer.view, "adventurer") });
}
