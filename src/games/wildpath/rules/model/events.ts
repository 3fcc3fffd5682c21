import { z } from "zod";
import { faceSchema, pictureSchema } from "../../../../engine/faces.ts";
import { kind, seatSchema, textSchema } from "../../../../engine/schemas.ts";
import { accountSchemas, growthSchema, whisperSchema } from "./campaign-state.ts";
import { nameSchema, unlessErased } from "./names.ts";
import { abilitySchema, diceSchema } from "./state.ts";

export const COUNTS = ["actions", "reactions", "difficulties", "complications", "assets"] as const;

const seat = seatSchema;
const number = z.number();
/** A name as an event holds it. Once erased, it reads as its stand-in. */
export const toldNameSchema = nameSchema.transform(unlessErased);
const name = toldNameSchema;
const maybeName = name.nullable();
const text = textSchema.nullable();
/** The face of whoever wrote or did it, as it was then. */
const face = faceSchema;
const picture = pictureSchema.nullable();
const abilities = z.array(abilitySchema);

const { account, line } = accountSchemas(name);
/** An NPC has no seat. */
const castMember = z.object({
  name,
  face,
  abilities,
  blocked: abilities.default([]),
  description: text,
  seat: seat.nullable(),
  ally: z.boolean(),
});

const answer = { name, face, question: textSchema, text: textSchema };

export const paymentSchema = z.discriminatedUnion("with", [
  z.object({ with: z.literal("die") }),
  z.object({ with: z.literal("item"), name }),
  z.object({ with: z.literal("ability"), ability: abilitySchema }),
]);
/** Null unless the payer named it, or the dice are open. */
const paid = paymentSchema.nullable();

// These, and the dice below, are named so that a variant can extend them.
export const roundBeganSchema = kind("round-began", { round: number, entering: z.array(name) });
export const endedSchema = kind("ended", {});

