import { on } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { games } from "../../src/games/index.ts";
import { openTable } from "../support/table.ts";
import { audit } from "./audit.ts";
import { chance } from "./chance.ts";
import { Party } from "./party.ts";

// Counted in answers and not in time, so that a busy machine plays as much as an idle one.
const LONGEST_LIFE = 120;
const AUDIT_EVERY = 50;

async function killAfter(table, answers, ms) {
  let left = answers;
  for await (const _ of on(table.standIn.discord, "answered")) if (left-- === 0) break;
  await sleep(ms);
  return table.bot.kill();
}

/** One life of the bot. One in ten is cut short while it starts, and the rest in play. */
async function liveAndDie(table, parties, { below }, startUpMs) {
  const { gateway } = table.standIn;
  gateway.sessionStartLimit.remaining = gateway.sessionStartLimit.total;
  if (below(10) === 0) {
    table.bot.spawn();
    await sleep(below(startUpMs));
    await table.bot.kill();
    return;
  }
  await table.bot.start();
  const killed = killAfter(table, below(LONGEST_LIFE), below(20));
  await Promise.all(parties.map((party) => party.play(killed)));
}

/** Starts the bot once more. Every table must go on from the buttons that it was left with. */
async function stuckTables(table, parties) {
  const prompts = parties.map((party) => party.prompt);
  await table.bot.start();
  const moved = await Promise.all(parties.map((party, index) => party.canMoveFrom(prompts[index])));
  await table.rest();
  await table.bot.stop();
  return parties.flatMap(({ channel }, index) => (moved[index] ? [] : `the table in ${channel.id} cannot go on`));
}

/** Plays many tables at once while killing the bot. The seed fixes the choices, though not the timing. */
export async function torture({ kills, seed, tables = 12, onProgress = () => {} }) {
  const { table } = await openTable({ seed, start: false, env: { LOG_LEVEL: "error" } });
  const starts = games.map(({ key }) => key);
  const parties = Array.from(
    { length: tables },
    (_, index) => new Party(table, { game: starts[index % starts.length], chance: chance(`${seed}/${index}`) }),
  );
  const report = (killed) => ({
    kills: killed,
    interactions: parties.reduce((sum, party) => sum + party.attempts.length, 0),
    answeredMoves: parties.reduce((sum, party) => sum + party.moves, 0),
    ...audit(
      table.databasePath,
      parties.flatMap((party) => party.attempts),
    ),
  });
  try {
    const began = performance.now();
    await table.bot.start();
    const startUpMs = Math.ceil(performance.now() - began);
    await Promise.all(parties.map((party) => party.open()));
    await table.bot.kill();

    const fate = chance(seed);
    for (let killed = 1; killed <= kills; killed++) {
      await liveAndDie(table, parties, fate, startUpMs);
      if (killed % AUDIT_EVERY !== 0) continue;
      const soFar = report(killed);
      soFar.faults.push(...table.problems());
      if (soFar.faults.length > 0) return soFar;
      onProgress(soFar);
      // The driver's records would outgrow memory.
      table.requests.length = table.journal.entries.length = 0;
    }
    const stuck = await stuckTables(table, parties);
    const result = report(kills);
    result.faults.push(...stuck, ...(result.unposted > 0 ? [`${result.unposted} steps were never posted`] : []));
    return result;
  } finally {
    await table.close();
  }
}
