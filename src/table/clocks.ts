import { produce } from "immer";
import { type Clock, isOver } from "../engine/rules.ts";
import type { SeatId } from "../engine/world.ts";
import { announce, applyMove, makeHost, type TableChange } from "./change.ts";
import type { CommandOf } from "./commands.ts";
import { PAUSE_AFTER_UNDO_MS } from "./computers.ts";
import { type Meta, WINDOWS } from "./meta.ts";
import type { Table } from "./table.ts";
import { isComputer, waitsForLonePerson } from "./table.ts";

const MOST_REMINDERS = 2;

/** A time in which nobody could make a move. One that ends before it starts is the system clock being set back. */
export interface Outage {
  id: number;
  startedAt: number;
  endedAt: number;
}

/** By post, the first reminder comes half a window into a wait, and the second a window after that. */
function reminderDelay(meta: Meta, sent: number): number {
  const window = WINDOWS[meta.window] ?? WINDOWS["12h"];
  return sent === 0 ? window / 2 : window;
}

/** How long the host has to object to a claim. */
export function claimDelay(meta: Meta): number {
  return meta.pace === "post" ? WINDOWS["24h"] : 2 * WINDOWS["1m"];
}

function remindersToCome(meta: Meta): Meta["reminders"] {
  return meta.reminders.filter(({ sent }) => sent < MOST_REMINDERS);
}

/** What the game is waiting on, whether or not the table's clocks are on. */
export function clocksAskedFor(table: Table): Clock[] {
  return table.rules.clocks(table.state, { pace: table.meta.pace, isComputer: (seat) => isComputer(table, seat) });
}

export function nextDeadline(meta: Meta): number | null {
  const all = [
    ...meta.clocks,
    ...remindersToCome(meta),
    ...meta.planned,
    ...(meta.claim ? [meta.claim] : []),
    ...(meta.computersAt === null ? [] : [{ due: meta.computersAt }]),
  ];
  return all.length > 0 ? Math.min(...all.map(({ due }) => due)) : null;
}

/** Starts the clocks and reminders that the game newly asks for, and stops those it no longer does. */
export function syncClocks(change: TableChange, newlyAwaited: SeatId[]): void {
  const { meta, rules, state, world, afresh } = change;
  const stopped = meta.pause !== null || isOver(state);
  const window = WINDOWS[meta.window];
  const running = afresh ? [] : meta.clocks;
  // Someone who plays alone keeps nobody waiting.
  const untimed = stopped || window === null || waitsForLonePerson(change).length > 0;
  meta.clocks = (untimed ? [] : clocksAskedFor(change)).map(
    ({ key, windows }) =>
      running.find((clock) => clock.key === key) ?? { key, since: meta.step, due: world.now + windows * (window ?? 0) },
  );

  const awaited = stopped || meta.pace !== "post" ? [] : rules.awaited(state).flatMap((wait) => wait.seats);
  const waiting = meta.reminders.filter(({ seat }) => !newlyAwaited.includes(seat));
  meta.reminders = [...new Set(awaited)]
    .filter((seat) => !world.isComputer(seat))
    .map(
      (seat) => waiting.find((one) => one.seat === seat) ?? { seat, sent: 0, due: world.now + reminderDelay(meta, 0) },
    );
}

function remind(change: TableChange, through: number): void {
  const { meta, world } = change;
  const due = remindersToCome(meta).filter((reminder) => reminder.due <= through);
  for (const reminder of due) {
    reminder.sent += 1;
    reminder.due = world.now + reminderDelay(meta, reminder.sent);
  }
  const seats = due.map(({ seat }) => seat).filter(world.wantsReminders);
  if (seats.length > 0) announce(change, { type: "reminded", seats });
  change.calls.push(...seats);
}

export function meetDeadline(change: TableChange, { through }: CommandOf<"deadline">): undefined {
  const { meta, rules } = change;
  const [clock] = meta.clocks.filter(({ due }) => due <= through).sort((a, b) => a.due - b.due);
  if (meta.claim && meta.claim.due <= through) {
    change.calls.push(meta.claim.seat);
    makeHost(change, meta.claim.seat);
  } else if (clock) {
    meta.clocks = meta.clocks.filter((other) => other !== clock);
    applyMove(change, rules.timeout(change.state, clock.key, change.world), { timedOut: true });
  } else remind(change, through);
}

export function restartClocks(change: TableChange, { ofStep, claim }: CommandOf<"restart-clocks">): undefined {
  const { meta, world } = change;
  meta.clocks = meta.clocks.filter(({ since }) => ofStep !== undefined && since !== ofStep);
  if (ofStep === undefined) meta.reminders = [];
  if (meta.claim && claim) meta.claim.due = world.now + claimDelay(meta);
  change.show = "edit";
}

/** Gives back the time in which nobody could answer. A window that ran out meanwhile starts afresh. */
export function allowForOutage(table: Table, { id, startedAt, endedAt }: Outage): Meta {
  // No more than its whole length is left of one that began during the outage.
  const moved = (due: number, length: number) => endedAt + Math.min(due - startedAt, length);
  const movedOrAfresh = (due: number, length: number) =>
    startedAt < due && due <= endedAt ? endedAt + length : moved(due, length);

  return produce(table.meta, (meta) => {
    for (const clock of meta.clocks) {
      const windows = clocksAskedFor(table).find(({ key }) => key === clock.key)?.windows ?? 1;
      clock.due = movedOrAfresh(clock.due, windows * (WINDOWS[meta.window] ?? 0));
    }
    if (meta.claim) meta.claim.due = movedOrAfresh(meta.claim.due, claimDelay(meta));
    for (const reminder of meta.reminders) reminder.due = moved(reminder.due, reminderDelay(meta, reminder.sent));
    if (meta.computersAt !== null) meta.computersAt = moved(meta.computersAt, PAUSE_AFTER_UNDO_MS);
    for (const move of meta.planned) move.due = moved(move.due, Number.POSITIVE_INFINITY);
    meta.activeAt = moved(meta.activeAt, 0);
    meta.outage = id;
  });
}
