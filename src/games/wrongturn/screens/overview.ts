import type { Reader } from "../../../ui/game.ts";
import { lines, md } from "../../../ui/markup.ts";
import { type Block, blocks, narration, text } from "../../../ui/screen.ts";
import { offeredBy } from "../rules/cast.ts";
import { entriesOf } from "../rules/needs.ts";
import { CLUES } from "../rules/shops.ts";
import type { PublicView, PublicVisit } from "../rules/views.ts";
import { castList, described, needNames } from "./names.ts";
import { retiredPitchText } from "./retired-pitch.ts";
import { cardBlocks, resultBlocks, wordLine } from "./reveal.ts";
import { clueBlock, pitchText, placeBlock } from "./shop.ts";

function visitSoFar(visit: PublicVisit, { t, credit }: Reader): Block[] {
  const { npc, need, detail, shop, pitch, offer, settled, choice } = visit;
  const seller = credit(npc, shop && !offer ? "computer" : offeredBy(offer));
  return blocks(
    text(t("wrongturn-overview-visit", { npc: seller, need, choice: choice ?? "undecided" })),
    settled && text(md`-# ${wordLine(settled.word, settled.guess, t)}`),
    detail && narration(t, detail),
    shop &&
      !settled && [
        placeBlock(shop, t),
        narration(t, pitchText(shop, need)),
        ...CLUES.slice(0, shop.clues).map((clue) => clueBlock(shop.code, clue, t)),
      ],
    pitch && !settled && narration(t, retiredPitchText(pitch, need, t)),
    offer && [text(t("wrongturn-overview-offer")), narration(t, offer)],
  );
}

export function overview(view: PublicView, reader: Reader): Block[] {
  const { t } = reader;
  const title = md`## ${t("wrongturn-title")}`;
  // The lobby's board already lists everyone.
  if (view.phase === "lobby") return [text(title)];
  const cast = text(castList(view.players, view.former, reader));
  if (view.phase === "over") return view.result ? resultBlocks(view.result, 0, reader) : [text(title), cast];

  return blocks(
    text(lines(title, described(view.village.entry, t))),
    view.village.details.map((detail) => narration(t, detail)),
    cast,
    view.needs.length > 0 && text(t("wrongturn-overview-needs", { needs: needNames(entriesOf(view.needs), t) })),
    view.phase === "visits" && view.visits.flatMap((visit) => visitSoFar(visit, reader)),
    view.phase === "visits" && view.stage.is === "revealing" && cardBlocks(view.stage.reveal, 0, reader),
  );
}
