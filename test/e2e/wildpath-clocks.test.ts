import { expect, test } from "vitest";
import {
  done,
  followedBy,
  HOUR,
  inPlay,
  letPass,
  lobby,
  outcomes,
  roll,
  SECOND,
  scriptDice,
  succeed,
} from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

test("a window closes by itself after 30 seconds, and shows when it will", async () => {
  const { table, bo } = await startTable();
  await inPlay(table);
  await letPass(table, 61 * SECOND);
  const { message } = await bo.run("wildpath act", { target: "Cora" });
  expect([message.pinged.sort(), message.markdown]).toEqual([["Ana", "Cy"], expect.stringMatching(/<t:\d+:R>/)]);
  await letPass(table, 20 * SECOND);
  expect(outcomes(table)).toEqual([]);
  await letPass(table, 11 * SECOND);
  expect(outcomes(table)).toEqual(["Brak succeeds"]);
});

test("after two windows the bot rolls for latecomers, whose dice come by DM", async () => {
  const { table, ana, bo, cy } = await startTable();
  await lobby(table, 2);
  await done(ana.run("director begin"));
  await roll(table, "+++0");
  await scriptDice(table, "+--0");
  await letPass(table, 45 * SECOND);
  expect(cy.dms()).toEqual([]);
  await letPass(table, 16 * SECOND);
  expect(table.latest().text).toMatch(/Round 1 · Difficulties: 2/);
  expect([bo.dms(), cy.dms().map(({ text }) => text)]).toEqual([
    [],
    [expect.stringContaining("Dice left: 1 action, 2 reactions")],
  ]);
});

test("a player on guard reacts at once, and a killing blow left unanswered is blocked", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "-000"]);
  await done(cy.run("wildpath guard", { setting: "on" }));
  expect((await bo.run("wildpath act", { target: "Cora" })).text).toContain(
    "Reaction at once: Cora · The attempt fails",
  );

  await done(cy.run("wildpath guard", { setting: "off" }));
  await done(ana.run("director adjust", { what: "complications", by: 2, target: "Cora" }));
  await done(ana.run("director adjust", { what: "assets", by: 1, target: "Cora" }));
  await succeed(table, bo, { target: "Cora", ...followedBy("complication") });
  await letPass(table, 31 * SECOND);
  expect(table.latest().text).toContain("An asset spent by Cora · The blow is blocked");
});

test("a player who lets two windows run out is away: defended, never awaited, and back with any move", async () => {
  const { table, ana, bo, cy } = await startTable();
  await inPlay(table, ["++++", "--00"]);
  await done(ana.run("wildpath watch", { setting: "off" }));
  for (const _window of [1, 2]) {
    await done(bo.run("wildpath act", { target: "Cora" }));
    await letPass(table, 31 * SECOND);
  }
  expect(table.latest().text).toContain("Cy is away");
  const pings = cy.pings().length;
  await done(bo.run("wildpath act", { target: "Cora" }));
  await done(bo.run("wildpath done"));
  await done(ana.run("wildpath done"));
  expect(table.latest().text).toMatch(/Round 2[\s\S]*Waiting for @?Bo to press Roll/);
  expect([outcomes(table), cy.pings().length]).toEqual([["Brak succeeds", "Brak succeeds", "Brak fails"], pings]);

  await done(cy.run("wildpath roll"));
  expect((await cy.run("game table")).text).not.toContain("away");
});

test("an abandoned game by post pauses, says no more, and wakes at the next move", async () => {
  const { table, bo } = await startTable();
  await lobby(table, 2, { pace: "post" });
  await done(table.people[0].run("director begin"));
  for (const _day of [1, 2]) await letPass(table, 24 * HOUR + SECOND);
  expect(table.latest().text).toMatch(/Round 2[\s\S]*paused/);
  const said = table.messages().length;
  for (const _week of [1, 2]) await letPass(table, 168 * HOUR);
  expect(table.messages()).toHaveLength(said);
  expect((await done(bo.run("wildpath act"))).seen).toMatch(/resumed[\s\S]*Brak · an attempt/);
});

test("the game pauses when the Director's own move leaves every player away, and any move wakes it", async () => {
  const { table, ana, bo } = await startTable();
  await lobby(table, 2, { pace: "post" });
  for (const command of ["begin", "next-round"]) await done(ana.run(`director ${command}`));
  expect((await done(ana.run("director next-round"))).text).toMatch(/Cy is away[\s\S]*the game is paused/);
  await done(ana.run("director next-round"));
  await done(ana.press(en("wildpath-button-skip", { round: 3 })));
  expect(table.latest().text).toContain("Round 4");
  expect(table.latest().text).not.toMatch(/paused/i);
  await done(bo.run("wildpath act"));
  expect((await bo.run("game table")).text.match(/\(\w+\).*away/g)).toEqual([expect.stringContaining("(Cy)")]);
});

test("an X-card's pause stays the host's to lift when the last player who is not away leaves", async () => {
  const { table, ana, bo, cy } = await startTable();
  await lobby(table, 2, { pace: "post" });
  await done(ana.run("director begin"));
  for (const _round of [1, 2]) {
    await done(bo.run("wildpath say", { text: "Still here." }));
    await done(ana.run("director next-round"));
  }
  await done(bo.run("game xcard"));
  await done(bo.run("game leave"));
  expect((await cy.run("wildpath act")).text).toMatch(/⚠️ The game is paused\. The host/);
});

test("whoever presses Resume in a deserted game is back, and the game stays awake", async () => {
  const { table, ana, cy } = await startTable();
  await lobby(table, 2, { pace: "post" });
  for (const command of ["begin", "next-round", "next-round"]) await done(ana.run(`director ${command}`));
  await done(cy.press(en("button-resume")));
  expect(table.latest().text).toMatch(/Waiting for @?Cy/);
  await letPass(table, 24 * HOUR + SECOND);
  expect(table.latest().text).toMatch(/Round 4[\s\S]*Waiting for @?Cy/);
  expect(table.latest().text).not.toMatch(/paused/i);
});
