import type { Decision } from "../../table/decide.ts";
import { exchangeOf, type StepEvent } from "../../table/events.ts";
import type { App } from "../app.ts";
import type { StoredTable } from "./load.ts";
import { postKindOfOne } from "./post-kinds.ts";

/** A step's events, without those that go on with an exchange in an older message. */
export function ownEvents({ store }: App, table: StoredTable, step: number, events: StepEvent[]): StepEvent[] {
  const older = store.exchanges.inStep(table.row.id, step).filter(({ home }) => home < step);
  return events.filter((one) => !older.some(({ exchange }) => exchange === exchangeOf(one)));
}

/** Files a new step under each exchange that it tells part of, and marks the messages that it changes. */
export function saveExchanges(
  { store: { exchanges } }: App,
  { game, row, meta }: StoredTable,
  decision: Decision,
): void {
  const { events, undo } = decision;
  const told = events.filter((one) => postKindOfOne(game, one) !== "edit");
  for (const exchange of new Set(told.flatMap((one) => exchangeOf(one) ?? []))) {
    const home = exchanges.homeOf(row.id, exchange) ?? meta.step;
    exchanges.addStep(row.id, meta.step, { exchange, home });
    exchanges.noteChange(row.id, home, meta.step);
  }
  if (typeof undo !== "object" || !("undone" in undo)) return;
  for (const { home } of exchanges.inStep(row.id, undo.undone))
    if (home < undo.undone) exchanges.noteChange(row.id, home, meta.step);
}
