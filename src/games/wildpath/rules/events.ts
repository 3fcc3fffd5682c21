import { z } from "zod";
import { typedSchema } from "../../typed.ts";
import { nameSchema, unlessErased } from "./names.ts";
import { abilitySchema, diceSchema, endingSchema, FOLLOW_UPS, SETTINGS } from "./state.ts";

export const COUNTS = ["actions", "reactions", "difficulties", "complications", "assets"] as const;

const seat = z.string();
const number = z.number();
const name = nameSchema.transform(unlessErased);
const maybeName = name.nullable();
const text = typedSchema.nullable();
const setting = z.enum(SETTINGS);
const abilities = z.array(abilitySchema);

const payment = z.discriminatedUnion("with", [
  z.object({ with: z.literal("die") }),
  z.object({ with: z.literal("item"), name }),
  z.object({ with: z.literal("ability"), ability: abilitySchema }),
]);
/** Null unless the payer named it, or the dice are open. */
const paid = payment.nullable();
const fall = z.object({ name, round: number, victor: maybeName, words: text });

function shape<const Type extends string, Fields extends z.ZodRawShape>(type: Type, fields: Fields) {
  return z.object({ type: z.literal(type), ...fields });
}

export const eventSchema = z.discriminatedUnion("type", [
  shape("started", { setting, director: seat, premise: text }),
  shape("joined", {
    seat,
    name,
    abilities,
    item: maybeName,
    description: text,
    when: z.enum(["lobby", "now", "next-round"]),
  }),
  shape("left", { seat, directed: z.boolean(), dropped: z.boolean() }),
  shape("handed-over", { from: seat, to: seat, directs: z.boolean(), character: maybeName }),
  shape("began", { setting }),
  shape("round-began", { setting, round: number, boat: number.nullable(), entering: z.array(name) }),
  shape("rolled", { name, dice: diceSchema.nullable() }),
  shape("rolled-for", { names: z.array(name), why: z.enum(["director", "late", "away"]) }),
  shape("play-opened", { round: number, difficulties: number }),
  shape("round-ended", { round: number, rolls: z.array(z.object({ name, dice: diceSchema })) }),
  shape("done", { seat }),
  shape("fell-quiet", {}),
  shape("stance", { seat, stance: z.enum(["watching", "guard", "away"]), on: z.boolean() }),

  shape("acted", { actor: name, target: maybeName, plan: z.enum(FOLLOW_UPS).nullable(), text, paid }),
  shape("passed", { seat, actor: name }),
  shape("window-closed", { actor: name, by: z.enum(["clock", "director"]) }),
  shape("reacted", {
    action: number,
    actor: name,
    target: maybeName,
    /** Null when the Director reacts through the scene itself. */
    reactor: maybeName,
    seat,
    reflex: z.boolean(),
    invitesWords: z.boolean(),
    text,
    paid,
  }),
  shape("succeeded", { actor: name, target: maybeName }),
  shape("plan-dropped", { actor: name, plan: z.enum(FOLLOW_UPS) }),
  shape("declined", { actor: name }),
  shape("lapsed", { actor: name }),
  shape("said", { name, text: typedSchema }),

  shape("complicated", {
    by: maybeName,
    target: name,
    blocks: abilitySchema.nullable(),
    count: number,
    limit: number,
    text,
    paid,
  }),
  shape("threatened", { by: maybeName, target: name, text, paid }),
  shape("defeated", {
    setting,
    id: number,
    name,
    isCharacter: z.boolean(),
    victor: maybeName,
    teller: seat.nullable(),
    dropped: z.array(name),
  }),
  shape("fate-told", { name, text: typedSchema }),
  shape("withdrew", { name, fate: z.enum(["cleared", "removed", "left"]), dropped: z.array(name) }),
  shape("took", { name, item: name }),
  shape("gave", { from: maybeName, item: name, to: maybeName }),

  shape("asset-gained", { name, asset: maybeName, paid }),
  shape("twisted", { name, asset: maybeName, actor: name, text }),
  shape("blocked", { name, asset: maybeName, text }),
  shape("freed", { name, asset: maybeName, target: name, ability: abilitySchema, count: number, limit: number, text }),
  shape("asked", { name, asset: maybeName, text }),
  shape("ruled", { name, asset: maybeName, allowed: z.boolean() }),

  shape("narrated", { text: typedSchema }),
  shape("brought-in", { kind: z.enum(["npc", "challenge", "prop"]), name, abilities, holder: maybeName, text }),
  shape("granted", { name, ability: abilitySchema }),
  shape("restored", { name }),
  shape("overruled", { what: z.enum(COUNTS), by: number, target: maybeName }),

  shape("found", { round: number, placed: z.boolean() }),
  shape("showed", { name, pieces: number }),
  shape("slipped", { from: name, to: name }),
  shape("stole", { thief: name, target: name, paid }),
  shape("boat-moved", { round: number }),
  shape("ended", { setting, ending: endingSchema(name), fallen: z.array(fall) }),
]);

/** What a character can still pay with this round. */
const purse = z.object({
  dice: diceSchema,
  actions: number,
  reactions: number,
  items: z.array(z.object({ id: number, name })),
  abilities,
});

export const secretSchema = z.discriminatedUnion("type", [
  shape("dice", { round: number, purse, pieces: number.nullable(), rolledFor: z.boolean() }),
  shape("receipt", { payment, purse }),
  shape("plan-dropped", { plan: z.enum(FOLLOW_UPS) }),
  shape("already", { what: z.enum(["done", "passed", "set"]) }),
  shape("pieces", {
    how: z.enum(["dealt", "found", "gave", "received", "stole", "robbed", "looted", "lost"]),
    other: maybeName,
    moved: number,
    held: number,
  }),
  shape("placed", { name, moved: z.boolean() }),
]);

export type Event = z.infer<typeof eventSchema>;
export type EventOf<Type extends Event["type"]> = Extract<Event, { type: Type }>;
export type Secret = z.infer<typeof secretSchema>;
export type SecretOf<Type extends Secret["type"]> = Extract<Secret, { type: Type }>;
export type Payment = z.infer<typeof payment>;
export type Purse = z.infer<typeof purse>;
export type Fall = z.infer<typeof fall>;
export type Count = (typeof COUNTS)[number];
