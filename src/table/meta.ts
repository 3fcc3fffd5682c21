import { z } from "zod";
import { UNDO_BARRIERS } from "../engine/outcome.ts";
import { seatSchema as seat, typedSchema } from "../engine/schemas.ts";
import { PACES, PAUSE_REASONS, type Pace, type SeatId } from "../engine/world.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

/** How long people have to answer, in milliseconds. */
export const WINDOWS = {
  "10s": 10_000,
  "30s": 30_000,
  "1m": MINUTE,
  "5m": 5 * MINUTE,
  "1h": HOUR,
  "12h": 12 * HOUR,
  "24h": 24 * HOUR,
  off: null,
} as const;
export type WindowLength = keyof typeof WINDOWS;
export const WINDOW_LENGTHS = Object.keys(WINDOWS) as WindowLength[];
export const USUAL_WINDOW: Record<Pace, WindowLength> = { live: "30s", voice: "off", post: "12h" };

export const UNDO_LIMIT = 10;

const count = z.int().nonnegative();

/** All that a table knows about its game besides the state. Undo never rolls it back. */
export const metaSchema = z.object({
  host: seat,
  language: z.string().default("en"),
  /** The latest languages that it has had before, each with the step that ended it. */
  formerLanguages: z.array(z.object({ language: z.string(), until: count })).default([]),
  pace: z.enum(PACES),
  window: z.enum(WINDOW_LENGTHS),
  pause: z.object({ why: z.enum(PAUSE_REASONS), moment: count }).nullable(),
  /** The latest step and moment, and how many undos there have been. */
  step: count,
  moment: count,
  undos: count,
  /** It was started with Try it alone. */
  trial: z.boolean().optional(),
  /** When a person last did something. */
  activeAt: z.number(),
  undo: z.object({
    /** How many snapshots there are, and the slot of the newest. The slots are reused in turn. */
    depth: count,
    slot: count,
    /** Why undo cannot go back beyond the oldest. */
    floor: z.enum([...UNDO_BARRIERS, "limit", "start"]),
    /** The last step that changed the state. An Undo button from before it is late. */
    lastChange: count,
  }),
  /** `since` is the step that started it. */
  clocks: z.array(z.object({ key: z.string(), since: count, due: z.number() })),
  reminders: z.array(z.object({ seat, sent: count, due: z.number() })),
  /** When the table makes each of the rules' planned moves. It is as secret as they are. */
  planned: z.array(z.object({ seat, key: z.string(), due: z.number() })).default([]),
  invitations: z.array(z.object({ moment: count, by: seat, from: seat, to: seat })),
  /** A player who becomes host unless the host objects in time. */
  claim: z.object({ moment: count, seat, due: z.number() }).nullable(),
  /** Each seat's last press that made a step, so that it cannot make another. */
  presses: z.record(seat, z.string()),
  /** Seats that have been told once that their DMs are closed. */
  unreachable: z.array(seat),
  epilogueLines: count,
  chapter: count.default(1),
  /** By the number of the chapter, and under 0 the story's. */
  titles: z.record(z.string(), typedSchema).default({}),
  /** Apart from `pause`, since an X-card can be played meanwhile. */
  adjourned: z.boolean().default(false),
  /** When the computer players next look at the game. */
  computersAt: z.number().nullable().default(null),
  /** They have nothing to answer, and `computersAt` is when they may start something. */
  computersHolding: z.boolean().default(false),
  /** Someone who plays alone makes the next move, since the computer players started the last thing. */
  personsTurn: z.boolean().default(false),
  /** When each seat last made a step. */
  movedAt: z.record(seat, z.number()).default({}),
  /** The lessons that each seat has had. */
  learnt: z.record(seat, z.array(z.string())).default({}),
  /** Whether a recap reads the channel's chat, and from when. It never does unless the lobby has said so. */
  chat: z.union([z.enum(["unannounced", "off"]), z.object({ since: z.number() })]).default("unannounced"),
  /** The latest times during which each seat was a player. */
  seated: z.record(seat, z.array(z.object({ from: z.number(), to: z.number().nullable() }))).default({}),
  /** The latest times at which a part passed from one seat to another, oldest first. */
  handOvers: z.array(z.object({ from: seat, to: seat, at: z.number() })).default([]),
  /** The last outage that these deadlines allow for. */
  outage: count.default(0),
});
export type Meta = z.infer<typeof metaSchema>;

const sharedLessons = z.object({ lessons: z.object({ done: z.array(z.string()) }) });

/** Earlier releases kept one list of lessons for the whole table. Everyone who had moved by then has had those. */
export function readMeta(stored: unknown): Meta {
  const meta = metaSchema.parse(stored);
  const done = sharedLessons.safeParse(stored).data?.lessons.done;
  if (!done) return meta;
  return { ...meta, learnt: Object.fromEntries(Object.keys(meta.movedAt).map((one) => [one, done])) };
}

export function firstMeta(
  settings: Pick<Meta, "language" | "pace" | "window" | "chat" | "outage" | "trial"> & { host: SeatId },
): Meta {
  return {
    ...settings,
    formerLanguages: [],
    pause: null,
    step: 0,
    moment: 0,
    undos: 0,
    activeAt: 0,
    undo: { depth: 0, slot: 0, floor: "start", lastChange: 0 },
    clocks: [],
    reminders: [],
    planned: [],
    invitations: [],
    claim: null,
    presses: {},
    unreachable: [],
    epilogueLines: 0,
    chapter: 1,
    titles: {},
    adjourned: false,
    computersAt: null,
    computersHolding: false,
    personsTurn: false,
    movedAt: {},
    seated: {},
    handOvers: [],
    learnt: {},
  };
}

/** So that a message which is drawn again reads as it did. */
export function languageAt({ language, formerLanguages }: Meta, step: number): string {
  return formerLanguages.find(({ until }) => step < until)?.language ?? language;
}
