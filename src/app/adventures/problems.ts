import type { MessageArguments, MessageId } from "../../engine/message-ids.ts";
import { type BuiltIn, nearestName } from "../../engine/text.ts";

export interface AdventureProblem {
  /** Counted from 1. What concerns the whole file is on line 1. */
  line: number;
  message: BuiltIn;
}

/** A file with more is no adventure, and looking for them all would take long. */
const MOST_PROBLEMS = 100;
const LONGEST_QUOTE = 60;

type Id = Extract<MessageId, `adventure-problem-${string}`>;
type Arguments<One extends Id> = [MessageArguments[One]] extends [never]
  ? []
  : [args: Record<MessageArguments[One], string | number>];

function quoted(value: string | number): string | number {
  if (typeof value === "number" || value.length <= LONGEST_QUOTE) return value;
  return `${[...value].slice(0, LONGEST_QUOTE - 1).join("")}…`;
}

export function problemMessage<One extends Id>(id: One, ...[args]: Arguments<One>): BuiltIn {
  const entries = Object.entries<string | number>(args ?? {});
  return { id, args: Object.fromEntries(entries.map(([key, value]) => [key, quoted(value)])) };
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
    const nearest = nearestName(typed, known) ?? known.find((one) => hasSameLetters(one, typed));
    const guess: BuiltIn = { id: "adventure-problem-nearest", args: { problem, nearest: quoted(nearest ?? "") } };
    this.#found.push({ line, message: nearest ? guess : problem });
  }

  list(): AdventureProblem[] {
    const listed = this.#found.slice(0, MOST_PROBLEMS).sort((one, other) => one.line - other.line);
    const rest = this.#found[MOST_PROBLEMS];
    return rest ? [...listed, { line: rest.line, message: problemMessage("adventure-problem-more") }] : listed;
  }
}

/** Two swapped letters count as two slips, which is more than a short key is allowed. */
function hasSameLetters(one: string, other: string): boolean {
  const sorted = (word: string) => [...word.toLowerCase()].sort().join("");
  return one.length === other.length && sorted(one) === sorted(other);
}
