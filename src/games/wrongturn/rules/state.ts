import { z } from "zod";
import { faceSchema } from "../../../engine/faces.ts";
import { seatSchema, textSchema, typedSchema } from "../../../engine/schemas.ts";
import { audienceSchema, callsSchema, emptyAudience, honourSchema, leadSchema } from "./audience-state.ts";
import { MANNERISMS, NEEDS, TELLINGS, VILLAGES } from "./content.ts";
import { retiredPitchSchema, retiredWordSchema } from "./retired.ts";
import { WRITTEN_SHOPS } from "./written-shops.ts";

export const MIN_PLAYERS = 3;
export const MAX_PLAYERS = 12;
export const DETAIL_LIMIT = 20;

export const RATINGS = ["family", "teen", "adult"] as const;
export const NUMBER_WRITERS = ["bot", "mayor"] as const;
export const ROLES = ["npc", "mayor", "adventurer"] as const;

export const roleSchema = z.enum(ROLES);
export const setupSchema = z.object({ rating: z.enum(RATINGS), numbersBy: z.enum(NUMBER_WRITERS) });
export const playerSchema = z.object({ seat: seatSchema, role: roleSchema });

/** A village or a Need: one of ours, or a line from the server's own list. */
export const entrySchema = z.union([
  z.object({ id: z.enum([...VILLAGES, ...NEEDS].map(({ id }) => id)) }),
  typedSchema,
]);

/** A person's word, or one of ours. */
export const wordSchema = z.union([
  typedSchema,
  z.object({ id: z.enum(WRITTEN_SHOPS.map(({ id }) => id)) }),
  retiredWordSchema,
]);
export const mannerismSchema = z.enum(MANNERISMS);

/** A computer player's shop, as everyone has seen it. `turn` chooses its opening line, and `clues` counts those given. */
export const shownShopSchema = z.object({ code: z.string(), turn: z.int(), clues: z.int() });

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
  mannerism: mannerismSchema,
  /** The first word that was drawn has gone back in the hat. */
  redrawn: z.boolean(),
  shop: shownShopSchema.optional(),
  pitch: retiredPitchSchema.nullish(),
  offer: textSchema.nullable(),
  guess: guessSchema.nullable(),
  choice: choiceSchema.nullable(),
});

/** One NPC's line in the reveal. */
const tallySchema = z.object({
  npc: seatSchema,
  face: faceSchema,
  card: z.int(),
  calls: callsSchema.optional(),
  visit: z
    .object({
      need: entrySchema,
      detail: typedSchema.nullable(),
      offer: textSchema.nullable(),
      word: wordSchema,
      guess: guessSchema,
      choice: choiceSchema,
    })
    .nullable(),
});

/** The cards that have been turned up so far. */
export const revealSchema = z.object({
  adventurer: seatSchema,
  village: entrySchema,
  tallies: z.array(tallySchema),
  /** Numbers the remark on the first card, so that the next game goes on with others. */
  firstRemark: z.int(),
});

const tellingSchema = z.literal(TELLINGS);
export const resultSchema = revealSchema.extend({
  total: z.int(),
  telling: tellingSchema,
  sharpest: leadSchema.optional(),
});

/** The places as they were at the deal, each with its last holder. The turn to be Adventurer goes round these. */
const seating = z.array(playerSchema);

const hatSchema = z.object({
  name: z.literal("hat"),
  moment: z.int(),
  village: villageSchema,
  needs: z.array(needSchema),
  words: z.array(z.object({ seat: seatSchema, words: z.array(wordSchema) })),
  numbers: z.array(z.int()).nullable(),
  /** Changes whenever the Mayor's numbers are asked for again. */
  numbersMoment: z.int(),
});

const visitsSchema = z.object({
  name: z.literal("visits"),
  /** That of the deal, and then of each visit and each card turned. */
  moment: z.int(),
  /** The last person to be the Adventurer, who may have left. */
  adventurer: seatSchema,
  seating,
  village: villageSchema,
  /** Those not yet used, with a spare at the end for each unvisited NPC who has left. */
  needs: z.array(needSchema),
  hat: z.array(wordSchema),
  cards: z.array(cardSchema),
  /** Only the last can be unfinished. */
  visits: z.array(visitSchema),
  /** How many cards are face up. Once one is, the visits can no longer change. */
  turned: z.int(),
});

const standingSchema = z.object({
  seat: seatSchema,
  /** Their results as Adventurer, oldest first. */
  totals: z.array(z.int()),
  /** How many of their offers were accepted, and the sum of those cards. */
  sales: z.int(),
  worth: z.int(),
});

export const stateSchema = z.object({
  setup: setupSchema,
  /** Those present, in the order they sat down. */
  players: z.array(playerSchema),
  /** The parts that people have left or handed over since Begin, for the cast list. */
  former: z.array(playerSchema),
  faces: z.record(seatSchema, faceSchema),
  /** The names that NPCs have given their characters, for a proxy bot to post under. */
  shopkeepers: z.record(seatSchema, typedSchema),
  /** What these players have already been shown. Play again carries it over. */
  seen: z.object({
    villages: z.array(entrySchema),
    needs: z.array(entrySchema),
    tellings: z.partialRecord(z.enum(["success", "failure", "zero"]), z.array(tellingSchema)),
    /** The shops whose words have been drawn, oldest first. The last may be a secret. */
    shops: z.array(z.string()).default([]),
    /** How many pitches computer players have made, so that their opening lines come in turn. */
    pitches: z.int().default(0),
  }),
  /** The games that led to this one by Play again. */
  evening: z.object({ games: z.int(), standings: z.array(standingSchema), honours: z.array(honourSchema).optional() }),
  audience: audienceSchema.default(emptyAudience),
  /** Onlookers may not bet or vote. Play again carries it over. */
  audienceClosed: z.boolean().default(false),
  phase: z.discriminatedUnion("name", [
    // A game that falls back to its lobby keeps the village's details for the next Begin.
    z.object({ name: z.literal("lobby"), moment: z.int(), details: z.array(typedSchema) }),
    hatSchema,
    visitsSchema,
    // A game that was ended early has no result, and its secrets are thrown away unseen.
    z.object({ name: z.literal("over"), seating, result: resultSchema.nullable() }),
  ]),
});

export type Setup = z.infer<typeof setupSchema>;
export type Role = z.infer<typeof roleSchema>;
export type Player = z.infer<typeof playerSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Word = z.infer<typeof wordSchema>;
export type ShownShop = z.infer<typeof shownShopSchema>;
export type Standing = z.infer<typeof standingSchema>;
export type Guess = z.infer<typeof guessSchema>;
export type Decision = z.infer<typeof choiceSchema>;
export type Need = z.infer<typeof needSchema>;
export type Village = z.infer<typeof villageSchema>;
export type Card = z.infer<typeof cardSchema>;
export type Visit = z.infer<typeof visitSchema>;
export type Tally = z.infer<typeof tallySchema>;
export type Reveal = z.infer<typeof revealSchema>;
export type Result = z.infer<typeof resultSchema>;
export type Hat = z.infer<typeof hatSchema>;
export type Visits = z.infer<typeof visitsSchema>;
export type State = z.infer<typeof stateSchema>;
