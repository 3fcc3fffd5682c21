// The killers and the computer's convicts, as locales/en/asylum-killers.ftl and asylum-convicts.ftl have them.
import { FIGURES, type MessageId } from "../../../engine/message-ids.ts";
import { isAuthored } from "../../../engine/text.ts";
import type { Idea } from "../../wildpath/rules/model/content.ts";
import type { Figure } from "../../wildpath/rules/model/state.ts";

type Entry = (typeof FIGURES)[number];
export type LineKind = keyof Entry["lines"];

function namedIn(file: Entry["file"]): Idea[] {
  return FIGURES.flatMap((entry) =>
    entry.file !== file || entry.key === "asylum-killer" || entry.key === "asylum-convict"
      ? []
      : { name: { id: entry.key }, text: { id: `${entry.key}.text` as const }, abilities: [...entry.abilities] },
  );
}

export const KILLERS = namedIn("asylum-killers");
export const CONVICTS = namedIn("asylum-convicts");

export function linesOf(key: string, kind: LineKind): readonly MessageId[] {
  return FIGURES.find((entry) => entry.key === key)?.lines[kind] ?? [];
}

/** A figure that a person named has no lines of its own. */
export function ownLines({ name }: Figure, kind: LineKind): readonly MessageId[] {
  return isAuthored(name) ? [] : linesOf(name.id, kind);
}
