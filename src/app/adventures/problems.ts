import { distance } from "fastest-levenshtein";
import type { MessageArguments, MessageId } from "../../engine/message-ids.ts";
import { type BuiltIn, nearestName } from "../../engine/text.ts";

export interface AdventureProblem {
  /** Counted from 1. What concerns the whole file is on line 1. */
  line: number;
  message: BuiltIn;
}

/** A file with more is no adventure, and looking for them all would take long. */
const MOST_PROBLEMS = 100;
const LONGEST_QUOTE = 80;

type Id = Extract<MessageId, `adventure-problem-${string}`>;
type Arguments<One extends Id> = [MessageArguments[One]] extends [never]
  ? []
  : [args: Record<MessageArguments[One], string | number>];

function clipped(text: string): string {
  const start = [...text.slice(0, 2 * LONGEST_QUOTE + 1)];
  return start.length > LONGEST_QUOTE ? `${start.slice(0, LONGEST_QUOTE - 1).join("")}…` : text;
}

export function problemMessage<One extends Id>(id: One, ...[args]: Arguments<One>): BuiltIn {
  const entries = Object.entries<string | number>(args ?? {});
  const shown = entries.map(([key, value]) => [key, typeof value === "string" ? clipped(value) : value]);
  return { id, args: Object.fromEntries(shown) };
}

/** The problem with its line number in front, for `t.of` or `t.plainOf`. */
export function problemText({ line, message }: AdventureProblem): BuiltIn {
  return { id: "adventure-problem-at", args: { line: String(line), problem: message } };
}

/** Collects what is wrong with one file. */
export class Problems {
  readonly #found: AdventureProblem[] = [];

  get isFull(): boolean {
    return this.#found.length > MOST_PROBLEMS;
  }

  add<One extends Id>(line: number, id: One, ...args: Arguments<One>): undefined {
    if (!this.isFull) this.#found.push({ line, message: problemMessage(id, ...args) });
  }

  /** Names the nearest of `known` too, if one is near. */
  addMisspelt(line: number, problem: BuiltIn, typed: string, known: readonly string[]): undefined {
    if (this.isFull) return;
    const nearest = oneSlipFrom(typed, known) ?? nearestName(clipped(typed), known.map(clipped));
    this.#found.push({
      line,
      message: nearest ? { id: "adventure-problem-nearest", args: { problem, nearest } } : problem,
    });
  }

  list(): AdventureProblem[] {
    const listed = this.#found.slice(0, MOST_PROBLEMS).sort((one, other) => one.line - other.line);
    const rest = this.#found[MOST_PROBLEMS];
    return rest ? [...listed, { line: rest.line, message: problemMessage("adventure-problem-more") }] : listed;
  }
}

/** The word that was typed but for one letter, or with its letters in another order, as in "gaol". */
export function oneSlipFrom(typed: string, words: readonly string[]): string | undefined {
  if (typed.length > LONGEST_QUOTE) return undefined;
  const wanted = typed.toLowerCase();
  const sorted = (word: string) => [...word].sort().join("");
  return words.find((one) => {
    const word = one.toLowerCase();
    if (word.length === wanted.length && sorted(word) === sorted(wanted)) return true;
    return Math.abs(word.length - wanted.length) <= 1 && distance(word, wanted) <= 1;
  });
}
