import type { Typed } from "../engine/text.ts";
import { fileMarkdown } from "../ui/markdown-file.ts";
import { md } from "../ui/markup.ts";
import { dateOf } from "../ui/runs.ts";
import { type Block, narration, text } from "../ui/screen.ts";
import { readEvents, type StepEvent } from "./events.ts";
import { isOver, peopleAt, type Table } from "./table.ts";
import type { Venue } from "./venue.ts";

const STEPS_AT_A_TIME = 200;

interface Told {
  at: number;
  event: StepEvent;
}

/** A saved chat line goes where it was said, which may be well before it was saved. */
function* inStoryOrder(venue: Venue, table: Table): Generator<null, Told[]> {
  const story: Told[] = [];
  for (let after = 0; ; yield null) {
    const steps = venue.store.steps.standing(table.id, after, STEPS_AT_A_TIME);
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

function paragraphsOf(all: Block[]): string[] {
  return all
    .map((block) => ("markup" in block ? fileMarkdown(block.markup) : block.kind === "divider" ? "---" : ""))
    .filter(Boolean);
}

/**
 * The recap's paragraphs, with a null wherever other tables should get a turn. It is drawn from the public view and
 * public events alone, so it holds no secret at any point in the game.
 */
export function* recapOf(venue: Venue, table: Table): Generator<string | null> {
  const { screens, rules } = table.game;
  const people = peopleAt(table);
  const view = rules.publicView(table.state);
  const story = yield* inStoryOrder(venue, table);
  const begun = dateOf(story[0]?.at ?? venue.now());
  yield* paragraphsOf([
    text(md`# ${screens.title(view)}`),
    text(md`*Begun on ${begun}.*`),
    ...screens.recapCast(view, people),
  ]);

  const quote = (line: Typed) => [text(md`**${people.name(line.by)}:**`), narration(line)];
  const epilogue: Block[] = [];
  for (const [index, { event }] of story.entries()) {
    if ("game" in event) yield* paragraphsOf(screens.recapEntry(event.game, people));
    else if (event.table.type === "line-saved") yield* paragraphsOf(quote(event.table.line));
    else if (event.table.type === "epilogue") epilogue.push(...quote(event.table.line));
    if (index % STEPS_AT_A_TIME === 0) yield null;
  }
  if (epilogue.length > 0) yield* paragraphsOf([text(md`## Epilogue`), ...epilogue]);
  yield isOver(table) ? "*The end.*" : "*To be continued.*";
}
