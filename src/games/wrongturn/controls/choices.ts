import { isAuthored } from "../../../engine/text.ts";
import { plainText } from "../../../ui/escaping.ts";
import type { Viewer } from "../../../ui/game.ts";
import type { Choice } from "../../../ui/screen.ts";
import type { Words } from "../../../ui/words.ts";
import { distinct } from "../rules/entries.ts";
import type { Wrongturn } from "../rules/model.ts";
import { entriesOf, possibleNeeds } from "../rules/needs.ts";
import type { Entry } from "../rules/state.ts";

function choicesOf(entries: readonly Entry[], t: Words): Choice[] {
  return distinct(entries).map((entry) => ({
    label: plainText(t.plainOf(entry)),
    value: t.plainOf(entry),
    description: isAuthored(entry) ? undefined : t.plain(`${entry.id}.about`),
  }));
}

export function unusedNeeds({ view, t }: Viewer<Wrongturn>): Choice[] {
  return choicesOf("needs" in view ? entriesOf(view.needs) : [], t);
}

export function repeatedNeeds({ view, t }: Viewer<Wrongturn>): Choice[] {
  return choicesOf("repeats" in view ? entriesOf(view.repeats) : [], t);
}

export function otherNeeds(viewer: Viewer<Wrongturn>): Choice[] {
  return choicesOf(possibleNeeds(viewer, "needs" in viewer.view ? viewer.view.needs : []), viewer.t);
}
