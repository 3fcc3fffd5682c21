import { expect, test } from "vitest";
import { done } from "../../games/wildpath/playing.ts";
import { startTable, until } from "../../support/index.ts";
import { untilNothingIsUnsent } from "./scenes.ts";
import { expectPlayedWhole, KINDS, seatGame } from "./whole-games.ts";

// Each player moves as soon as they have heard of the last move, while the bot is still busy with it.
const AT_ONCE = { settle: false };

async function play({ table, channel, moves, made }) {
  for (const [person, command, options, { tells, button, confirm } = {}] of moves) {
    for (const label of [button].flat()) {
      let answer = await done(label ? person.press(label, AT_ONCE) : person.run(command, options, AT_ONCE));
      if (confirm) answer = await done(person.press(confirm, AT_ONCE));
      made.push(answer.interaction.id);
    }
    if (tells) await until(() => table.messages(channel).some(({ text }) => text.includes(tells)));
  }
}

test("a whole game of each kind, with 400 ms of latency each way", { timeout: 120_000 }, async () => {
  const { table } = await startTable({ latencyMs: 400 });
  const games = KINDS.map((kind) => seatGame(table, kind));
  await Promise.all(games.map(play));
  await untilNothingIsUnsent(table);
  await table.settle();
  for (const game of games) expectPlayedWhole(game);
  expect(table.requests.filter(({ status }) => status >= 400)).toEqual([]);
});
