import { refuse } from "../../../../engine/outcome.ts";
import { characters } from "../../rules/cast.ts";
import type { CommandOf } from "../../rules/commands.ts";
import { announce, type Draft } from "../../rules/draft.ts";
import { endGame } from "../../rules/ending.ts";
import type { Verdict } from "../../rules/reasons.ts";
import { type Island, roundOf } from "../../rules/state.ts";
import { piecesHeld } from "./amulet.ts";

/** Characters fall one at a time, and this is asked after each, so there is always one left. */
export function crownLastStanding(draft: Draft): boolean {
  if (!draft.state.island) return false;
  const [last, rival] = characters(draft.state);
  if (!last || rival) return false;
  endGame(draft, { how: "last-standing", winner: last.name });
  return true;
}

/** Most pieces wins. Ties go to fewest complications, then most assets, and then the island keeps them all. */
export function landBoat(draft: Draft, island: Island): void {
  const claims = characters(draft.state)
    .map((character) => ({
      name: character.name,
      pieces: piecesHeld(island, character),
      complications: character.blocked.length,
      assets: character.assets.length,
    }))
    .sort((a, b) => b.pieces - a.pieces || a.complications - b.complications || b.assets - a.assets);
  const [best, next] = claims;
  const measures = ["pieces", "complications", "assets"] as const;
  const decidedBy = measures.find((measure) => best?.[measure] !== next?.[measure]) ?? null;
  const winner = decidedBy && best ? best.name : null;
  endGame(draft, { how: "boat", winner, decidedBy, claims, unfound: piecesHeld(island, null) });
}

export function moveBoat(draft: Draft, { to }: CommandOf<"move-boat">): Verdict {
  const { island } = draft.state;
  if (!island) return refuse("asylum-only");
  if (!Number.isSafeInteger(to) || to < (roundOf(draft.state)?.number ?? 1)) return refuse("boat-in-the-past");
  island.boat = to;
  announce(draft, { type: "boat-moved", round: to });
  return undefined;
}
