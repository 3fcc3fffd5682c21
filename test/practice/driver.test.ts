import { fileURLToPath } from "node:url";
import { SnowflakeUtil } from "discord.js";
import { expect, test } from "vitest";
import { TimeSkipper } from "../../src/practice/time-skipper.ts";
import { requests, startTable, until } from "../support/index.ts";
import { openTable } from "../support/table.ts";

const entry = fileURLToPath(new URL("echo-bot.mjs", import.meta.url));

test("people run commands, press, choose, fill in forms and read the answers", async () => {
  const { table, ana, bo } = await startTable({ entry });
  const echoed = await ana.run("echo", { text: `## Hi\n**<@${bo.id}>** \\*a\\*\n> quote\n-# small 🎲\n\nend` });
  expect(echoed.text).toBe("Hi\n@Bo *a*\nquote\nsmall 🎲\n\nend");
  expect(bo.pings().map(({ id }) => id)).toEqual([echoed.message.id]);
  expect((await ana.autocomplete("echo", "text", "hey")).choices).toEqual([{ name: "hey!", value: "loud" }]);

  expect(await bo.choose("Pick", "Blue")).toMatchObject({ text: "⚠️ Not blue", ephemeral: true, refused: true });
  expect(bo.transcript()).toContain("Not blue");
  expect(ana.transcript()).not.toContain("Not blue");

  expect((await bo.press("Write")).form.fields.map(({ label }) => label)).toEqual(["Line", "Ink"]);
  expect((await bo.submit({ Line: "Café", Ink: "Red" })).files).toEqual([{ name: "line.md", text: "Café in red" }]);
  expect((await ana.addToStory(await bo.say("Well met"))).text).toBe("Saved: Well met");

  expect((await bo.press("Count")).text).toBe("Counted by @Bo");
  expect((await ana.press("Count", { on: echoed.message, stale: true })).text).toBe("Counted by @Ana");
  expect(table.messages()[0]).toMatchObject({ text: "Counted by @Ana", buttons: [], edited: true });
});

test("an action ends only when the bot has sent everything, its own throttle notwithstanding", async () => {
  const { table, ana } = await startTable({ entry });
  table.faults.delay(requests.openDm, 100);
  await ana.run("deal");
  expect(ana.dms()).toHaveLength(1);
  expect((await ana.run("flood")).messages).toHaveLength(61);
});

test("twin games match until a scripted draw differs, and then only for whoever was told", async () => {
  const twins = [await startTable({ entry }), await startTable({ entry })];
  for (const { ana } of twins) await ana.run("deal");
  expect(twins[0].ana.received()).toEqual(twins[1].ana.received());
  for (const [card, { table, ana }] of twins.entries()) {
    await table.script([card]);
    expect((await ana.run("deal")).seen).toBe(`Dealt\nCard ${card}`);
  }
  expect(twins[0].ana.received()).not.toEqual(twins[1].ana.received());
  expect(twins[0].bo.received()).toEqual(twins[1].bo.received());
});

test("the clock stays moved across a restart", async () => {
  const { table, ana } = await startTable({ entry });
  const tomorrow = Date.now() + 86_400_000;
  await table.advance(86_400_000);
  expect(Number((await ana.run("time")).text)).toBeGreaterThan(tomorrow);
  await table.bot.restart();
  expect(Number((await ana.run("time")).text)).toBeGreaterThan(tomorrow);
});

const HOUR = 3_600_000;

/** The bot's two clocks in whole hours: its date against the real one, and its time since it started. */
function hoursIn(text) {
  const [date, running] = JSON.parse(text);
  return [date - Date.now(), running].map((ms) => Math.round(ms / HOUR) + 0);
}

test("passing time moves both of the bot's clocks, and setting its system clock moves only the date", async () => {
  const { table, ana } = await startTable({ entry });
  await table.advance(HOUR);
  expect(hoursIn((await ana.run("clocks")).text)).toEqual([1, 1]);
  await table.setBotClock(-3 * HOUR);
  expect(hoursIn((await ana.run("clocks")).text)).toEqual([-2, 1]);
  expect(table.now()).toBeGreaterThan(Date.now());
  await table.bot.restart();
  expect(hoursIn((await ana.run("clocks")).text)).toEqual([-2, 0]);
});

test("the practice table's clock skips both, and puts them back", () => {
  const [date, running] = [Date.now(), performance.now()];
  const read = () => [Date.now() - date, performance.now() - running].map((ms) => Math.round(ms / HOUR));
  const clock = new TimeSkipper();
  clock.skippedMs = 5 * HOUR;
  const skipped = read();
  clock.restore();
  expect([skipped, read()]).toEqual([
    [5, 5],
    [0, 0],
  ]);
});

test("a frozen bot answers nothing, wakes to the new time before it reads an event, and can be stopped", async () => {
  const { table, ana } = await startTable({ entry });
  await table.bot.freeze();
  const { interaction } = await ana.run("clocks", {}, { unanswered: true });
  await table.setBotClock(HOUR);
  expect(interaction.callback).toBeUndefined();
  await table.bot.thaw();
  expect(hoursIn((await until(() => table.latest())).text)).toEqual([1, 0]);
  await table.bot.freeze();
  expect((await table.bot.stop()).signal).toBe("SIGTERM");
});

