import { z } from "zod";
import { faceSchema } from "../../../engine/faces.ts";
import { kind, seatSchema as seat, typedSchema } from "../../../engine/schemas.ts";
import { betSchema, shownGuessesSchema } from "./audience-state.ts";
import { retiredPitchSchema, retiredSellerSchema } from "./retired.ts";
import { CLUES } from "./shops.ts";
import {
  choiceSchema,
  entrySchema,
  guessSchema,
  mannerismSchema,
  playerSchema,
  resultSchema,
  revealSchema,
  roleSchema,
  setupSchema,
  shownShopSchema,
  wordSchema,
} from "./state.ts";

/** The Need that goes on the shopping list, or comes off it, along with an NPC. */
const need = entrySchema.nullable();

export const eventSchema = z.discriminatedUnion("type", [
  kind("opened", { host: seat, setup: setupSchema, nextAdventurer: seat.nullable(), sameAdventurer: z.boolean() }),
  kind("seated", { seat, role: roleSchema, need }),
  kind("portrayed", { seat, face: faceSchema }),
  kind("begun", { players: z.array(playerSchema), village: entrySchema, needs: z.array(entrySchema) }),
  kind("village-rolled", { mayor: seat, village: entrySchema }),
  kind("detail-added", { detail: typedSchema }),
  kind("need-changed", { adventurer: seat, from: entrySchema, to: entrySchema }),
  kind("words-in", { seat }),
  kind("numbers-in", { seat }),
  kind("numbers-dropped", { cause: z.enum(["card-count", "new-mayor"]), cards: z.int() }),
  kind("shopkeeper-named", { seat, name: typedSchema.nullable() }),
  kind("dealt", {}),
  kind("visit-began", {
    ordinal: z.int(),
    adventurer: seat,
    face: faceSchema,
    npc: seat,
    need: entrySchema,
    detail: typedSchema.nullable(),
  }),
  kind("redrawn", { npc: seat }),
  /** With `newWord`, the computer took over a word that it has no shop for, and drew another. */
  kind("shop-shown", { npc: seat, face: faceSchema, need: entrySchema, shop: shownShopSchema, newWord: z.boolean() }),
  kind("clue-given", { code: z.string(), clue: z.literal(CLUES) }),
  /** `earlierNeed` is what the offer answers, if the Adventurer has since gone on to another shop. */
  kind("offered", {
    npc: seat,
    face: faceSchema,
    offer: typedSchema,
    earlierNeed: entrySchema.nullable(),
    /** The id of the chat message that it was taken from. */
    chatLine: z.string().optional(),
  }),
  kind("guessed", { adventurer: seat, npc: seat, guess: guessSchema, word: wordSchema }),
  kind("ruled-close", { npc: seat, said: typedSchema, word: wordSchema }),
  kind("chose", { adventurer: seat, npc: seat, choice: choiceSchema }),

  kind("visit-cut-short", { npc: seat, unguessed: wordSchema.nullable(), undecided: z.boolean() }),
  kind("card-turned", { reveal: revealSchema }),
  /** The first `turnedBefore` cards have been told already. */
  kind("revealed", { result: resultSchema, turnedBefore: z.int() }),
  kind("left", { seat, role: roleSchema, need }),
  kind("handed-over", { from: seat, to: seat, role: roleSchema, need }),
  kind("mayor-appointed", { seat }),
  kind("back-to-lobby", { lacking: z.enum(["players", "adventurer"]) }),
  kind("stopped", {}),
  kind("went-to-watch", { seat }),
  kind("guesses-shown", { guesses: shownGuessesSchema }),
  /** A vote has changed who leads. */
  kind("best-pitch", { sellers: z.array(seat) }),
  kind("audience-set", { open: z.boolean() }),
  // Only games that were stored by release 0.2.0 have these two.
  kind("pitched", { npc: seat, face: faceSchema, need: entrySchema, pitch: retiredPitchSchema }),
  kind("parted", { npc: seat, face: faceSchema, seller: retiredSellerSchema, choice: choiceSchema }),
]);

export const secretSchema = z.discriminatedUnion("type", [
  kind("card", { number: z.int() }),
  kind("scene", {
    number: z.int(),
    word: wordSchema,
    need: entrySchema,
    mannerism: mannerismSchema,
    mayRedraw: z.boolean(),
  }),
  kind("words", { words: z.array(wordSchema) }),
  kind("numbers", { numbers: z.array(z.int()) }),
  kind("bet", betSchema.shape),
  kind("voted", { npc: seat }),
  kind("already-seated", { role: roleSchema }),
  kind("already-chosen", { choice: choiceSchema }),
]);

export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Secret = z.infer<typeof secretSchema>;
