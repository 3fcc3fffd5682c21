// When computer players may start something new, so that it buries nothing that a person is reading or writing.

import type { StepRow } from "../../store/steps.ts";
import { isLonePersonsMove } from "../../table/computers.ts";
import { WINDOWS } from "../../table/meta.ts";
import { lonePersonAt, userInSeat } from "../../table/table.ts";
import type { App } from "../app.ts";
import type { Reply, Request } from "../request.ts";
import { tell } from "../screens/events.ts";
import { sceneOf } from "../screens/scene.ts";
import { readEvents, type StoredTable } from "../tables/load.ts";
import { postKindOfOne } from "../tables/post-kinds.ts";

// About 200 words a minute. Of their own move, someone who is alone has only the outcome to read.
const READING = { msPerCharacter: 50, shortestMs: 2000, longestMs: 20_000, ownMoveMs: 4000, steps: 20 };
// Discord never says that a form was closed.
const WRITING = { longestMs: 120_000, checkEveryMs: 4000 };

/** Someone is writing from when they open a form or start on a command, until they next do anything else. */
export function noteWriting({ writers, now }: App, { channelId, person }: Request, { kind }: Reply): void {
  if (kind === "form" || kind === "choices") writers.set(person.id, { channelId, since: now() });
  else writers.delete(person.id);
}

function isWriting({ writers, now }: App, table: StoredTable): boolean {
  const seat = lonePersonAt(table);
  const writer = writers.get((seat && userInSeat(table, seat)) ?? "");
  return writer?.channelId === table.row.channelId && now() < writer.since + WRITING.longestMs;
}

function readingTime(table: StoredTable, step: StepRow): number {
  const { game } = table;
  const posted = readEvents(game, step).filter((one) => postKindOfOne(game, one) !== "edit");
  const texts = tell(game, posted, sceneOf(table)).map((block) => ("markup" in block ? block.markup.source : ""));
  return posted.length > 0 ? Math.max(READING.shortestMs, texts.join("").length * READING.msPerCharacter) : 0;
}

/** When people will have read the latest messages, one after another. */
function readBy({ store }: App, table: StoredTable): number {
  const lone = lonePersonAt(table);
  let until = 0;
  for (const step of store.steps.standing(table.row.id, table.meta.step - READING.steps)) {
    const longest = step.seat === lone ? READING.ownMoveMs : READING.longestMs;
    until = Math.min(Math.max(until, step.at) + readingTime(table, step), step.at + longest);
  }
  return until;
}

/** Undefined if that is up to a person. */
export function computersMayStartAt(app: App, table: StoredTable): number | undefined {
  const { clocks, window } = table.meta;
  if (isLonePersonsMove(table)) return undefined;
  const wanted = isWriting(app, table) ? app.now() + WRITING.checkEveryMs : readBy(app, table);
  // No clock may run out on a computer that is only holding back.
  return Math.min(wanted, ...clocks.map(({ due }) => due - (WINDOWS[window] ?? 0) / 2));
}
