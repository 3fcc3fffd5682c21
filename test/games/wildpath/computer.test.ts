import { expect, test } from "vitest";
import { nextMove, seededWorld } from "../../../scripts/balance-games.mjs";
import { wildpath as game } from "../../../src/games/wildpath/index.ts";
import { people } from "./pressing.ts";
import { wildpath } from "./story.ts";

const SEATS = ["ana", "bo", "cy"];

/** Three computer players, and Dee as Director. */
function companions(seed, options = {}) {
  const table = wildpath({}, { computers: SEATS, ...options });
  const dice = seededWorld(seed);
  table.world.randomInt = dice.randomInt;
  for (const seat of SEATS) {
    const { type, ...details } = game.computer.join(table.person(seat).view, { ...dice, seat });
    table.person(seat).does(type, details);
  }
  const told = [];
  /** Until the computers have nothing more to do. The Director lets everything happen. */
  const playOn = () => {
    for (let moves = 0; ; moves++) {
      expect(moves).toBeLessThan(200);
      const next = nextMove(
        game.rules,
        table.state,
        Object.fromEntries(SEATS.map((seat) => [seat, game.computer])),
        dice,
      );
      if (next) expect(table.person(next.seat).does(next.command.type, next.command)).not.toEqual([]);
      else if (table.play.actions?.[0]) table.director.does("pass");
      else return;
      told.push(...table.last.events);
    }
  };
  return { table, playOn, told };
}

test.each([1, 2, 3])("computer players take on trouble, come back from defeat and never stall (seed %i)", (seed) => {
  const { table, playOn, told } = companions(seed);
  table.with("npc", "Troll", ["tough"]).with("challenge", "Ravine").begun();
  for (let round = 1; round <= 6; round++) {
    playOn();
    expect(table.play.unfinished).toEqual(["dee"]);
    if (round === 1) {
      expect(table.figure("Troll").blocked, "they start no fight").toEqual([]);
      table.overrule("complications", 1, "Troll");
    }
    if (round === 3) table.director.does("remove", { target: table.ana.view.self.character.id });
    playOn();
    table.director.does("done");
  }
  expect([table.play.number, table.view.cast.map(({ kind }) => kind)]).toEqual([7, Array(3).fill("character")]);
  expect(told.map(({ type }) => type)).toEqual(expect.arrayContaining(["fate-told", "asset-gained", "joined"]));
  for (const { text } of told.filter(({ type }) => type === "acted")) expect(people.t.plainOf(text)).toMatch(/^🤖 \S/);
});

test("they stop when their Director has let a round go by, or has left", () => {
  const { table, playOn } = companions(1, { pace: "post" });
  const isDeserted = () => table.rules.isDeserted(table.state, table.world);
  table.begun();
  playOn();
  table.director.does("next-round");
  table.rolled({ ana: "----", bo: "----", cy: "----" });
  table.timeout("quiet");
  table.rolled({ ana: "----", bo: "----", cy: "----" });
  expect(isDeserted()).toBe(false);
  table.timeout("quiet");
  expect(isDeserted()).toBe(true);
  table.director.does("narrate", { text: "Meanwhile." });
  expect(isDeserted()).toBe(false);
  table.director.leaves();
  expect([isDeserted(), table.rules.computerMayPlay(table.state, "dee")]).toEqual([true, false]);
});
