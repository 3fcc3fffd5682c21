import { isOver } from "../../engine/rules.ts";
import type { Typed } from "../../engine/text.ts";
import type { StepEvent } from "../../table/events.ts";
import { fileMarkdown } from "../../ui/markdown-file.ts";
import { md } from "../../ui/markup.ts";
import { type Block, narration, text } from "../../ui/screen.ts";
import type { App } from "../app.ts";
import { readEvents, type StoredTable } from "../load.ts";
import { sceneOf } from "./scene.ts";

const STEPS_AT_A_TIME = 200;

interface Told {
  at: number;
  event: StepEvent;
}

/** A saved chat line goes where it was said, which may be well before it was saved. */
function* inStoryOrder(app: App, table: StoredTable): Generator<null, Told[]> {
  const story: Told[] = [];
  for (let after = 0; ; yield null) {
    const steps = app.store.steps.standing(table.row.id, after, STEPS_AT_A_TIME);
    for (const step of steps) {
      after = step.number;
      for (const event of readEvents(table.game, step)) {
        if ("table" in event && event.table.type === "line-saved") {
          const at = event.table.saidAt;
          story.splice(story.findLastIndex((told) => told.at <= at) + 1, 0, { at, event });
        } else story.push({ at: step.at, event });
      }
    }
    if (steps.length < STEPS_AT_A_TIME) return story;
  }
}

/**
 * The recap's paragraphs, with a null wherever other tables should get a turn. It is drawn from the public view and
 * public events alone, so it holds no secret at any point in the game.
 */
export function* recapOf(app: App, table: StoredTable): Generator<string | null> {
  const { screens } = table.game;
  const scene = sceneOf(table);
  const { t } = scene;
  const paragraphs = (...all: Block[]) =>
    all
      .flatMap((block) => (block.kind === "speech" ? [text(block.heading), block] : [block]))
      .map((block) =>
        "markup" in block
          ? fileMarkdown(block.markup, t.plain("recap-spoiler"))
          : block.kind === "divider"
            ? "---"
            : "",
      )
      .filter(Boolean);
  const story = yield* inStoryOrder(app, table);
  yield* paragraphs(
    text(md`# ${t.of({ id: screens.title })}`),
    text(t("recap-begun", { date: t.date(story[0]?.at ?? app.now()) })),
    ...screens.recapCast(table.rules.publicView(table.state), scene),
  );

  const quote = (line: Typed) => [text(md`**${scene.name(line.by)}:**`), narration(t, line)];
  const epilogue: Block[] = [];
  for (const [index, { event }] of story.entries()) {
    if ("game" in event) yield* paragraphs(...screens.recapEntry(event.game, scene));
    else if (event.table.type === "line-saved") yield* paragraphs(...quote(event.table.line));
    else if (event.table.type === "epilogue") epilogue.push(...quote(event.table.line));
    if (index % STEPS_AT_A_TIME === 0) yield null;
  }
  if (epilogue.length > 0) yield* paragraphs(text(t("recap-epilogue")), ...epilogue);
  yield* paragraphs(text(t("recap-last-line", { over: isOver(table.state) })));
}
