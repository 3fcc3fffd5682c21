// Walks through a long game's steps without holding them all.
import type { StepRow } from "../store/steps.ts";
import type { TableEvent } from "../table/events.ts";
import type { App } from "./app.ts";
import { readEvents, type StoredTable } from "./load.ts";

const STEPS_AT_A_TIME = 100;

/** Up to the last step that this table knows of. Only `after` gives those that were undone. */
export function* stepsOf({ store }: App, { row, meta }: StoredTable, which: "standing" | "after"): Generator<StepRow> {
  for (let after = 0; after < meta.step; ) {
    const steps = store.steps[which](row.id, after, STEPS_AT_A_TIME);
    yield* steps.filter(({ number }) => number <= meta.step);
    after = steps.at(-1)?.number ?? meta.step;
  }
}

/** Most steps have none, and are not parsed. */
export function tableEventsIn({ game }: StoredTable, step: StepRow): TableEvent[] {
  if (!step.events.includes('{"table":')) return [];
  return readEvents(game, step).flatMap((event) => ("table" in event ? [event.table] : []));
}