export const eventSchema = z.discriminatedUnion("type", [
  /** An adventure has a title. */
  kind("started", { director: seat, premise: text, title: textSchema.optional() }),
  kind("joined", {
    seat,
    name,
    face,
    abilities,
    item: maybeName,
    description: text,
    when: z.enum(["lobby", "now", "next-round"]),
  }),
  kind("left", { seat, directed: z.boolean(), dropped: z.boolean() }),
  kind("handed-over", { from: seat, to: seat, directs: z.boolean(), character: maybeName }),
  /** In an adventure, its first scene follows. */
  kind("began", { cast: z.array(castMember), hasScene: z.literal(true).optional() }),
  roundBeganSchema,
  kind("rolled", { name, dice: diceSchema.nullable() }),
  kind("rolled-for", { names: z.array(name), why: z.enum(["director", "late", "away", "post"]) }),
  kind("play-opened", { round: number, difficulties: number, inAdventure: z.literal(true).optional() }),
  kind("round-ended", { round: number, rolls: z.array(z.object({ name, dice: diceSchema })) }),
  kind("done", { seat }),
  kind("fell-quiet", {}),
  kind("stance", { seat, stance: z.enum(["watching", "guard", "away"]), on: z.boolean() }),

  kind("acted", { actor: name, face, target: maybeName, plan: z.string().nullable(), text, paid }),
  kind("passed", { seat, actor: name }),
  kind("window-closed", { actor: name, by: z.enum(["clock", "director"]) }),
  kind("reacted", {
    actor: name,
    target: maybeName,
    /** Null when the Director reacts through the scene itself. */
    reactor: maybeName,
    face: face.nullable(),
    reflex: z.boolean(),
    text,
    paid,
  }),
  /** Words that were added to a reaction afterwards. */
  kind("reaction-worded", { reactor: maybeName, face: face.nullable(), text: textSchema }),
  kind("succeeded", { actor: name, target: maybeName }),
  kind("plan-dropped", { actor: name, plan: z.string() }),
  kind("declined", { actor: name }),
  kind("lapsed", { actor: name }),
  kind("said", { name, face, text: textSchema, picture }),
  kind("portrayed", { name, face }),

  kind("complicated", {
    by: maybeName,
    face: face.nullable(),
    target: name,
    blocks: abilitySchema.nullable(),
    count: number,
    limit: number,
    text,
    paid,
  }),
  kind("threatened", { by: maybeName, face: face.nullable(), target: name, text, paid }),
  kind("defeated", {
    id: number,
    name,
    isCharacter: z.boolean(),
    victor: maybeName,
    teller: seat.nullable(),
    dropped: z.array(name),
  }),
  kind("fate-told", { name, text: textSchema }),
  kind("withdrew", { name, fate: z.enum(["cleared", "removed", "left"]), dropped: z.array(name) }),
  kind("took", { name, item: name }),
  kind("gave", { from: maybeName, item: name, to: maybeName }),

  kind("asset-gained", { name, asset: maybeName, paid }),
  kind("twisted", { name, face, asset: maybeName, actor: name, text }),
  kind("blocked", { name, face, asset: maybeName, text }),
  kind("freed", {
    name,
    face,
    asset: maybeName,
    target: name,
    ability: abilitySchema,
    count: number,
    limit: number,
    text,
  }),
  kind("asked", { name, face, asset: maybeName, text }),
  kind("ruled", { name, asset: maybeName, allowed: z.boolean() }),

  kind("narrated", { text: textSchema, picture }),
  kind("brought-in", {
    kind: z.enum(["npc", "challenge", "prop"]),
    name,
    face,
    abilities,
    holder: maybeName,
    text,
    picture,
    /** Set when it enters with an adventure's scene. */
    role: z.enum(["goal", "with"]).optional(),
  }),
  kind("granted", { name, ability: abilitySchema }),
  kind("restored", { name }),
  kind("overruled", { what: z.enum(COUNTS), by: number, target: maybeName }),
  endedSchema,

  kind("chapter-closed", { round: number, account }),
  kind("previously", {
    premise: text,
    /** The title of the scene that an adventure has reached. */
    scene: textSchema.optional(),
    account,
    lines: z.array(line),
    cast: z.array(castMember),
  }),
  kind("rested", { names: z.array(name) }),
  kind("sat-out", { seat, name }),
  kind("returned", { seat, name, face, later: z.boolean() }),
  /** The Director has no name. */
  kind("whispered", { from: maybeName, to: maybeName }),
  kind("won-over", { name, text }),
  kind("growth-allowed", { name, growth: growthSchema }),
  kind("growth-refused", { name }),

  /** In the lobby. Begin tells the answer. */
  kind("answer-noted", { seat }),
  kind("answered", answer),
  /** An answer comes back: after a success, or for its writer's epilogue. */
  kind("answer-recalled", { ...answer, atEnd: z.boolean() }),
  /** The Director asks a character's player about their success. */
  kind("question-asked", { name, text: textSchema }),
  /** The last scene's cast has left. Whoever enters is `brought-in` next, and then a round begins. */
  kind("scene-opened", { number, title: textSchema, text }),
  kind("secret-told", { name, face, text: textSchema }),
  /** Overcoming `lead` took a heart from each of these. */
  kind("goals-weakened", { lead: name, goals: z.array(z.object({ name, count: number, limit: number })) }),
  kind("omen-told", { text: textSchema, left: number }),
  /** `ended` follows. */
  kind("ending-reached", { title: textSchema, text, byOmens: z.boolean() }),
  kind("premise-set", { text: textSchema }),
]);

/** What a character can still pay with this round. */
const budget = z.object({
  dice: diceSchema,
  actions: number,
  reactions: number,
  items: z.array(z.object({ id: number, name })),
  abilities,
});

export const diceSecretSchema = kind("dice", { round: number, budget, rolledFor: z.boolean() });

export const secretSchema = z.discriminatedUnion("type", [
  diceSecretSchema,
  kind("receipt", { payment: paymentSchema, budget }),
  kind("plan-dropped", { plan: z.string() }),
  kind("may-add-words", { action: number }),
  kind("already", { what: z.enum(["done", "passed", "set"]) }),
  kind("prepared", { name, what: z.enum(["added", "changed", "discarded"]) }),
  kind("whisper", { ...whisperSchema.shape, isMine: z.boolean() }),
  kind("passing-set", { on: z.boolean() }),
  kind("whispers-set", { on: z.boolean() }),
  kind("character-saved", { name }),
  kind("character-not-saved", { name }),
  kind("whispers-read", { count: number }),
  /** The adventure's question for someone who has just joined. */
  kind("question", { text: textSchema }),
]);

export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Secret = z.infer<typeof secretSchema>;
export type Payment = z.infer<typeof paymentSchema>;
export type Budget = z.infer<typeof budget>;
export type Count = (typeof COUNTS)[number];
