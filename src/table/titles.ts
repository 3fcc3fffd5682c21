import { isRefusal, refuse } from "../engine/outcome.ts";
import { type Authored, cleanLine, isErased, lengthOf, nameKey } from "../engine/text.ts";
import { announce, type TableChange, unlessHostOrDirector } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import type { Meta } from "./meta.ts";
import type { TableRefusal } from "./refusals.ts";

export const TITLE_LIMIT = 80;
/** In place of a chapter's number. */
export const WHOLE_STORY = 0;

/** The title that someone has given to a chapter or to the whole story, unless it has been erased. */
export function givenTitle({ titles }: Pick<Meta, "titles">, chapter: number): Authored | undefined {
  const title = titles[chapter];
  return title && !isErased(title) ? title : undefined;
}

function readTitle(typed: string, by: string): Authored | null | TableRefusal {
  const text = cleanLine(typed);
  if (lengthOf(text) > TITLE_LIMIT) return refuse({ why: "title-too-long", length: lengthOf(text) });
  return nameKey(text) ? { by, text } : null;
}

/** A blank takes the title away. A title that is sent back unchanged stays its writer's. */
export function giveTitle(change: TableChange, chapter: number, typed: string): TableRefusal | undefined {
  const { meta, actor } = change;
  const title = readTitle(typed, actor.seat);
  if (isRefusal(title)) return title;
  if (title?.text === givenTitle(meta, chapter)?.text) return;
  if (title) meta.titles[chapter] = title;
  else delete meta.titles[chapter];
  announce(change, { type: "titled", chapter, title });
}

/** At any time, also after the ending. */
export function setTitle(change: TableChange, { chapter, text }: CommandOf<"set-title">): TableRefusal | undefined {
  const exists = Number.isInteger(chapter) && chapter >= WHOLE_STORY && chapter <= change.meta.chapter;
  return (
    unlessHostOrDirector(change, "title") ?? (exists ? giveTitle(change, chapter, text) : refuse({ why: "not-begun" }))
  );
}
