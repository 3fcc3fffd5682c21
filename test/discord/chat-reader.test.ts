import { SnowflakeUtil } from "discord.js";
import pino from "pino";
import { expect, test } from "vitest";
import { fileNote } from "../../src/app/books/book-screen.ts";
import { wordsIn } from "../../src/app/languages.ts";
import { ChatReader } from "../../src/discord/interactions/chat-reader.ts";

const START = Date.UTC(2026, 0, 1);

/** A channel in which someone has spoken once a millisecond, for ever, or until Discord fails. */
function endlessChat(failsAfter = Infinity) {
  const api = {
    async messagesAfter(_channel, id) {
      const last = Number(SnowflakeUtil.deconstruct(id).timestamp);
      if (last - START >= failsAfter) throw new Error("Bad gateway");
      return Array.from({ length: 100 }, (_, at) => ({
        id: String(SnowflakeUtil.generate({ timestamp: last + at + 1 })),
        ...{ type: 0, author: { id: "1", username: "bo" }, content: "la", mentions: [], attachments: [] },
      }));
    },
  };
  return new ChatReader(api, undefined, pino({ level: "silent" }));
}

test("reading stops at the game's ending", async () => {
  const { lines, gap } = await endlessChat().read("1", [{ from: START, to: START + 150 }]);
  expect([lines.length, gap]).toEqual([150, undefined]);
});

test("reading jumps over a pause, however much was said in it", async () => {
  const spans = [0, 1e9].map((from) => ({ from: START + from, to: START + from + 150 }));
  const { lines, gap } = await endlessChat().read("1", spans);
  expect([lines.length, lines[150].saidAt, gap]).toEqual([300, START + 1e9, undefined]);
});

test.each([
  [Infinity, 10_000, /at most 10,000 messages/],
  [150, 200, /Discord stopped answering/],
])("reading that stops short keeps what it has, and says from when chat is missing", async (failsAfter, count, why) => {
  const { lines, gap } = await endlessChat(failsAfter).read("1", [{ from: START, to: Infinity }]);
  expect([lines.length, gap.after]).toEqual([count, START + count - 1]);
  const book = { title: "Wildpath", startedAt: START, table: { row: { number: 1 } }, gap, strangers: new Set() };
  expect(fileNote(wordsIn("en"), book, { format: "md", part: 1, isLast: true }).source).toMatch(why);
});