test("a person's presses are stamped a second apart, or exactly as asked", async () => {
  const { table, ana, bo } = await startTable({ entry });
  await ana.run("echo", { text: "Hi" });
  const stamp = async (action) => SnowflakeUtil.timestampFrom((await action).interaction.id);
  const first = await stamp(ana.press("Write"));
  const second = await stamp(ana.choose("Pick", "Red"));
  expect(second - first).toBeGreaterThanOrEqual(1000);
  expect(await stamp(ana.press("Write", { after: 150 }))).toBe(second + 150);
  expect(await stamp(bo.press("Write"))).toBeLessThanOrEqual(table.now());
});

test("someone who may not send messages can still press and fill in forms", async () => {
  const { table, ana, bo } = await startTable({ entry });
  await ana.run("echo", { text: "Hi" });
  bo.deny(["SendMessages"]);
  await expect(bo.say("Hello?")).rejects.toThrow(/may not send/);
  await bo.press("Write");
  expect((await bo.submit({ Line: "Hi", Ink: "Red" })).files).toHaveLength(1);
  const inThread = bo.in(table.addThread("aside"));
  await inThread.say("Here I may");
  bo.deny(["SendMessagesInThreads"]);
  await expect(inThread.say("Hello?")).rejects.toThrow(/may not send/);
});

test("a deferred reply and its follow-ups take files up to the server's limit", async () => {
  const { table, ana } = await startTable({ entry });
  table.expectProblem(/too large/);
  table.guild.attachmentSizeLimit = 5;
  const { files, text } = await ana.run("file");
  expect([files.map((file) => file.text), text.trim()]).toEqual([["aaaaa", "a"], "Refused with 40005"]);
});

test("latency delays the event and the request, and the 3 s still count", async () => {
  const { table, ana } = await startTable({ entry, latencyMs: 100 });
  const { interaction } = await ana.run("time");
  expect(interaction.original.createdAt - interaction.createdAt).toBeGreaterThanOrEqual(195);
  table.expectProblem(/Unknown interaction/);
  table.faults.delay(requests.callback, 2850);
  await ana.run("time", {}, { unanswered: true });
  await until(() => table.requests.at(-1).code === 10062);
});

test("faults strike as often as asked", async () => {
  const { table, ana } = await startTable({ entry });
  const statuses = () => table.requests.splice(0).map(({ status }) => status);
  statuses();
  table.faults.serverError(requests.callback, { times: 2 });
  table.faults.acceptThenDrop(requests.channelPost);
  await ana.run("deal");
  expect(statuses()).toEqual([502, 502, 204, 200, "reset", 200]);
  expect(ana.dms()).toHaveLength(2);

  table.faults.rateLimit(requests.channelPost);
  await ana.run("deal");
  await until(() => ana.dms().length === 3);
  expect(statuses()).toEqual([204, 200, 429, 200]);
});

test("closing a table reports malformed requests and logged errors", async () => {
  const { table, ana } = await openTable({ entry });
  await ana.run("malformed");
  await ana.run("time", {}, { twice: true });
  await expect(table.close()).rejects.toThrow(/between 0 and 2000.*already been acknowledged/s);
});

test("people upload files, and read faces, pictures, mentions and notifications", async () => {
  const { table, ana, bo } = await startTable({ entry });
  const picture = { name: "me.png", data: Buffer.from([137, 80, 0, 255]) };
  const shown = {
    faces: [{ alt: "A face", name: "a.png", bytes: picture.data }],
    pictures: [{ alt: "A scene" }],
    files: [{ name: "book.html" }],
  };
  expect(await ana.run("show", { picture })).toMatchObject(shown);
  await ana.run("show");
  expect(await ana.submit({ Picture: picture })).toMatchObject(shown);

  expect((await ana.run("call")).message.mentions).toEqual(["Ana"]);
  expect(ana.notifications()).toEqual(["", "Your turn, @Ana"]);
  expect((await bo.press("Count")).message).toMatchObject({ mentions: ["Bo"], pinged: ["Ana"] });
  expect(bo.notifications()).toEqual([]);
  expect(await bo.edit(await bo.sayAs("Brak", "Helo"), "Hello")).toMatchObject({
    author: "Brak",
    text: "Hello",
    edited: true,
  });

  bo.setLocale("de");
  expect((await bo.inDm().run("whisper")).text).toBe("Psst, in de");
  await ana.run("whisper");
  await ana.press("Shout");
  expect(table.problems()).toEqual([expect.stringMatching(/cannot be loaded: Out loud/)]);
  table.expectProblem(/cannot be loaded/);

  expect((await ana.run("thread")).links).toMatchObject([{ label: "Go there" }]);
  table.hide(table.channel, bo);
  expect(bo.messages()).toEqual([]);
});
