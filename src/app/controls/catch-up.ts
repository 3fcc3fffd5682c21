import type { StepEvent } from "../../table/events.ts";
import { md } from "../../ui/markup.ts";
import { button, buttons, privately, TABLE_CONTROLS, text } from "../../ui/screen.ts";
import type { Reply } from "../request.ts";
import { tell } from "../screens/events.ts";
import { readEvents } from "../tables/load.ts";
import { postKindOfOne } from "../tables/post-kinds.ts";
import type { Context } from "./context.ts";

const STEPS_READ = 200;
const MOST_SHOWN = 20;

/** What has been told since this person last moved. An exchange that has grown since then is shown whole. */
export function catchUp(context: Context): Reply {
  const { app, table, seat, scene, t } = context;
  const since = app.store.steps.lastAskedBy(table.row.id, seat);
  const entries = new Map<number | string, { events: StepEvent[]; isNew: boolean }>();
  for (const step of app.store.steps.latest(table.row.id, STEPS_READ)) {
    for (const event of readEvents(table.game, step).filter((one) => postKindOfOne(table.game, one) !== "edit")) {
      const key = ("game" in event && event.exchange) || `step ${step.number}`;
      entries.set(key, { events: [...(entries.get(key)?.events ?? []), event], isNew: step.number > since });
    }
  }
  const missed = [...entries.values()]
    .filter(({ isNew }) => isNew)
    .map(({ events }) => tell(table.game, events, scene))
    .filter((blocks) => blocks.some((block) => block.kind !== "text" || block.markup.source));
  return context.show(
    privately(
      text(missed.length > 0 ? md`### ${t("catch-up-heading")}` : t("catch-up-nothing")),
      missed.length > MOST_SHOWN && text(md`-# ${t("catch-up-more")}`),
      missed.slice(-MOST_SHOWN).flat(),
      buttons(button(t.plain("button-sheet"), TABLE_CONTROLS.me)),
    ),
  );
}
