import { z } from "zod";
import { PACES } from "../engine/world.ts";
import type { Game, Weight } from "../ui/game.ts";
import { WINDOW_LENGTHS } from "./meta.ts";

const seat = z.string();
const typed = z.object({ by: z.string(), text: z.string() });

function event<Type extends string, Shape extends z.ZodRawShape>(type: Type, shape: Shape) {
  return z.object({ type: z.literal(type), ...shape });
}

/** What can happen at any table, whatever the game. */
const tableEventSchema = z.discriminatedUnion("type", [
  event("opened", {}),
  event("controls-moved", {}),
  // These two are only found in format 1.
  event("table-shown", {}),
  event("clocks-restarted", {}),
  event("reminded", { seats: z.array(seat) }),
  event("unreachable", { seat }),
  event("pace-set", { seat, pace: z.enum(PACES), window: z.enum(WINDOW_LENGTHS) }),
  event("paused", { seat }),
  event("xcard", {}),
  event("deserted", {}),
  event("resumed", { seat }),
  event("undone", { seat, mover: seat.nullable() }),
  // With `mayKnow`, they could be someone who played here and was then erased.
  event("seat-offered", { from: seat, to: seat, mayKnow: z.boolean().optional() }),
  event("offer-withdrawn", { to: seat }),
  event("host-claimed", { seat, host: seat }),
  event("host-kept", { seat }),
  event("host-changed", { seat }),
  event("ended", { seat: seat.nullable() }),
  event("erased", {}),
  event("epilogue", { line: typed }),
  event("line-saved", { line: typed, messageId: z.string(), saidAt: z.number() }),
]);
export type TableEvent = z.infer<typeof tableEventSchema>;

export type StepEvent = { table: TableEvent } | { game: unknown };

const storedSchema = z.array(z.union([z.object({ table: tableEventSchema }), z.object({ game: z.unknown() })]));

export function readEvents(game: Game, stored: { format: number; events: string }): StepEvent[] {
  const { event: schema, upgrades } = game.rules.stored;
  const pending = upgrades.slice(stored.format - 1);
  return storedSchema
    .parse(JSON.parse(stored.events))
    .map((one) =>
      "table" in one ? one : { game: schema.parse(pending.reduce((old, upgrade) => upgrade.event(old), one.game)) },
    );
}

const QUIET: TableEvent["type"][] = ["line-saved", "erased"];

function weightOfOne(game: Game, one: StepEvent): Weight {
  if ("game" in one) return game.screens.weight(one.game);
  return QUIET.includes(one.table.type) ? "edit" : "post";
}

export function weightOf(game: Game, events: StepEvent[]): Weight {
  const weights = events.map((one) => weightOfOne(game, one));
  return (["table", "post"] as const).find((weight) => weights.includes(weight)) ?? "edit";
}

export function includesEvent(events: StepEvent[], type: TableEvent["type"]): boolean {
  return events.some((one) => "table" in one && one.table.type === type);
}
