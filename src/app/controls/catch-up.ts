import { md } from "../../ui/markup.ts";
import { button, buttons, privately, TABLE_CONTROLS, text } from "../../ui/screen.ts";
import { storyOf } from "../outbox/story.ts";
import type { Reply } from "../request.ts";
import type { Context } from "./context.ts";

const STEPS_READ = 200;
const MOST_SHOWN = 20;

/** What has been told since this person last moved. An exchange that has grown since then is shown whole. */
export function catchUp(context: Context): Reply {
  const { app, table, seat, t } = context;
  const { steps, exchanges } = app.store;
  const { id } = table.row;
  const messages = steps
    .latestAfter(id, steps.lastAskedBy(id, seat), STEPS_READ)
    .flatMap((step) => [step, ...exchanges.inStep(id, step).map(({ home }) => home)]);
  const missed = [...new Set(messages)]
    .sort((one, other) => one - other)
    .map((step) => storyOf(app, table, step))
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
