import { refuse } from "../../../engine/outcome.ts";
import { characters } from "../../wildpath/rules/cast.ts";
import { endGame } from "../../wildpath/rules/rounds.ts";
import { roundOf } from "../../wildpath/rules/state.ts";
import { piecesHeld } from "./amulet.ts";
import type { CommandOf } from "./commands.ts";
import type { Fall } from "./events.ts";
import type { Change } from "./model.ts";
import type { Verdict } from "./refusals.ts";
import type { Ending, State } from "./state.ts";

const BOAT_ROUND = { usual: 12, byPost: 6 };

function endWith(change: Change, ending: Ending): void {
  change.state.island.ending = ending;
  endGame(change);
}

/** A1: characters fall one at a time, and this is asked after each, so there is always one left. */
export function endIfOneStands(change: Change): void {
  const [last, rival] = characters(change.state);
  if (last && !rival) endWith(change, { how: "last-standing", winner: last.name });
}

/** A6: the pace decides when the boat lands, unless the Director has. */
export function scheduleBoat({ state, world }: Change): void {
  state.island.boat ??= world.pace === "post" ? BOAT_ROUND.byPost : BOAT_ROUND.usual;
}

/** A6: most pieces wins. Ties go to fewest complications, then most assets, and then the island keeps them all. */
export function landBoat(change: Change): void {
  const { island } = change.state;
  const claims = characters(change.state)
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
  endWith(change, { how: "boat", winner, decidedBy, claims, unfound: piecesHeld(island, null) });
}

/** A6: the Director may move the boat. */
export function moveBoat(change: Change, { to }: CommandOf<"move-boat">): Verdict {
  const { island } = change.state;
  if (!Number.isSafeInteger(to) || to < (roundOf(change.state)?.number ?? 1))
    return refuse({ why: "boat-in-the-past" });
  island.boat = to;
  change.announce({ type: "boat-moved", round: to });
  return undefined;
}

/** The defeated characters, in the order they fell. */
export function rollOfTheFallen(table: Pick<State, "fallen">): Fall[] {
  return table.fallen
    .filter(({ figure, fate }) => figure.kind === "character" && fate === "defeated")
    .map(({ figure, round, victor, words }) => ({ name: figure.name, round, victor, words }));
}
