// When a table was at play, as far as its chat is concerned.
import { isOver } from "../../engine/rules.ts";
import type { TableEvent } from "../../table/events.ts";
import type { App } from "../app.ts";
import type { StoredTable } from "../tables/load.ts";
import { stepsOf, tableEventsIn } from "../tables/stored-steps.ts";
import type { Span } from "./book.ts";

const STOPS: TableEvent["type"][] = ["paused", "xcard", "deserted", "adjourned"];
const STARTS: TableEvent["type"][] = ["resumed", "chapter-opened"];

/**
 * From when chat was announced to the ending, without the pauses and the time between chapters. It gives a null
 * wherever other tables may get a turn.
 */
export function* timesOfPlay(app: App, table: StoredTable): Generator<null, Span[]> {
  const { meta, row, state } = table;
  if (typeof meta.chat === "string") return [];
  const { since } = meta.chat;
  const spans: Span[] = [];
  let from = since;
  let stoppedBy: TableEvent["type"] | undefined;
  // Undone steps count too: one of them may have ended a pause, and undo does not bring a pause back.
  for (const step of stepsOf(app, table, "after")) {
    for (const { type } of tableEventsIn(step)) {
      if (STOPS.includes(type)) {
        if (!stoppedBy) spans.push({ from, to: step.at });
        stoppedBy = type;
      } else if (stoppedBy && (STARTS.includes(type) || (type === "undone" && stoppedBy === "deserted"))) {
        from = Math.max(since, step.at);
        stoppedBy = undefined;
      }
    }
    yield null;
  }
  const ending = isOver(state) ? app.store.steps.get(row.id, meta.undo.lastChange) : undefined;
  if (!stoppedBy) spans.push({ from, to: (ending?.at ?? Infinity) + 1 });
  return spans.filter((span) => span.from < span.to);
}
