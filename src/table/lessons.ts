import type { Lesson } from "../engine/rules.ts";
import type { SeatId } from "../engine/world.ts";
import type { TableChange } from "./change.ts";
import { isComputer, type Table } from "./table.ts";

/** Each names only the people who have yet to learn it. */
function openLessons(table: Table): Lesson[] {
  const { rules, state, meta } = table;
  const needs = (seat: SeatId, key: string) => !isComputer(table, seat) && !meta.learnt[seat]?.includes(key);
  return rules
    .lessons(state)
    .map(({ key, seats }) => ({ key, seats: seats.filter((seat) => needs(seat, key)) }))
    .filter(({ seats }) => seats.length > 0);
}

/** The board has room for one. */
export function boardLesson(table: Table): Lesson | undefined {
  return openLessons(table)[0];
}

export function lessonsFor(table: Table, seat: SeatId): string[] {
  return openLessons(table).flatMap(({ key, seats }) => (seats.includes(seat) ? [key] : []));
}

/** Someone has learnt the board's lesson once a move of their own has taken them past it. */
export function noteLearnt(change: TableChange, before: Table, seat: SeatId): void {
  const shown = boardLesson(before);
  if (!shown?.seats.includes(seat) || lessonsFor(change, seat)[0] === shown.key) return;
  const { learnt } = change.meta;
  learnt[seat] = [...(learnt[seat] ?? []), shown.key];
}
