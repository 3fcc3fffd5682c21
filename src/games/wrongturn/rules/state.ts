import { z } from "zod";
import { typedSchema } from "../../typed.ts";

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 12;
export const DETAIL_LIMIT = 20;

export const RATINGS = ["family", "teen", "adult"] as const;
export const NUMBER_WRITERS = ["bot", "mayor"] as const;
export const ROLES = ["npc", "mayor", "adventurer"] as const;

export const seatSchema = z.string();
export const roleSchema = z.enum(ROLES);
export const setupSchema = z.object({ rating: z.enum(RATINGS), numbersBy: z.enum(NUMBER_WRITERS) });
export const playerSchema = z.object({ seat: seatSchema, role: roleSchema });

/** A village or a Need: one of ours, or a line from the server's own table. */
export const entrySchema = z.union([z.object({ name: z.string(), about: z.string() }), typedSchema]);

/** A word from the hat. It is a bare string only when it is one of our spares. */
export const wordSchema = z.union([typedSchema, z.string()]);

export const guessSchema = z.discriminatedUnion("verdict", [
  z.object({ verdict: z.literal("none") }),
  z.object({ verdict: z.enum(["right", "wrong", "close"]), said: typedSchema }),
]);
export const choiceSchema = z.enum(["accepted", "declined"]);

const needSchema = z.object({ moment: z.int(), entry: entrySchema });
const villageSchema = z.object({ moment: z.int(), entry: entrySchema, details: z.array(typedSchema) });

const cardSchema = z.object({
  /** Its last holder, who may have left. */
  seat: seatSchema,
  number: z.int(),
  /** Everyone who has held it. Nobody is on two cards. */
  seenBy: z.array(seatSchema),
});

const visitSchema = z.object({
  moment: z.int(),
  /** Whoever played the scene, even if their card has since passed on. */
  npc: seatSchema,
  need: entrySchema,
  detail: typedSchema.nullable(),
  word: wordSchema,
  mannerism: z.string(),
  offer: typedSchema.nullable(),
  guess: guessSchema.nullable(),
  choice: choiceSchema.nullable(),
});

/** One NPC's line in the reveal. */
const tallySchema = z.object({
  npc: seatSchema,
  card: z.int(),
  visit: z
    .object({
      need: entrySchema,
      detail: typedSchema.nullable(),
      offer: typedSchema.nullable(),
      word: wordSchema,
      guess: guessSchema,
      choice: choiceSchema,
    })
    .nullable(),
});

export const resultSchema = z.object({
  adventurer: seatSchema,
  village: entrySchema,
  tallies: z.array(tallySchema),
  total: z.int(),
});

const always = {
  setup: setupSchema,
  /** Those present, in the order they sat down. */
  players: z.array(playerSchema),
  /** The parts that people have left or handed over since Begin, for the cast list. */
  former: z.array(playerSchema),
};

/** The places as they were at the deal, each with its last holder. The turn to be Adventurer goes round these. */
const seating = z.array(playerSchema);

const lobbySchema = z.object({ ...always, phase: z.literal("lobby"), moment: z.int() });

const hatSchema = z.object({
  ...always,
  phase: z.literal("hat"),
  moment: z.int(),
  village: villageSchema,
  needs: z.array(needSchema),
  words: z.array(z.object({ seat: seatSchema, words: z.array(typedSchema) })),
  numbers: z.array(z.int()).nullable(),
  /** Changes whenever the Mayor's numbers are asked for again. */
  numbersMoment: z.int(),
});

const visitsSchema = z.object({
  ...always,
  phase: z.literal("visits"),
  /** That of the latest visit, or of the deal before there is one. */
  moment: z.int(),
  /** The seat's last holder, who may have left. */
  adventurer: seatSchema,
  seating,
  village: villageSchema,
  /** Those not yet used, with a spare at the end for each empty shop. */
  needs: z.array(needSchema),
  hat: z.array(typedSchema),
  cards: z.array(cardSchema),
  /** Only the last can be unfinished. */
  visits: z.array(visitSchema),
});

const revealedSchema = z.object({ ...always, phase: z.literal("revealed"), seating, result: resultSchema });

/** Ended early. The secrets are thrown away unseen. */
const stoppedSchema = z.object({ ...always, phase: z.literal("stopped"), seating });

export const stateSchema = z.discriminatedUnion("phase", [
  lobbySchema,
  hatSchema,
  visitsSchema,
  revealedSchema,
  stoppedSchema,
]);

export type Setup = z.infer<typeof setupSchema>;
export type Role = z.infer<typeof roleSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Word = z.infer<typeof wordSchema>;
export type Guess = z.infer<typeof guessSchema>;
export type Decision = z.infer<typeof choiceSchema>;
export type Need = z.infer<typeof needSchema>;
export type Village = z.infer<typeof villageSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Visit = z.infer<typeof visitSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Result = z.infer<typeof resultSchema>;

type Lobby = z.infer<typeof lobbySchema>;
export type Hat = z.infer<typeof hatSchema>;
export type Visits = z.infer<typeof visitsSchema>;
export type State = z.infer<typeof stateSchema>;
export type Unfinished = Lobby | Hat | Visits;
