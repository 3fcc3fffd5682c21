import { z } from "zod";
import { faceSchema } from "../engine/faces.ts";
import { kind, seatSchema as seat, textSchema, typedSchema } from "../engine/schemas.ts";
import { PACES } from "../engine/world.ts";
import { WINDOW_LENGTHS } from "./meta.ts";

/** What a chat message can hold besides words. A story keeps only a note that it was there. */
const chatExtraSchema = z.enum(["picture", "file", "sticker", "poll", "forward"]);
export type ChatExtra = z.infer<typeof chatExtraSchema>;

/** What can happen at any table, whatever the game. */
export const tableEventSchema = z.discriminatedUnion("type", [
  kind("opened", {}),
  kind("reminded", { seats: z.array(seat) }),
  kind("unreachable", { seat }),
  kind("pace-set", { seat, pace: z.enum(PACES), window: z.enum(WINDOW_LENGTHS) }),
  kind("hurried", { seat }),
  kind("paused", { seat }),
  kind("xcard", {}),
  kind("deserted", {}),
  kind("resumed", { seat }),
  kind("undone", { seat, mover: seat.nullable() }),
  // With `mayKnow`, they could be someone who played here and was then erased.
  kind("invited", { from: seat, to: seat, mayKnow: z.boolean().optional() }),
  kind("invitation-withdrawn", { to: seat }),
  kind("host-claimed", { seat, host: seat }),
  kind("host-kept", { seat }),
  kind("host-changed", { seat }),
  kind("ended", { seat: seat.nullable() }),
  kind("erased", {}),
  kind("gave-way", {}),
  kind("language-set", { seat, language: z.string() }),
  kind("computer-took-seat", { seat }),
  kind("computer-left-seat", { seat }),
  kind("adjourned", { seat, chapter: z.int() }),
  kind("chapter-opened", { seat, chapter: z.int() }),
  // Chapter 0 is the whole story.
  kind("titled", { chapter: z.int(), title: typedSchema.nullable() }),
  kind("epilogue", { line: typedSchema }),
  kind("chat-set", { seat, on: z.boolean() }),
  // For one message, the latest of these two stands.
  kind("line-saved", {
    line: typedSchema,
    character: z.object({ name: textSchema, face: faceSchema }).optional(),
    messageId: z.string(),
    saidAt: z.number(),
    extras: z.array(chatExtraSchema).optional(),
  }),
  kind("line-removed", { messageId: z.string(), byAuthor: z.boolean() }),
]);
export type TableEvent = z.infer<typeof tableEventSchema>;

/** An exchange is an action and all that follows from it, over any number of steps. It is told in one message. */
export type StepEvent = { table: TableEvent } | { game: unknown; exchange?: number };

export function exchangeOf(event: StepEvent): number | undefined {
  return "game" in event ? event.exchange : undefined;
}

export function includesEvent(events: readonly StepEvent[], type: TableEvent["type"]): boolean {
  return events.some((one) => "table" in one && one.table.type === type);
}
