import { expect, test } from "vitest";
import {
  CHARACTERS,
  chooseFromSheet,
  done,
  fillIn,
  followedBy,
  fromSheet,
  HOUR,
  letPass,
  lobby,
  onTheIsland,
  outcomes,
  piecesOf,
  refused,
  SECOND,
  scriptDeal,
  scriptDice,
  succeed,
} from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

test("the last one standing wins, by buttons alone", async () => {
  const { table, ana, bo, cy, di } = await startTable();
  await ana.run("asylum start");
  for (const player of [bo, cy, di]) await fillIn(player, en("wildpath-button-join"), CHARACTERS[player.name]);
  await scriptDeal(table, [cy, di], [bo, cy, di]);
  await done(ana.press(en("wildpath-button-begin")));
  expect([bo, cy].map((player) => player.dms()[0].text.match(/Amulet pieces: \d/)[0])).toEqual([
    "Amulet pieces: 0",
    "Amulet pieces: 1",
  ]);
  await fromSheet(ana, en("wildpath-button-tools"));
  await done(ana.press(en("wildpath-button-watch-off")));
  await done(ana.choose(en("asylum-menu-boat"), en("asylum-after-round", { round: 6 })));
  await chooseFromSheet(ana, en("wildpath-menu-figure"), "Dov");
  await done(ana.press(en("asylum-button-place-piece")));
  await fromSheet(di, en("asylum-button-show"));
  expect(table.latest().text).toContain("2 pieces of the amulet");
  await chooseFromSheet(di, /^Slip a piece/, "Cora");
  expect((await done(di.press(en("asylum-button-slip")))).text).toContain("Amulet pieces: 1");

  const openRound = async () => {
    await scriptDice(table, "++++", "++++", "++++");
    await fromSheet(ana, en("wildpath-button-roll-rest"));
  };
  const strike = async (attacker, defender, followUp) => {
    await fillIn(attacker, en("wildpath-button-act"), { target: CHARACTERS[defender.name].name });
    await done(defender.press(en("wildpath-button-pass")));
    return done(attacker.press(followUp));
  };
  await openRound();
  expect((await strike(bo, cy, en("asylum-button-steal"))).text).toMatch(/took a piece from Cora\.\nAmulet pieces: 1/);
  await strike(di, cy, en("wildpath-button-complicate", { ability: "Clever" }));
  await strike(bo, di, en("wildpath-button-complicate", { ability: "Smart" }));
  for (const person of [ana, bo, cy, di]) await done(person.press(en("wildpath-button-done")));

  await openRound();
  await strike(bo, cy, en("wildpath-button-complicate", { ability: "Tough" }));
  await strike(bo, di, en("wildpath-button-complicate", { ability: "Crazy" }));
  for (const person of [ana, bo, cy, di]) await done(person.press(en("wildpath-button-done")));

  await openRound();
  await strike(bo, cy, en("wildpath-button-finish", { kind: "character", name: "Cora" }));
  expect((await done(bo.press(en("asylum-button-defeat")))).text).toMatch(/You take \d pieces? from Cora/);
  await fillIn(bo, en("wildpath-button-say-how"), { text: "She takes her chances with the sea." });
  await fillIn(cy, en("asylum-button-last-words"), { text: "I can swim, you know." });
  await strike(bo, di, en("wildpath-button-finish", { kind: "character", name: "Dov" }));
  await done(di.press(en("wildpath-button-block")));
  expect((await strike(bo, di, en("wildpath-button-finish", { kind: "character", name: "Dov" }))).text).toContain(
    "ends the game",
  );
  await done(bo.press(en("asylum-button-defeat")));
  expect(table.latest().text).toMatch(
    /Cora fell in round 3, to Brak\.\nShe takes her chances[\s\S]*Dov fell in round 3, to Brak/,
  );
  expect(outcomes(table).filter((one) => !one.endsWith("succeeds"))).toEqual([
    "Cora is defeated",
    "Dov is defeated",
    "Brak wins",
  ]);
  await fillIn(bo, en("wildpath-button-say-how"), { text: "He agrees to stay." });
  await table.rest();
  expect(table.messages().find(({ text }) => text.includes("He agrees to stay."))?.text, table.transcript()).toMatch(
    /Brak → Dov[\s\S]*is defeated: Dov[\s\S]*What became of Dov:\nHe agrees to stay\./,
  );
  expect((await done(cy.press(en("button-again")))).text).toMatch(/Directed by Ana[\s\S]*Brak[\s\S]*Cora[\s\S]*Dov/);
});

