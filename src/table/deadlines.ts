import type { SeatId } from "../engine/world.ts";
import type { Outage } from "../store/outages.ts";
import { type Meta, WINDOWS } from "./meta.ts";
import type { Table } from "./table.ts";

const MOST_REMINDERS = 2;

/** By post, the first reminder comes half a window into a wait, and the second a window after that. */
export function reminderDelay(meta: Meta, sent: number): number {
  const window = WINDOWS[meta.window].ms ?? WINDOWS["12h"].ms;
  return sent === 0 ? window / 2 : window;
}

/** How long the host has to object to a claim. */
export function claimDelay(meta: Meta): number {
  return meta.pace === "post" ? WINDOWS["24h"].ms : 2 * WINDOWS["1m"].ms;
}

/** Starts the clocks that the game newly asks for, and stops those it no longer does. */
export function syncClocks({ meta, game, state }: Table, now: number): void {
  const window = WINDOWS[meta.window].ms;
  if (window === null || meta.pause || game.rules.isOver(state)) {
    meta.clocks = [];
    return;
  }
  meta.clocks = game.rules
    .clocks(state, meta.pace)
    .map(
      ({ key, windows }) =>
        meta.clocks.find((clock) => clock.key === key) ?? { key, since: meta.step, due: now + windows * window },
    );
}

export function syncReminders({ meta, game, state }: Table, newlyAwaited: SeatId[], now: number): void {
  if (meta.pace !== "post" || meta.pause || game.rules.isOver(state)) {
    meta.reminders = [];
    return;
  }
  const awaited = new Set(game.rules.awaited(state).flatMap((wait) => wait.seats));
  const running = meta.reminders.filter(({ seat }) => !newlyAwaited.includes(seat));
  meta.reminders = [...awaited].map(
    (seat) => running.find((one) => one.seat === seat) ?? { seat, sent: 0, due: now + reminderDelay(meta, 0) },
  );
}

/** Gives back the time in which nobody could answer. A window that ran out meanwhile starts afresh. */
export function allowForOutage({ meta, game, state }: Table, { id, startedAt, endedAt }: Outage): void {
  // No more than its whole length is left of one that began during the outage.
  const moved = (due: number, length: number) => endedAt + Math.min(due - startedAt, length);
  const movedOrAfresh = (due: number, length: number) =>
    startedAt < due && due <= endedAt ? endedAt + length : moved(due, length);

  const window = WINDOWS[meta.window].ms ?? 0;
  const asked = meta.clocks.length > 0 ? game.rules.clocks(state, meta.pace) : [];
  for (const clock of meta.clocks) {
    clock.due = movedOrAfresh(clock.due, (asked.find(({ key }) => key === clock.key)?.windows ?? 1) * window);
  }
  if (meta.claim) meta.claim.due = movedOrAfresh(meta.claim.due, claimDelay(meta));
  for (const reminder of meta.reminders) reminder.due = moved(reminder.due, reminderDelay(meta, reminder.sent));
  meta.activeAt = moved(meta.activeAt, 0);
  meta.outage = id;
}

export function remindersToCome(meta: Meta): Meta["reminders"] {
  return meta.reminders.filter(({ sent }) => sent < MOST_REMINDERS);
}

export function nextDeadline(meta: Meta): number | null {
  const all = [...meta.clocks, ...remindersToCome(meta), ...(meta.claim ? [meta.claim] : [])];
  return all.length > 0 ? Math.min(...all.map(({ due }) => due)) : null;
}
