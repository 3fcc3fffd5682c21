import { announce, type Draft } from "./draft.ts";
import type { Fall } from "./events.ts";
import { type Ending, roundOf, type State, settingOf } from "./state.ts";

/** The defeated characters, in the order they fell. */
export function rollOfTheFallen(table: Pick<State, "fallen">): Fall[] {
  return table.fallen
    .filter(({ figure, fate }) => figure.kind === "character" && fate === "defeated")
    .map(({ figure, round, victor, words }) => ({ name: figure.name, round, victor, words }));
}

export function endGame(draft: Draft, ending: Ending): void {
  const { state } = draft;
  state.phase = { name: "over", rounds: roundOf(state)?.number ?? 0, ending };
  state.requests = [];
  // A change of seat keeps its own seal, which is what lets it happen during a pause.
  if (draft.seal !== "seat") draft.seal = "ending";
  const fallen = state.island ? rollOfTheFallen(state) : [];
  announce(draft, { type: "ended", setting: settingOf(state), ending, fallen });
}
