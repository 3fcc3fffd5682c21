import { expect, test } from "vitest";
import { done, followedBy, onTheIsland, piecesOf, succeed } from "../games/wildpath/playing.ts";
import { startTable } from "../support/index.ts";

test("twin games in which pieces do and do not move look the same to a rival and an onlooker", async () => {
  const play = async (isRich) => {
    const { table, ana, bo, cy, di, ed, max } = await startTable({ patient: true });
    await onTheIsland(table, isRich ? [bo, cy] : [], ["++++", "++++", "0000", "0000"]);
    for (const holder of [bo, cy, di]) holder.closeDms();

    await done(ana.run("director piece", { to: isRich ? "Cora" : "Dov" }));
    await done(ana.run("director piece", { to: isRich ? "Cora" : "Dov" }));
    await done(bo.run("asylum give", { to: "Cora" }));
    await done(bo.press(isRich ? "Slip a piece" : "Only pretend"));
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
    await done(ana.press("End game"));
    await max.run("game recap");
    return { seen: [ed.received(), max.received()], pieces: [await piecesOf(bo), await piecesOf(di)] };
  };
  const [one, twin] = await Promise.all([play(true), play(false)]);
  expect([one.pieces, twin.pieces]).toEqual([
    [4, 0],
    [0, 3],
  ]);
  expect(one.seen).toEqual(twin.seen);
});
