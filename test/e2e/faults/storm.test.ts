import { expect, test } from "vitest";
import { requests, startTable, until } from "../../support/index.ts";
import { chance } from "../../torture/chance.ts";
import { ALWAYS, column, HOUR, MINUTE, UNANSWERED } from "./scenes.ts";
import { expectPlayedWhole, KINDS, seatGame } from "./whole-games.ts";

const SEED = process.env.STORM_SEED ?? "byways";
const TABLES = 9;

/** One request in four goes wrong. */
function startStorm({ faults }, { below, pick }) {
  const error = (status, code) => ({ status, body: { code, message: "Storm" } });
  const later = (work) => new Promise((resolve) => setTimeout(() => resolve(work()), below(150)));
  const mishaps = [
    () => error(502, 0),
    () => "reset",
    () => "close",
    (perform) => perform() && pick(["reset", "close", error(500, 0)]),
    (perform) => later(perform),
    (perform) => {
      const response = perform();
      return later(() => response);
    },
    () => ({ ...error(429, 0), headers: { "retry-after": "1", "x-ratelimit-scope": "shared" } }),
    (perform, { path }) => (path.startsWith("/interactions/") ? error(404, 10062) : perform()),
  ];
  return faults.inject(
    requests.any,
    (perform, request) => (below(4) ? perform() : pick(mishaps)(perform, request)),
    ALWAYS,
  );
}

/** The screen that asks first may be lost like any other, and then the command is typed again. */
async function confirmed(table, person, command, options, label, how) {
  for (;;) {
    const { interaction } = await person.run(command, options, how);
    if (await table.standIn.client.answered(interaction, 1000)) return person.press(label, how);
  }
}

async function play({ table, channel, moves, made }, { below }) {
  for (const [person, command, options, { confirm } = {}] of moves) {
    if (below(40) === 0) table.faults.dropGateway();
    const how = { ...UNANSWERED, settle: false, twice: below(4) === 0 };
    const { interaction } = await (confirm
      ? confirmed(table, person, command, options, confirm, how)
      : person.run(command, options, how));
    made.push(interaction.id);
    await table.standIn.client.answered(interaction, 300);
    // Opening a lobby may wait on Discord, and nobody joins one that is not there yet.
    if (made.length === 1)
      await until(() => column(table, "SELECT id FROM games WHERE channel_id = ?", channel.id).length > 0);
  }
}

test(`whole games of every kind in a storm of faults (seed ${SEED})`, async () => {
  const { table } = await startTable({ seed: SEED });
  const fate = chance(SEED);
  const games = Array.from({ length: TABLES }, (_, index) => seatGame(table, KINDS[index % KINDS.length]));
  const storm = startStorm(table, fate);

  await Promise.all(games.map((game) => play(game, fate)));
  await until(() => column(table, "SELECT id FROM games WHERE NOT live").length === TABLES);
  storm.clear();
  await table.advance(MINUTE);
  const unsent = "SELECT step FROM outbox UNION ALL SELECT id FROM dms";
  await until(() => column(table, unsent).length === 0, { timeout: 30_000 });
  expect(table.requests.filter(({ status }) => status !== 200 && status !== 204).length).toBeGreaterThan(TABLES);

  for (const game of games) expectPlayedWhole(game);

  await table.rest();
  const requestsMade = table.requests.length;
  await table.advance(2 * HOUR);
  expect(table.requests).toHaveLength(requestsMade);
});
