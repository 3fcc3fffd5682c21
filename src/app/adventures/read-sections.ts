// The second step of reading an adventure: its lines, sorted under their headings.
import { cleanLine } from "../../engine/text.ts";
import { type Problems, problemMessage } from "./problems.ts";
import type { Line } from "./read-lines.ts";

const LISTS = ["Questions", "Omens"] as const;
const NAMED = ["Character", "NPC", "Challenge", "Prop", "Scene", "Ending"] as const;
const HEADINGS = [...LISTS, ...NAMED];
const KEYS = ["with", "goal", "acts", "reacts"] as const;

export type SectionKind = Lowercase<(typeof HEADINGS)[number]> | "title";
type Key = (typeof KEYS)[number];

/** Some of the file's text, and the line on which it begins. */
export interface Piece {
  line: number;
  text: string;
}

export interface Section extends Record<Key, Piece[]> {
  kind: SectionKind;
  name: Piece;
  text: Piece;
  secrets: Piece[];
  /** The questions or the omens. */
  bullets: Piece[];
  /** Whether a line under it was not understood. */
  hasUnreadLine: boolean;
}

const CAST_KEYS: Key[] = ["acts", "reacts"];
const KEYS_OF: Partial<Record<SectionKind, Key[]>> = {
  scene: ["with", "goal"],
  npc: CAST_KEYS,
  challenge: CAST_KEYS,
  prop: CAST_KEYS,
};

export function isCast(kind: SectionKind): kind is "npc" | "challenge" | "prop" {
  return kind === "npc" || kind === "challenge" || kind === "prop";
}

const isList = (kind: SectionKind) => kind === "questions" || kind === "omens";

/** A name is shown letter for letter, so it loses the marks for bold and italics. */
export function withoutEmphasis(text: string): string {
  return cleanLine(text.replace(/\*(?!\ufe0f?\u20e3)|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu, ""));
}

// A word and a colon, perhaps in bold, and perhaps after a dash that is no bullet to Markdown.
const LABEL = /^[-–—]?\s?([*_]{0,3})(\p{L}+)\s?(?:\1\s?[:：]|[:：]\1|[:：])\s*/u;

function labelled(text: string): { label: string; rest: string } | undefined {
  const found = LABEL.exec(text);
  return found?.[2] ? { label: found[2], rest: text.slice(found[0].length) } : undefined;
}

function among<Word extends string>(words: readonly Word[], typed = ""): Lowercase<Word> | undefined {
  const wanted = typed.toLowerCase();
  return words.some((word) => word.toLowerCase() === wanted) ? (wanted as Lowercase<Word>) : undefined;
}

function newSection(kind: SectionKind, line: number, name: string): Section {
  const pieces = { secrets: [], bullets: [], with: [], goal: [], acts: [], reacts: [] };
  return { kind, name: { line, text: name }, text: { line, text: "" }, hasUnreadLine: false, ...pieces };
}

/** The section that a line opens, with or without its `##`. */
function sectionAt({ number, kind, text }: Line): Section | undefined {
  if (kind === "bullet" || kind === "quote") return undefined;
  const list = among(LISTS, /^[*_]*(\p{L}+)[*_:\s]*$/u.exec(text)?.[1]);
  if (list) return newSection(list, number, "");
  const { label, rest = "" } = labelled(text) ?? {};
  const named = among(NAMED, label);
  return named && newSection(named, number, withoutEmphasis(rest));
}

function reportHeading({ number, text }: Line, problems: Problems): void {
  const heading = withoutEmphasis(text);
  const [word = ""] = heading.split(/[\s:：]/);
  const known = HEADINGS.find((one) => one.toLowerCase() === word.toLowerCase());
  if (known) {
    const right = among(LISTS, word) ? `## ${known}` : `## ${known}: …`;
    problems.add(number, "adventure-problem-heading-form", { heading, right });
  } else problems.addMisspelt(number, problemMessage("adventure-problem-heading", { heading }), word, HEADINGS);
}

/** Files the line, and gives the piece that a wrapped line under it would go on with. */
function file(section: Section, line: Line, above: Piece | undefined, problems: Problems): Piece | undefined {
  const { number, kind, text } = line;
  const add = (pieces: Piece[], words = text) => pieces[pieces.push({ line: number, text: words }) - 1];
  if (kind === "quote")
    return isCast(section.kind) ? add(section.secrets) : problems.add(number, "adventure-problem-stray-secret");

  const { label, rest = "" } = labelled(text) ?? {};
  const key = among(KEYS, label);
  const keys = KEYS_OF[section.kind] ?? [];
  if (key && keys.includes(key)) return add(section[key], rest);
  if (key && CAST_KEYS.includes(key)) return problems.add(number, "adventure-problem-cast-key", { key });
  if (key) return problems.add(number, "adventure-problem-scene-key", { key });

  if (kind === "bullet") {
    if (isList(section.kind)) return add(section.bullets);
    const [first, second] = keys;
    if (!first || !second) return problems.add(number, "adventure-problem-stray-bullet");
    const [word = ""] = withoutEmphasis(text).split(/[\s:：]/);
    const problem = problemMessage("adventure-problem-key", { first, second });
    return problems.addMisspelt(
      number,
      problem,
      word,
      keys.map((one) => `${one}:`),
    );
  }

  // A name is short, so what is under one is the scene's text unless it is indented.
  const isUnderName = above === section.goal.at(-1) || above === section.with.at(-1);
  if (above && line.isAttached && (line.isIndented || !isUnderName)) {
    above.text += ` ${text}`;
    return above;
  }
  if (isList(section.kind)) return problems.add(number, "adventure-problem-no-bullet");
  // It may be the rest of a secret, which must not be told as the figure enters.
  if (section.secrets.length > 0) return problems.add(number, "adventure-problem-text-after-secret");
  section.text = section.text.text
    ? { line: section.text.line, text: `${section.text.text}\n\n${text}` }
    : { line: number, text };
  return section.text;
}

/** `isWhole` is false if a heading was not understood, so that what seems to be missing may be under it. */
export function readSections(lines: Line[], problems: Problems): { sections: Section[]; isWhole: boolean } {
  const sections: Section[] = [];
  let isWhole = true;
  let hasTitle = false;
  let current: Section | undefined;
  let above: Piece | undefined;
  for (const [at, line] of lines.entries()) {
    if (problems.isFull) break;
    const isHeading = line.kind === "title" || line.kind === "heading";
    const isTitle: boolean = !hasTitle && (line.kind === "title" || (isHeading && at === 0 && !labelled(line.text)));
    const opened: Section | undefined =
      sectionAt(line) ?? (isTitle ? newSection("title", line.number, withoutEmphasis(line.text)) : undefined);
    if (opened || isHeading) {
      [current, above] = [opened, undefined];
      hasTitle ||= opened?.kind === "title";
      if (opened) sections.push(opened);
      else {
        reportHeading(line, problems);
        isWhole = false;
      }
    } else if (current) {
      above = file(current, line, above, problems);
      current.hasUnreadLine ||= !above;
    } else if (at === 0) problems.add(line.number, "adventure-problem-before-title");
  }
  return { sections, isWhole };
}
