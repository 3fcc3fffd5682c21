import { plainText } from "../../ui/escaping.ts";
import type { Viewer } from "../../ui/game.ts";
import type { Choice } from "../../ui/screen.ts";
import type { Wrongturn } from "./rules/model.ts";
import type { Entry, Need } from "./rules/state.ts";
import type { PublicView } from "./rules/views.ts";
import { distinct, nameOf, needTable } from "./rules/village.ts";

function choicesOf(entries: readonly Entry[]): Choice[] {
  return distinct(entries, (entry) => entry).map((entry) => ({
    label: plainText(nameOf(entry)),
    value: nameOf(entry),
    description: "about" in entry ? entry.about : undefined,
  }));
}

function listIn(view: PublicView, list: "needs" | "repeats"): Entry[] {
  return view.phase === "hat" || view.phase === "visits" ? view[list].map((need: Need) => need.entry) : [];
}

export function unusedNeeds(viewer: Viewer<Wrongturn>): Choice[] {
  return choicesOf(listIn(viewer.view.table, "needs"));
}

export function repeatedNeeds(viewer: Viewer<Wrongturn>): Choice[] {
  return choicesOf(listIn(viewer.view.table, "repeats"));
}

export function otherNeeds(viewer: Viewer<Wrongturn>): Choice[] {
  return choicesOf(needTable(viewer, listIn(viewer.view.table, "needs")));
}
