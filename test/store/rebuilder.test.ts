import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { Rebuilder } from "../../src/app/privacy/rebuilder.ts";
import { tablesAt } from "./erasing.ts";
import { scratchFolder } from "./folder.ts";

const HOUR = 3_600_000;

/** The hour at which a rebuild falls due, counted from the bot's start at a midnight. */
function dueAt({ erasedAt, lastRebuiltAt = -48, interactionsAt }) {
  const path = join(scratchFolder(), "byways.db");
  const { app, clock, store } = tablesAt(path);
  const start = clock.now;
  new Sqlite(path).exec(`UPDATE rebuild SET last_at = ${start + lastRebuiltAt * HOUR}`).close();
  const rebuilder = new Rebuilder(app);
  for (let hour = 0; hour < 96; hour += 0.25) {
    clock.now = start + hour * HOUR;
    for (let count = 0; count < interactionsAt(hour); count++) rebuilder.noteInteraction();
    if (hour === erasedAt) store.rebuilds.noteErasure(clock.now);
    if (rebuilder.isDue()) return hour;
  }
}

const anEvening = (hour) => (hour >= 19 && hour < 22 ? 5 : 0);

test("a rebuild is owed only after an erasure, and waits until the evening's game is over", () => {
  expect(dueAt({ erasedAt: null, interactionsAt: anEvening })).toBeUndefined();
  expect(dueAt({ erasedAt: 20, interactionsAt: anEvening })).toBe(22.25);
});

test("a bot that is never idle rebuilds at the time that was quietest yesterday", () => {
  const quietestAtFive = (hour) => (Math.floor(hour % 24) === 5 ? 3 : 20);
  expect(dueAt({ erasedAt: 36, interactionsAt: quietestAtFive })).toBe(48 + 5.25);
});

test("however busy it gets, it rebuilds within the day that the privacy notice allows", () => {
  expect(dueAt({ erasedAt: 30, interactionsAt: (hour) => hour })).toBe(30 + 23);
});

test("two rebuilds are a day apart, and the second is still within a day of its erasure", () => {
  for (const interactionsAt of [() => 0, (hour) => hour])
    expect(dueAt({ lastRebuiltAt: 1, erasedAt: 1.25, interactionsAt })).toBe(25);
});
