import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { requests, until } from "../../support/index.ts";
import { act, column, HOUR, hasTimedOut, MINUTE, requestsTo, startRound, untilNothingIsUnsent } from "./scenes.ts";

const DAY = 24 * HOUR;
const isAbsent = (table) => column(table, "SELECT guild_id FROM absent_servers").includes(table.guild.id);

test("a server that removed the bot costs no more requests, and its data goes after 90 days", async () => {
  const { table, bo } = await startRound();
  await act(bo);
  table.removeBot();
  await table.advance(MINUTE);
  await until(() => isAbsent(table));
  const tries = requestsTo(table, requests.channelPost).length;

  await table.advance(89 * DAY);
  await table.bot.restart();
  await table.rest();
  expect(requestsTo(table, requests.channelPost)).toHaveLength(tries);
  expect(column(table, "SELECT id FROM games")).toHaveLength(1);

  await table.advance(2 * DAY);
  await until(() => !isAbsent(table));
  for (const name of ["games", "seats", "steps", "snapshots", "outbox", "boards"]) {
    expect(column(table, `SELECT count(*) FROM ${name}`), name).toEqual([0]);
  }
});

test("a server that invites the bot back finds its game whole, with the window open again", async () => {
  const { table, bo, cy } = await startRound();
  await act(bo);
  await table.bot.stop();
  table.removeBot();
  await table.bot.start();
  await until(() => isAbsent(table));
  await table.advance(60 * DAY);
  table.inviteBot();
  await cy.run("game me");
  await untilNothingIsUnsent(table);
  await table.advance(15_000);
  expect(hasTimedOut(table)).toBe(false);
  await cy.press(en("wildpath-button-react"));
  await until(() => table.transcript().includes("fails"));
  expect(isAbsent(table)).toBe(false);
});
