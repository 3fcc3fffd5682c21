import { setImmediate as turn } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { OldBoardCleaner } from "../../src/discord/delivery/old-board-cleaner.ts";

/** Twenty messages that held only a board, each with a token to delete it by. */
function twentyToTidy() {
  const tidied = [];
  const editor = { tokenFor: () => true, edit: async () => {}, forget() {} };
  const oldBoardCleaner = new OldBoardCleaner(
    {},
    { drawOld() {}, mayGrow: () => false, tidied: (id) => tidied.push(id) },
    editor,
  );
  oldBoardCleaner.add(
    Array.from({ length: 20 }, (_, messageId) => ({ channelId: "1", gameId: 1, messageId, step: null })),
  );
  return tidied;
}

async function turns(count) {
  for (let at = 0; at < count; at++) await turn();
}

test("old boards are tidied one for each turn of the event loop, so that answers go in between", async () => {
  const tidied = twentyToTidy();
  await turns(4);
  expect(tidied).toEqual([0, 1, 2]);
  await turns(17);
  expect(tidied).toHaveLength(20);
});

test("however long the turns are, none waits much over a second", async () => {
  vi.useFakeTimers({ toFake: ["performance"] });
  onTestFinished(() => vi.useRealTimers());
  const tidied = twentyToTidy();
  await turns(1);
  vi.advanceTimersByTime(1001);
  await turns(1);
  expect(tidied).toHaveLength(20);
});
