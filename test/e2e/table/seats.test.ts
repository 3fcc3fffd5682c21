import { expect, test } from "vitest";
import { begin, deal, done, judge, visit } from "../../games/wrongturn/playing.ts";
import { en } from "../../support/english.ts";
import { startTable, until } from "../../support/index.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

test("an awaited player who has left the server is replaced, and the newcomer sees nothing before accepting", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await deal(table);
  await visit(table, bo);
  bo.leaveServer();

  await done(ana.run("game replace", { player: bo, with: di }));
  expect(table.latest().pinged).toEqual(["Di"]);
  expect((await di.run("game me")).refused).toBe(true);
  expect(di.dms()).toEqual([]);
  expect((await cy.press(en("button-take-seat"))).text).toMatch(/⚠️.*kept for Di/);

  await done(di.press(en("button-take-seat")));
  expect(di.dms()[0].text).toMatch(/Your word: Boberry\nYour number: -2/);
  await judge(ana, "Boberry", "accept");
  await visit(table, cy);
  await judge(ana, undefined, "decline");
  expect((await ana.run("wrongturn reveal")).text).toContain("Total: -1");
});

test("the host drops and replaces by buttons, from the game's own list of seats", async () => {
  const { table, ana, bo, cy, ed } = await startTable();
  await deal(table, "-2, +2, 0");
  bo.leaveServer();

  await ana.press(en("button-more"));
  await ana.press(en("button-seats"));
  await ana.choose(en("seats-drop"), "Bo");
  expect((await ana.press(en("button-drop"))).seen).toMatch(/Empty seat/);
  expect((await cy.press(en("button-fill-seat"))).text).toMatch(/⚠️ Only the host, Ana/);

  await ana.press(en("button-fill-seat"));
  await ana.choose(en("seats-replace"), "Bo");
  await ana.choose(en("seats-newcomer"), ed);
  await done(ed.press(en("button-take-seat")));
  expect((await ed.press(en("button-sheet"))).text).toContain("Your number: -2");
  expect(table.latest().text).not.toContain("Empty seat");
});

test("an invitation can be turned down, and one that the rules forbid is refused at once", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await deal(table);
  await done(bo.run("game leave"));
  expect((await ana.run("game replace", { player: cy, with: bo })).refused).toBe(true);

  const offer = await done(ana.run("game replace", { player: bo, with: di }));
  await done(di.press(en("button-refuse-seat")));
  expect((await di.press(en("button-take-seat"), { on: offer.message, stale: true })).text).toMatch(
    /⚠️.*no longer open/,
  );

  await done(ana.run("game replace", { player: bo, with: bo }));
  await done(bo.press(en("button-take-seat")));
  expect((await bo.run("game me")).text).toContain("Your number: -2");
});

test("when the host vanishes a player takes the table after two minutes, with the game intact", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await deal(table);
  expect((await bo.run("game drop", { player: ana })).text).toMatch(/⚠️ Only the host.*\/game host/);

  expect((await bo.run("game host")).message.pinged).toEqual(["Ana"]);
  expect((await cy.run("game host")).refused).toBe(true);
  await table.advance(2 * MINUTE - 5000);
  expect(table.transcript()).not.toContain("is now the host");
  await table.advance(5000);
  await until(() => table.latest().text.includes("Bo is now the host"));

  await done(bo.run("game replace", { player: ana, with: di }));
  await done(di.press(en("button-take-seat")));
  await done(di.press(en("wrongturn-button-visit", { npc: "Cy" })));
  expect((await cy.run("game me")).text).toContain("Your number: +2");
});

test("by post a claim waits a day, and a host who is there can object", async () => {
  const { table, ana, bo } = await startTable();
  await begin(table, 3, { pace: "post" });
  await done(bo.run("game host"));
  await table.advance(23 * HOUR);
  expect((await bo.press(en("button-stay-host"))).refused).toBe(true);
  await done(ana.press(en("button-stay-host")));
  await table.advance(2 * HOUR);
  expect(table.transcript()).not.toContain("is now the host");
});

test("a host who leaves passes the table on, and when the last player goes the channel is free", async () => {
  const { table, ana, bo, cy } = await startTable();
  await begin(table);
  expect((await ana.run("game leave")).text).toContain("Bo is now the host");
  await done(bo.run("game host", { player: cy }));
  await done(bo.run("game leave"));
  expect((await cy.run("game leave")).text).toContain("Everyone has left");
  await done(ana.run("wrongturn start"));
});

test("a moderator does what a host can, and learns no secret by it", async () => {
  const { table, bo, cy, mod } = await startTable();
  await deal(table, "-2, +2, 0");
  await visit(table, bo);
  await done(mod.run("game pace", { mode: "voice" }));
  await done(mod.run("game drop", { player: cy }));
  await done(mod.run("game host", { player: bo }));
  expect((await mod.run("game me")).refused).toBe(true);
  await mod.run("game end");
  await done(mod.press(en("button-end-now")));
  expect(JSON.stringify(mod.received())).not.toMatch(/\B[-+]2\b|berry|fish/);
});

test("a game is the host's to end, and anyone's after seven idle days", async () => {
  const { table, bo, di } = await startTable();
  await begin(table);
  expect((await di.run("wrongturn start")).text).toMatch(/⚠️ A game is already going/);
  await table.advance(7 * 24 * HOUR - MINUTE);
  await done(di.run("game table"));
  expect((await bo.run("game end")).text).toMatch(/⚠️.*7 days/);

  await table.advance(MINUTE);
  expect((await di.run("game end")).buttons).toEqual([en("button-end-now"), en("button-cancel")]);
  expect((await di.press(en("button-end-now"))).text).toContain("Di ended the game");
  await done(di.run("wrongturn start"));
});

test("each channel and thread is a table of its own", async () => {
  const { table, ana, bo } = await startTable();
  const [thread, other] = [table.addThread("side"), table.addChannel("other")];
  await Promise.all([ana, ana.in(thread), bo.in(other)].map((host) => done(host.run("wrongturn start"))));
  await done(bo.in(thread).press(en("wrongturn-button-join")));
  expect([table.channel, thread, other].map((place) => table.latest(place).text.match(/(\d) seated/)[1])).toEqual([
    "1",
    "2",
    "1",
  ]);
});
