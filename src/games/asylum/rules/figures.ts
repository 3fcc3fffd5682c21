// The killers and the computer's convicts, as locales/en/asylum-killers.ftl and asylum-convicts.ftl have them.
import { FIGURES } from "../../../engine/message-ids.ts";
import type { BuiltIn } from "../../../engine/text.ts";
import type { Idea } from "../../wildpath/rules/model/content.ts";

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

export function linesOf(key: string, kind: LineKind): BuiltIn[] {
  return (FIGURES.find((entry) => entry.key === key)?.lines[kind] ?? []).map((id) => ({ id }));
}
