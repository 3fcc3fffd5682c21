import { isMain, mainCharacters } from "../../wildpath/rules/model/cast.ts";
import { endGame } from "../../wildpath/rules/round/rounds.ts";
import { piecesHeld } from "./amulet.ts";
import type { Fall } from "./events.ts";
import type { Change } from "./model.ts";
import type { State } from "./state.ts";

/** A1: convicts fall one at a time, and this is asked after each, so there is always one left. A6: every piece is shown. */
export function endIfOneStands(change: Change): void {
  const { island } = change.state;
  const [last, rival] = mainCharacters(change.state);
  if (!last || rival) return;
  island.ending = { how: "last-standing", winner: last.name, pieces: piecesHeld(island, last) };
  endGame(change);
}

/** The defeated convicts, in the order they fell. */
export function rollOfTheFallen(table: Pick<State, "fallen">): Fall[] {
  return table.fallen
    .filter(({ figure, fate }) => isMain(figure) && fate === "defeated")
    .map(({ figure, round, victor, words }) => ({ name: figure.name, round, victor, words }));
}
