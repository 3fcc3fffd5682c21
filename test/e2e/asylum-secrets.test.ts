import { expect, test } from "vitest";
import { done, followedBy, onTheIsland, piecesOf, refused, succeed } from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";

test("twin games in which pieces do and do not move look the same to a rival and an onlooker", async () => {
  const play = async (isRich) => {
    const { table, ana, bo, cy, di, ed, max } = await startTable({ patient: true });
    await onTheIsland(table, isRich ? [bo, cy] : [], ["++++", "++++", "0000", "0000"]);
    for (const holder of [bo, cy, di]) holder.closeDms();

    await done(ana.run("director piece", { to: isRich ? "Cora" : "Dov" }));
    await done(ana.run("director piece", { to: isRich ? "Cora" : "Dov" }));
    await done(bo.run("asylum give", { to: "Cora" }));
    await done(bo.press(isRich ? en("asylum-button-slip") : en("asylum-button-pretend")));
    await succeed(table, bo, { target: "Cora", ...followedBy("steal") });
    await ana.run("game undo");
    await done(ana.run("director adjust", { what: "complications", by: 2, target: "Cora" }));
    await succeed(table, bo, { target: "Cora", ...followedBy("complication") });
    // Dov makes the round's find, in the one game where anything is left to find.
    await table.script([1]);
    await done(ana.run("director next-round"));

    await ed.run("game me");
    await ed.autocomplete("asylum give", "to");
    await max.run("game table");
    await ana.run("game end");
    await done(ana.press(en("button-end-now")));
    for (const as of ["story", "record"]) await max.run("game recap", { as });
    return { seen: [ed.received(), max.received()], pieces: [await piecesOf(bo), await piecesOf(di)] };
  };
  const [one, twin] = await Promise.all([play(true), play(false)]);
  expect([one.pieces, twin.pieces]).toEqual([
    [4, 0],
    [0, 3],
  ]);
  expect(one.seen).toEqual(twin.seen);
});

test("a convict under attack is refused a gift at once, and is not first asked whether it is real", async () => {
  const { table, ana, bo, cy } = await startTable();
  await onTheIsland(table, [cy], ["++++", "0000", "0000"]);
  const give = () => cy.run("asylum give", { to: "Dov" });
  await done(ana.run("director adjust", { what: "complications", by: 2, target: "Cora" }));
  await done(ana.run("director adjust", { what: "assets", by: 1, target: "Cora" }));
  await done(bo.run("wildpath act", { target: "Cora" }));
  await refused(give(), /aimed at you/);
  await done(ana.run("director resolve"));
  await refused(give(), /aimed at you/);
  await done(bo.run("wildpath complicate"));
  await refused(give(), /killing blow/);
  await done(cy.press(en("wildpath-button-block")));
  expect((await give()).buttons).toEqual([en("asylum-button-slip"), en("asylum-button-pretend")]);
});