test("the mountain spares whoever has most pieces, by slash commands alone", async () => {
  const { table, ana, bo, cy } = await startTable();
  await onTheIsland(table, [cy]);
  await refused(bo.run("asylum show"), /no piece/);
  await done(ana.run("director boat", { round: 2 }));
  const placed = await done(ana.run("director piece", { to: "cora" }));
  expect([placed.ephemeral, table.latest().origin?.options]).toEqual([true, undefined]);
  await succeed(table, bo, { target: "Cora" });
  await done(bo.run("asylum steal"));
  await refused(ana.run("game undo"), /secret/);
  const gift = await done(cy.run("asylum give", { to: "Brak", piece: "pretend" }));
  expect([gift.ephemeral, bo.dms().at(-1).text]).toEqual([true, expect.stringContaining("gave you nothing")]);

  await table.script([0]);
  await done(ana.run("director next-round"));
  expect(table.transcript()).toContain("This is the last round");
  expect([await piecesOf(bo), await piecesOf(cy)]).toEqual([2, 1]);
  await done(ana.run("director piece", { to: "brak" }));
  await done(ana.run("director roll-rest"));
  for (const person of [ana, bo, cy]) await done(person.run("wildpath done"));
  expect(table.transcript()).toMatch(/The boat[\s\S]*parts round Brak.*\n.*Cora: \w+ is blocked/);
  for (const _round of [3, 4]) {
    await done(ana.run("director roll-rest"));
    for (const person of [ana, bo, cy]) await done(person.run("wildpath done"));
  }
  await done(cy.press(en("asylum-button-end-round")));
  expect(table.transcript()).toMatch(/fare from Brak is 3 pieces[\s\S]*Cora fell in round 4, to the mountain/);
  expect(outcomes(table)).toEqual(["Brak succeeds", "Cora is defeated", "Brak wins"]);
});

test("the ending still happens when the last rival leaves, even during a pause", async () => {
  const { table, bo, cy } = await startTable();
  await onTheIsland(table, [cy]);
  await done(bo.run("game pause"));
  await done(cy.run("game leave"));
  expect(table.latest().text).toContain("is defeated by the island: Cora");
  expect(outcomes(table)).toEqual(["Cora is defeated", "Brak wins"]);
});

test("five play by post to the end, with one silent, the Director replaced and a restart mid-window", async () => {
  const { table, ana, bo, cy, di, ed, flo, max } = await startTable();
  const players = await lobby(table, 5, { game: "asylum", pace: "post" });
  const active = [bo, cy, di, ed];
  let director = ana;
  const dice = [..."++++++--+-00+-000000"].map((face) => "-0+".indexOf(face));
  // The find that opens the next round goes to Brak, and then the bot rolls for all five.
  const finishRound = async (draws = [0, ...dice]) => {
    await table.script(draws);
    for (const person of [...active, director]) await done(person.run("wildpath done"));
  };
  // Four lots are left to shuffle before the dice.
  await scriptDeal(table, [cy, flo], players, [0, 0, 0, 0, ...dice]);
  await done(ana.run("director begin"));
  expect(table.latest().text).toContain("after round 5");

  expect((await flo.run("game me")).text).toContain("Dice left: 0 actions, 0 reactions");
  await finishRound();
  await letPass(table, 24 * HOUR + SECOND);
  expect(table.transcript()).toMatch(/Flo is away[\s\S]*Round 2/);
  const floPings = flo.pings().length;

  await done(bo.run("wildpath act", { target: "Cora", ...followedBy("steal") }));
  await letPass(table, 5 * HOUR);
  await table.bot.restart();
  await letPass(table, 6 * HOUR);
  expect(outcomes(table)).toEqual([]);
  await letPass(table, 1 * HOUR + 60 * SECOND);
  expect([outcomes(table), await piecesOf(bo), await piecesOf(cy)]).toEqual([["Brak succeeds"], 2, 0]);
  await finishRound();

  await done(ana.run("game replace", { player: ana, with: max }));
  await done(max.press(en("button-take-seat")));
  director = max;
  expect((await max.run("game me")).text).toContain("Brak: 3 pieces · Finn: 1 piece");
  expect((await ana.run("game me")).text).not.toContain("has 3 pieces");
  await done(di.run("wildpath act", { target: "Finn" }));
  await finishRound();

  for (const round of [4, 5, 6, 7]) {
    // From round 5 the mountain draws first.
    await finishRound(round < 5 ? undefined : []);
  }
  await done(max.press(en("asylum-button-end-round")));
  const fallen = ["Cora", "Dov", "Elka", "Finn"].map((name) => `${name} is defeated`);
  expect(outcomes(table)).toEqual(["Brak succeeds", "Dov fails", ...fallen, "Brak wins"]);
  expect(flo.pings()).toHaveLength(floPings);
});

test("removing a convict from the desk asks first, since it cannot be undone", async () => {
  const { table, ana } = await startTable();
  await onTheIsland(table, []);
  await ana.press(en("button-sheet"));
  await ana.choose(en("wildpath-menu-figure"), /Cora/);
  expect((await ana.press(en("wildpath-button-remove"))).text).toContain("can't be undone");
  expect(outcomes(table)).toEqual([]);
  await done(ana.press(en("asylum-button-remove")));
  expect(outcomes(table)).toEqual(["Cora is defeated", "Brak wins"]);
});
