import type { Adventure, AdventureFormat } from "../../engine/adventure.ts";
import type { BuiltIn } from "../../engine/text.ts";
import type { Game } from "../../ui/game.ts";
import { type AdventureProblem, Problems, problemMessage } from "./problems.ts";
import { readLines } from "./read-lines.ts";
import { readPaths } from "./read-paths.ts";
import { isCast, readSections, type Section, type SectionKind } from "./read-sections.ts";
import { WordReader } from "./read-words.ts";

const MOST_KILOBYTES = 200;
export const MOST_ADVENTURE_BYTES = MOST_KILOBYTES * 1024;

type ReadAdventure = { adventure: Adventure } | { problems: AdventureProblem[] };

const refusal = (message: BuiltIn): ReadAdventure => ({ problems: [{ line: 1, message }] });
const tooBig = () => refusal(problemMessage("adventure-problem-too-big", { limit: MOST_KILOBYTES }));

/** As `readAdventure`, from a file's bytes. */
export function readAdventureFile(bytes: Uint8Array, by: string, game: Game): ReadAdventure {
  if (bytes.length > MOST_ADVENTURE_BYTES) return tooBig();
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refusal(problemMessage("adventure-problem-not-utf8"));
  }
  return readAdventure(text, by, game);
}

/** The adventure that a text describes, signed `by` its uploader, or else all that is wrong with it. */
export function readAdventure(text: string, by: string, { key, adventureFormat: format }: Game): ReadAdventure {
  if (!format) throw new RangeError(`The game ${key} has no adventures`);
  if (Buffer.byteLength(text) > MOST_ADVENTURE_BYTES) return tooBig();
  // UTF-16 with no byte order mark is also valid UTF-8, with a zero beside each letter.
  if (text.slice(0, 2).includes("\0")) return refusal(problemMessage("adventure-problem-not-utf8"));

  const problems = new Problems();
  const { sections, hasAllNames } = readSections(readLines(text, problems), problems);
  const adventure = isWithinLimits(sections, format, problems)
    ? adventureOf(sections, hasAllNames, new WordReader(by, format, problems), problems)
    : undefined;
  const found = problems.list();
  return adventure && found.length === 0 ? { adventure } : { problems: found };
}

function isWithinLimits(sections: Section[], { limits }: AdventureFormat, problems: Problems): boolean {
  const counted: [keyof typeof limits, (kind: SectionKind) => boolean][] = [
    ["characters", (kind) => kind === "character"],
    ["cast", isCast],
    ["scenes", (kind) => kind === "scene"],
    ["endings", (kind) => kind === "ending"],
  ];
  const excess = counted.flatMap(([what, counts]) => {
    const section = sections.filter(({ kind }) => counts(kind))[limits[what]];
    return section ? { what, line: section.name.line } : [];
  });
  for (const { what, line } of excess) problems.add(line, "adventure-problem-too-many", { what, limit: limits[what] });
  return excess.length === 0;
}

function adventureOf(
  sections: Section[],
  hasAllNames: boolean,
  words: WordReader,
  problems: Problems,
): Adventure | undefined {
  const all = (wanted: SectionKind) => sections.filter(({ kind }) => kind === wanted);
  const [top] = all("title");
  const scenes = all("scene");
  const endings = all("ending");
  const omens = all("omens").flatMap(({ bullets }) => bullets);
  if (!top) problems.add(1, "adventure-problem-no-title");
  if (hasAllNames) {
    if (scenes.length === 0) problems.add(1, "adventure-problem-no-scene");
    if (endings.length === 0) problems.add(1, "adventure-problem-no-ending");
    if (omens.length === 0 && !all("omens").some(({ hasUnreadLine }) => hasUnreadLine))
      problems.add(all("omens")[0]?.name.line ?? 1, "adventure-problem-no-omen");
  }

  const characters = all("character").map((section) => ({ line: section.name.line, entry: words.figure(section) }));
  const cast = sections.flatMap((section) => {
    const { kind } = section;
    if (!isCast(kind)) return [];
    const entry = {
      kind,
      ...words.figure(section),
      secrets: section.secrets.map((piece) => words.prose(piece)),
      acts: section.acts.map((piece) => words.prose(piece, { mayHaveTarget: true })),
      reacts: section.reacts.map((piece) => words.prose(piece, { mayHaveTarget: true })),
    };
    return { line: section.name.line, entry };
  });
  const outline = {
    characters: characters.map(({ line, entry }) => ({ line, text: entry.name.text })),
    cast: cast.map(({ line, entry }) => ({ line, text: entry.name.text })),
    scenes,
    omens,
    endings,
    hasAllNames,
    isWhole: hasAllNames && !sections.some(({ hasUnreadLine }) => hasUnreadLine),
  };
  const body = {
    questions: all("questions").flatMap(({ bullets }) => bullets.map((piece) => words.prose(piece))),
    characters: characters.map(({ entry }) => entry),
    cast: cast.map(({ entry }) => entry),
    ...readPaths(outline, words, problems),
    endings: endings.map((section) => ({ title: words.title(section.name), text: words.textOf(section) })),
  };
  return top && { title: words.title(top.name), premise: words.textOf(top), ...body };
}
