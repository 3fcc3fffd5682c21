import Sqlite from "better-sqlite3";
import { startTable, until } from "../../support/index.ts";

export const ALWAYS = { times: Number.POSITIVE_INFINITY };
export const UNANSWERED = { unanswered: true };
export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;

/** A Wildpath lobby, where Ana can make any number of story moves. */
export async function startStory(options = {}) {
  const opened = await startTable(options);
  await opened.ana.run("wildpath start");
  return opened;
}

export function narrate(director, line, how = {}) {
  return director.run("director narrate", { text: `line-${line}` }, how);
}

const linesIn = (text) => [...text.matchAll(/line-(\d+)/g)].map(([, line]) => Number(line));

/** The narrated lines in a channel, in the order that they appear. */
export function heard(table, channel = table.channel) {
  return linesIn(table.transcript(channel));
}

export function untilHeard(table, line, channel = table.channel) {
  return until(() => heard(table, channel).includes(line));
}

export function column(table, sql, ...values) {
  const db = new Sqlite(table.databasePath, { readonly: true });
  try {
    return db.prepare(sql).pluck().all(values);
  } finally {
    db.close();
  }
}

export function change(table, sql, ...values) {
  const db = new Sqlite(table.databasePath);
  try {
    db.prepare(sql).run(values);
  } finally {
    db.close();
  }
}

export function stored(table) {
  return linesIn(column(table, "SELECT events FROM steps ORDER BY game_id, number").join());
}

export function untilNothingIsUnsent(table) {
  return until(() => column(table, "SELECT step FROM outbox UNION ALL SELECT id FROM dms").length === 0);
}

export function requestsTo(table, pattern) {
  return table.requests.filter(({ method, path }) => pattern.test(`${method} ${path}`));
}

/** Bo and Cy each have two actions and two reactions, and Ana directs. */
export async function startRound() {
  const opened = await startStory();
  const { table, ana, bo, cy } = opened;
  await bo.run("wildpath join", { name: "Brin", ability1: "strong", ability2: "swift" });
  await cy.run("wildpath join", { name: "Cael", ability1: "clever", ability2: "tough" });
  await ana.run("director begin");
  for (const player of [bo, cy]) {
    await table.script([2, 2, 0, 0]);
    await player.run("wildpath roll");
  }
  await untilNothingIsUnsent(table);
  return opened;
}

/** Opens a window of 30 seconds. */
export function act(bo, how = {}) {
  return bo.run("wildpath act", { text: "line-1", target: "Cael" }, how);
}

/** The board repeats an outcome that is further up, which is no second telling. */
export const withoutReminders = (text) => text.replace(/↑.*/g, "");

export function timeouts(table) {
  return withoutReminders(table.transcript()).match(/The attempt succeeds/g)?.length ?? 0;
}

/** The board may say so before the action's own message does. */
export const hasTimedOut = (table) => table.transcript().includes("The attempt succeeds");
