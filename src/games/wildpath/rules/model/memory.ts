import { z } from "zod";
import { seatSchema } from "../../../../engine/schemas.ts";
import { isAuthored, type Text } from "../../../../engine/text.ts";
import type { SeatId } from "../../../../engine/world.ts";

// A computer player keeps nothing between moves, so the state remembers for it. All of this happened in public.

const MOST_LINES = 200;
const MOST_SEATS = 24;
/** The messages whose arguments are ready-made lines. */
const CARRIERS = ["wildpath-line", "wildpath-line.two", "wildpath-narrated-idea"];

export const memorySchema = z.object({
  /** The keys of the latest ready-made lines, oldest first. */
  heard: z.array(z.string()),
  /** How many of each seat's actions have succeeded since one was last stopped. */
  runs: z.array(z.object({ seat: seatSchema, length: z.number() })),
  /** Whom NPCs have attacked, the latest last. */
  attacked: z.array(seatSchema),
});

export type Memory = z.infer<typeof memorySchema>;
type Remembering = { memory?: Memory };

export function memoryOf({ memory }: Remembering): Memory {
  return memory ?? { heard: [], runs: [], attacked: [] };
}

/** An adventure's line has no id, and a copy of its words would be as long as the line. */
export function lineKey(line: Text): string {
  if (!isAuthored(line)) return line.id;
  return String([...line.text].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 2 ** 31, 0));
}

export function noteHeard(state: Remembering, lines: Text[]): void {
  if (lines.length === 0) return;
  const memory = memoryOf(state);
  const keys = lines.map(lineKey);
  state.memory = {
    ...memory,
    heard: [...memory.heard.filter((key) => !keys.includes(key)), ...keys].slice(-MOST_LINES),
  };
}

/** Notes the computer players' lines in these events, and the ideas that were read out. */
export function noteLines(state: Remembering, events: readonly { type: string; text?: Text | null }[]): void {
  const lines = events.flatMap(({ text }) =>
    text && !isAuthored(text) && CARRIERS.includes(text.id) ? Object.values(text.args ?? {}) : [],
  );
  noteHeard(
    state,
    lines.flatMap((line) => (typeof line === "object" && !isAuthored(line) ? line : [])),
  );
}

/** Someone who has never been stopped starts at 1, since their first action follows no stop. */
export function runOf({ runs }: Memory, seat: SeatId): number {
  return runs.find((run) => run.seat === seat)?.length ?? 1;
}

export function noteOutcome(state: Remembering, seat: SeatId, outcome: "succeeded" | "stopped"): void {
  const memory = memoryOf(state);
  const length = outcome === "stopped" ? 0 : runOf(memory, seat) + 1;
  const runs = [...memory.runs.filter((run) => run.seat !== seat), { seat, length }];
  state.memory = { ...memory, runs: runs.slice(-MOST_SEATS) };
}

export function noteAttack(state: Remembering, seat: SeatId): void {
  const memory = memoryOf(state);
  state.memory = { ...memory, attacked: [...memory.attacked.filter((one) => one !== seat), seat].slice(-MOST_SEATS) };
}

/** The next game at a table goes on from the lines that the last one heard. */
export function keepHeard(state: Remembering, finished: Remembering): void {
  if (finished.memory) state.memory = { ...memoryOf({}), heard: finished.memory.heard };
}
