import { join, type Markup, md } from "../ui/markup.ts";
import { type Block, narration, text } from "../ui/screen.ts";
import { readEvents, type StepEvent } from "./events.ts";
import { isOver, peopleAt, type Table } from "./table.ts";
import type { Venue } from "./venue.ts";

export function dateOf(at: number): string {
  return new Date(at).toLocaleDateString("en-GB", { dateStyle: "long", timeZone: "UTC" });
}

/** A saved chat line goes where it was said, which may be well before it was saved. */
function inStoryOrder(venue: Venue, table: Table): { at: number; event: StepEvent }[] {
  const story: { at: number; event: StepEvent }[] = [];
  for (const step of venue.store.steps.standing(table.id)) {
    for (const event of readEvents(table.game, step)) {
      if ("table" in event && event.table.type === "line-saved") {
        const at = event.table.saidAt;
        story.splice(story.findLastIndex((told) => told.at <= at) + 1, 0, { at, event });
      } else story.push({ at: step.at, event });
    }
  }
  return story;
}

function paragraphOf(block: Block): Markup | false {
  if (block.kind === "divider") return md`---`;
  return "markup" in block && block.markup;
}

/** Drawn from the public view and public events alone, so it holds no secret at any point in the game. */
export function recapOf(venue: Venue, table: Table): string {
  const { screens, rules } = table.game;
  const people = peopleAt(table);
  const view = rules.publicView(table.state);
  const story = inStoryOrder(venue, table);
  const scenes: Block[] = [];
  const epilogue: Block[] = [];
  for (const { event } of story) {
    if ("game" in event) scenes.push(...screens.recapEntry(event.game, people));
    else if (event.table.type === "line-saved" || event.table.type === "epilogue") {
      const { line } = event.table;
      (event.table.type === "epilogue" ? epilogue : scenes).push(
        text(md`**${people.name(line.by)}:**`),
        narration(line),
      );
    }
  }
  const begun = dateOf(story[0]?.at ?? venue.now());
  const all = [
    text(md`# ${screens.title(view)}`),
    text(md`*Begun on ${begun}.*`),
    ...screens.recapCast(view, people),
    ...scenes,
    ...(epilogue.length > 0 ? [text(md`## Epilogue`), ...epilogue] : []),
    text(isOver(table) ? md`*The end.*` : md`*To be continued.*`),
  ];
  return `${join(all.map(paragraphOf), "\n\n").source}\n`;
}
