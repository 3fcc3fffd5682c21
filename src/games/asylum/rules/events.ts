import { z } from "zod";
import { faceSchema } from "../../../engine/faces.ts";
import { kind, seatSchema, textSchema } from "../../../engine/schemas.ts";
import {
  diceSecretSchema,
  endedSchema,
  paymentSchema,
  roundBeganSchema,
  toldNameSchema,
  type Event as WildpathEvent,
  type Secret as WildpathSecret,
  eventSchema as wildpathEventSchema,
  secretSchema as wildpathSecretSchema,
} from "../../wildpath/rules/model/events.ts";
import { abilitySchema } from "../../wildpath/rules/model/state.ts";
import { endingSchema } from "./state.ts";

const number = z.number();
const name = toldNameSchema;
const fall = z.object({ name, round: number, victor: name.nullable(), words: textSchema.nullable() });

const ownEvent = z.discriminatedUnion("type", [
  roundBeganSchema.extend({ boat: number }),
  endedSchema.extend({ ending: endingSchema(name).nullable(), fallen: z.array(fall) }),
  kind("found", {}),
  kind("showed", { name, pieces: number }),
  kind("slipped", { from: name, to: name }),
  kind("stole", { thief: name, target: name, paid: paymentSchema.nullable() }),
  kind("boat-moved", { round: number }),
  kind("mountain-woke", { sinceBoat: number, spared: name.nullable() }),
  /** With no ability left to block, it is a killing blow. */
  kind("mountain-struck", { name, blocks: abilitySchema.nullable(), count: number, limit: number }),
  /** It was not spared for its gold, and still takes no complication. */
  kind("mountain-missed", { name, why: z.enum(["last", "wounded"]) }),
  kind("last-words", { name, face: faceSchema, text: textSchema }),
  kind("killer-came", {
    seat: seatSchema,
    name,
    face: faceSchema,
    abilities: z.array(abilitySchema),
    description: textSchema,
  }),
  kind("hunting-set", { seat: seatSchema, on: z.boolean() }),
]);

const pieces = kind("pieces", {
  how: z.enum(["dealt", "found", "gave", "received", "stole", "robbed", "looted", "lost"]),
  other: name.nullable(),
  moved: number,
  held: number,
});

const ownSecret = z.discriminatedUnion("type", [
  /** A killer has no pieces. */
  diceSecretSchema.extend({ pieces: number.nullable() }),
  pieces,
  kind("placed", { name, moved: z.boolean() }),
]);

/** Asylum's own kinds, and those of Wildpath's that it has not extended. */
type Together<Own extends { type: string }, Inherited> = Own | Exclude<Inherited, { type: Own["type"] }>;

export type OwnEvent = z.infer<typeof ownEvent>;
export type Event = Together<OwnEvent, WildpathEvent>;
export type Secret = Together<z.infer<typeof ownSecret>, WildpathSecret>;
export type PiecesSecret = z.infer<typeof pieces>;
export type Fall = z.infer<typeof fall>;

export const eventSchema = z.union([ownEvent, wildpathEventSchema]) as z.ZodType<Event>;
export const secretSchema = z.union([ownSecret, wildpathSecretSchema]) as z.ZodType<Secret>;

const OWN_TYPES: string[] = ownEvent.options.map(({ shape }) => shape.type.value);

/** One that Asylum has added or extended. */
export function isOwnEvent(event: Event): event is OwnEvent {
  return OWN_TYPES.includes(event.type);
}
