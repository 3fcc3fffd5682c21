// Walks through a long game's steps without holding them all.
import type { StepRow } from "../../store/steps.ts";
import { type TableEvent, tableEventSchema } from "../../table/events.ts";
import type { App } from "../app.ts";
import type { StoredTable } from "./load.ts";

const STEPS_AT_A_TIME = 100;

/** Only `after` gives those that were undone. */
export function* stepsOf({ store }: App, { row }: StoredTable, which: "standing" | "after"): Generator<StepRow> {
  for (let after: number | undefined = 0; after !== undefined; ) {
    const steps: StepRow[] = store.steps[which](row.id, after, STEPS_AT_A_TIME);
    yield* steps;
    after = steps[STEPS_AT_A_TIME - 1]?.number;
  }
}

/** Most steps have none, and are not parsed. */
export function tableEventsIn({ events }: StepRow): TableEvent[] {
  if (!events.includes('{"table":')) return [];
  return (JSON.parse(events) as { table?: unknown }[]).flatMap(({ table }) =>
    table ? tableEventSchema.parse(table) : [],
  );
}
