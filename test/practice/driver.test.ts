import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";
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
