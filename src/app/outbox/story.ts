// What a step's message tells. It is always drawn whole from the store, so drawing it again does no harm.
import type { ExchangeRow } from "../../store/exchanges.ts";
import { exchangeOf, type StepEvent } from "../../table/events.ts";
import { languageAt } from "../../table/meta.ts";
import { md } from "../../ui/markup.ts";
import { pagesOf } from "../../ui/paging.ts";
import { type Block, blocks, outcome, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import { wordsIn } from "../languages.ts";
import { tell } from "../screens/events.ts";
import { sceneOf } from "../screens/scene.ts";
import { ownEvents } from "../tables/exchanges.ts";
import { readEvents, type StoredTable } from "../tables/load.ts";
import { postKindOfOne } from "../tables/post-kinds.ts";

const MOST_OUTCOMES = 3;

export function eventsAt({ store }: App, table: StoredTable, step: number): StepEvent[] {
  const stored = store.steps.get(table.row.id, step);
  return stored ? readEvents(table.game, stored) : [];
}

function toldOf({ game }: StoredTable, events: StepEvent[]): StepEvent[] {
  return events.filter((one) => postKindOfOne(game, one) !== "edit");
}

/** All that one exchange has told so far, given the events of its home. */
function eventsOfExchange({ store }: App, table: StoredTable, which: ExchangeRow, atHome: StepEvent[]): unknown[] {
  const { game, row } = table;
  const later = store.exchanges.laterSteps(row.id, which).flatMap((step) => readEvents(game, step));
  const events = toldOf(table, [...atHome, ...later]).flatMap((one) =>
    "game" in one && one.exchange === which.exchange ? [one.game] : [],
  );
  return game.screens.exchanges?.merged(events) ?? events;
}

/** A step's own events, with each exchange that began there told whole in the place of its first event. */
function eventsOfMessage(app: App, table: StoredTable, step: number): StepEvent[] {
  const own = toldOf(table, ownEvents(app, table, step, eventsAt(app, table, step)));
  const begun = app.store.exchanges.inStep(table.row.id, step).filter(({ home }) => home === step);
  // An action from before format 3 names no exchange, so what follows from it comes last.
  const places = new Set([...own.map((one) => exchangeOf(one) ?? one), ...begun.map(({ exchange }) => exchange)]);
  return [...places].flatMap((place): StepEvent[] =>
    typeof place === "number"
      ? eventsOfExchange(app, table, { exchange: place, home: step }, own).map((game) => ({ game }))
      : [place],
  );
}

export function storyOf(app: App, table: StoredTable, step: number | null, withOverview = false): Block[] {
  const { game, rules, state, meta } = table;
  const scene = sceneOf(table, wordsIn(languageAt(meta, step ?? meta.step)));
  return blocks(
    step !== null && tell(game, eventsOfMessage(app, table, step), scene),
    withOverview && game.screens.overview(rules.publicView(state), scene),
  );
}

/** Small print for a board: the latest outcomes, from a step on, unless they are in the message of the step `beside` it. */
export function outcomesAbove(app: App, table: StoredTable, from: number, beside: number | null): Block[] {
  const { exchanges } = app.store;
  const screens = table.game.screens.exchanges;
  const step = screens && exchanges.lastContinuedAt(table.row.id, from);
  if (!screens || !step) return [];
  const above = exchanges.inStep(table.row.id, step).filter(({ home }) => home < step && home !== beside);
  const scene = sceneOf(table);
  return above.slice(-MOST_OUTCOMES).flatMap((which) => {
    const events = eventsOfExchange(app, table, which, eventsAt(app, table, which.home));
    const outcomes = events
      .flatMap((one) => table.game.screens.tell(one, scene))
      .filter(({ kind }) => kind === "outcome");
    const [line] = pagesOf([outcome(md`↑ ${screens.heading(events, scene)}`), ...outcomes])[0]?.story ?? [];
    // As text, so that each exchange keeps a line of its own.
    return line?.kind === "outcome" ? text(line.markup) : [];
  });
}
