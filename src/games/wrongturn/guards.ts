import { isRefusal, refuse, refuseLate } from "../../engine/outcome.ts";
import type { Viewer } from "../../ui/game.ts";
import { holderOf } from "./rules/cast.ts";
import type { Refusal, Wrongturn } from "./rules/model.ts";
import type { HatView, VisitsView } from "./rules/views.ts";

// The rules have the last word. These only save people from filling in a form that is sure to be refused.

export function inVillage({ view: { table, role } }: Viewer<Wrongturn>): HatView | VisitsView | Refusal {
  if (table.phase === "revealed" || table.phase === "stopped") return refuseLate({ why: "over" });
  if (!role) return refuse({ why: "not-playing", canJoin: table.phase !== "visits" });
  return table.phase === "lobby" ? refuseLate({ why: "not-begun" }) : table;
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
  return refuse({ why: "adventurer-only", adventurer: holderOf(viewer.view.table, "adventurer") });
}
