import type { Scene } from "../../../ui/game.ts";
import { lines, type Markup, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import type { PublicView, PublicVisit } from "../rules/views.ts";
import { revealBlocks, wordLine } from "../wording/reveal.ts";
import { castList } from "../wording/story.ts";
import { described, entryName, entryNames } from "../wording/terms.ts";

function visitSoFar(visit: PublicVisit, scene: Scene): Block[] {
  const heading: Markup = md`**Asked ${scene.name(visit.npc)} for ${entryName(visit.need)}:** ${visit.choice ?? "undecided"}`;
  return blocks(
    text(lines(heading, visit.settled && md`-# ${wordLine(visit.settled.word, visit.settled.guess)}`)),
    visit.detail && narration(visit.detail),
    visit.offer && [text(md`Offered instead:`), narration(visit.offer)],
  );
}

export function table(view: PublicView, scene: Scene): Block[] {
  // The lobby's prompt already lists everyone.
  if (view.phase === "lobby") return [text(md`## Wrongturn`)];
  const cast = text(castList(view.players, view.former, scene));
  if (view.phase === "stopped") return [text(md`## Wrongturn`), cast];
  if (view.phase === "revealed") return revealBlocks(view.result, scene);

  const needs = view.needs.map((need) => need.entry);
  return blocks(
    text(lines(md`## Wrongturn`, described(view.village.entry))),
    view.village.details.map(narration),
    cast,
    needs.length > 0 && text(md`Still wanted: ${entryNames(needs)}.`),
    view.phase === "visits" && view.visits.flatMap((visit) => visitSoFar(visit, scene)),
  );
}
