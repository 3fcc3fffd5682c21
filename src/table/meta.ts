import { z } from "zod";
import { SEALS } from "../engine/outcome.ts";
import { PACES, type Pace, type SeatId } from "../engine/world.ts";

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;

export const WINDOWS = {
  "10s": { ms: 10 * SECOND, words: "10 seconds" },
  "30s": { ms: 30 * SECOND, words: "30 seconds" },
  "1m": { ms: MINUTE, words: "1 minute" },
  "5m": { ms: 5 * MINUTE, words: "5 minutes" },
  "1h": { ms: HOUR, words: "1 hour" },
  "12h": { ms: 12 * HOUR, words: "12 hours" },
  "24h": { ms: 24 * HOUR, words: "24 hours" },
  off: { ms: null, words: "no clock" },
} as const;
export type WindowLength = keyof typeof WINDOWS;
export const WINDOW_LENGTHS = Object.keys(WINDOWS) as WindowLength[];
export const USUAL_WINDOW: Record<Pace, WindowLength> = { live: "30s", voice: "off", post: "12h" };

export const UNDO_LIMIT = 10;

const count = z.int().nonnegative();

/** All that a table knows about its game besides the state. Undo never rolls it back. */
export const metaSchema = z.object({
  format: z.literal(1),
  host: z.string(),
  pace: z.enum(PACES),
  window: z.enum(WINDOW_LENGTHS),
  pause: z.object({ why: z.enum(["asked", "xcard", "deserted"]), moment: count }).nullable(),
  step: count,
  moment: count,
  epoch: count,
  /** When a person last did something. */
  activeAt: z.number(),
  undo: z.object({
    /** How many snapshots there are, and the ring slot of the newest. */
    depth: count,
    slot: count,
    /** What lies below the oldest. */
    floor: z.enum([...SEALS, "limit", "start"]),
    /** The last step that changed the state. An Undo button from before it is late. */
    lastChange: count,
  }),
  clocks: z.array(z.object({ key: z.string(), since: count, due: z.number() })),
  reminders: z.array(z.object({ seat: z.string(), sent: count, due: z.number() })),
  offers: z.array(z.object({ moment: count, by: z.string(), from: z.string(), to: z.string() })),
  claim: z.object({ moment: count, seat: z.string(), due: z.number() }).nullable(),
  /** Each seat's last press that made a move, to catch a double click. */
  presses: z.record(z.string(), z.string()),
  /** Seats that have been told once that their DMs are closed. */
  unreachable: z.array(z.string()),
  epilogueLines: count,
  storyLines: count.default(0),
  /** The last outage that these deadlines allow for. */
  outage: count.default(0),
});
export type Meta = z.infer<typeof metaSchema>;

export function firstMeta(host: SeatId, pace: Pace, window: WindowLength, now: number, outage: number): Meta {
  return {
    format: 1,
    host,
    pace,
    window,
    pause: null,
    step: 0,
    moment: 0,
    epoch: 0,
    activeAt: now,
    undo: { depth: 0, slot: 0, floor: "start", lastChange: 0 },
    clocks: [],
    reminders: [],
    offers: [],
    claim: null,
    presses: {},
    unreachable: [],
    epilogueLines: 0,
    storyLines: 0,
    outage,
  };
}
