import { expect, test } from "vitest";
import { deal, done, judge, visit } from "../games/wrongturn/playing.ts";
import { en } from "../support/english.ts";
import { startTable, until } from "../support/index.ts";

test("a hundred bets at once cost one private answer each, and the channel nothing", async () => {
  const { table, ana, bo, cy } = await startTable();
  await deal(table);
  await visit(table, bo);
  await table.rest();
  const fans = Array.from({ length: 100 }, (_, at) => table.addPerson(`Fan${at}`));
  const before = { requests: table.requests.length, channel: table.transcript() };

  const answers = await Promise.all(
    fans.map((fan, at) => fan.run("wrongturn bet", { word: at < 40 ? "Boberry" : `word${at % 20}`, goods: "bad" })),
  );
  await table.rest();
  expect(answers.filter(({ ephemeral, refused }) => ephemeral && !refused)).toHaveLength(100);
  expect(table.requests.slice(before.requests).map(({ path }) => path.split("/").at(-1))).toEqual(
    Array(100).fill("callback"),
  );
  expect(table.transcript()).toBe(before.channel);

  await cy.press(en("wrongturn-button-along"));
  await done(cy.submit({ word: "haddock", goods: "good" }));
  await judge(ana, "fish", "accept");
  expect(table.transcript()).toMatch(/sidelines: Fan\d+.* and 35 more\n.*Other theories/);
  await visit(table, cy);
  await judge(ana, "fish", "decline");
  await done(ana.run("wrongturn reveal"));

  expect((await done(fans[0].choose(en("wrongturn-button-vote"), "Cy"))).ephemeral).toBe(true);
  await until(() => table.latest().text.includes("Best pitch: Cy"));
  expect(table.latest().text).toContain("Bets: Good 1 · Bad 100");
  expect(fans.flatMap((fan) => [...fan.dms(), ...fan.pings()])).toEqual([]);
});
