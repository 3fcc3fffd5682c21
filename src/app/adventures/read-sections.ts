// The second step of reading an adventure: its lines, sorted under their headings.
import { cleanLine } from "../../engine/text.ts";
import { oneSlipFrom, type Problems, problemMessage } from "./problems.ts";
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

const CAST_KEYS: [Key, Key] = ["acts", "reacts"];
const KEYS_OF: Partial<Record<SectionKind, [Key, Key]>> = {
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

function firstWord(text: string): string {
  return withoutEmphasis(text).split(/[\s:：]/)[0] ?? "";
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
  const word = firstWord(text);
  const known = HEADINGS.find((one) => one.toLowerCase() === word.toLowerCase());
  if (known) {
    const right = among(LISTS, word) ? `## ${known}` : `## ${known}: …`;
    problems.add(number, "adventure-problem-heading-form", { heading, right });
  } else problems.addMisspelt(number, problemMessage("adventure-problem-heading", { heading }), word, HEADINGS);
}

/** A bullet or a secret goes on in the next line if that is indented, or finishes its sentence. A name is too short to. */
function isWrapped(line: Line, above: Piece, section: Section): boolean {
  if (!line.isAttached) return false;
  if (line.isIndented || above === section.text) return true;
  const isName = above === section.goal.at(-1) || above === section.with.at(-1);
  return !isName && line.isMidSentence;
}

/** Files the line, and gives the piece that it is now part of, or nothing if it has a problem. */
function file(section: Section, line: Line, above: Piece | undefined, problems: Problems): Piece | undefined {
  const { number, kind, text } = line;
  const add = (pieces: Piece[], words = text) => pieces[pieces.push({ line: number, text: words }) - 1];
  if (kind === "quote")
    return isCast(section.kind) ? add(section.secrets) : problems.add(number, "adventure-problem-stray-secret");

  const { label = "", rest = "" } = labelled(text) ?? {};
  const key = among(KEYS, label);
  const keys = KEYS_OF[section.kind];
  if (key && keys?.includes(key)) return add(section[key], rest);
  if (key && CAST_KEYS.includes(key)) return problems.add(number, "adventure-problem-cast-key", { key });
  if (key) return problems.add(number, "adventure-problem-scene-key", { key });
  if (keys && (kind === "bullet" || oneSlipFrom(label, keys))) {
    const problem = problemMessage("adventure-problem-key", { first: keys[0], second: keys[1] });
    return problems.addMisspelt(number, problem, label || firstWord(text), keys);
  }
  if (kind === "bullet")
    return isList(section.kind) ? add(section.bullets) : problems.add(number, "adventure-problem-stray-bullet");

  if (above && isWrapped(line, above, section)) {
    above.text += ` ${text}`;
    return above;
  }
  if (isList(section.kind)) return problems.add(number, "adventure-problem-no-bullet");
  // It may be the rest of a secret, which must not be told as the figure enters.
  if (section.secrets.length + section.acts.length + section.reacts.length > 0)
    return problems.add(number, "adventure-problem-late-text");
  section.text = section.text.text
    ? { line: section.text.line, text: `${section.text.text}\n\n${text}` }
    : { line: number, text };
  return section.text;
}

/** One with no `##` counts if it is a known heading, or nearly one. */
function isHeading({ kind, text }: Line): boolean {
  if (kind !== "text") return kind === "title" || kind === "heading";
  return oneSlipFrom(labelled(text)?.label ?? "", NAMED) !== undefined;
}

/** The first line may be a title in any style of heading, or just in bold. */
function isTitle({ kind, text }: Line, isFirst: boolean): boolean {
  if (kind === "title") return true;
  return isFirst && !labelled(text) && (kind === "heading" || (kind === "text" && /^\*\*[^*]+\*\*$/.test(text)));
}

/** `hasAllNames` is false if a heading was not understood, so that what seems to be missing may be under it. */
export function readSections(lines: Line[], problems: Problems): { sections: Section[]; hasAllNames: boolean } {
  const sections: Section[] = [];
  let hasAllNames = true;
  let hasTitle = false;
  let current: Section | undefined;
  let above: Piece | undefined;
  for (const [at, line] of lines.entries()) {
    if (problems.isFull) break;
    const opened: Section | undefined =
      sectionAt(line) ??
      (!hasTitle && isTitle(line, at === 0) ? newSection("title", line.number, withoutEmphasis(line.text)) : undefined);
    if (opened || isHeading(line)) {
      [current, above] = [opened, undefined];
      hasTitle ||= opened?.kind === "title";
      if (opened) sections.push(opened);
      else {
        reportHeading(line, problems);
        hasAllNames = false;
      }
    } else if (current) {
      above = file(current, line, above, problems);
      current.hasUnreadLine ||= !above;
    } else if (at === 0) problems.add(line.number, "adventure-problem-before-title");
  }
  return { sections, hasAllNames };
}
