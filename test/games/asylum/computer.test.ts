import { expect, test } from "vitest";
import { playAsylum, seededWorld } from "../../../scripts/balance-games.mjs";
import { asylum as game } from "../../../src/games/asylum/index.ts";
import { people, read } from "../wildpath/pressing.ts";
import { TRIO, wildpath } from "../wildpath/story.ts";
import { asylum } from "./story.ts";

const moveOf = (table, seat) => game.computer.move(table.person(seat).view, { ...seededWorld(1), seat });

// A game throws if a move is refused or the table stalls, and no clock ever helps it on.
test.each([
  [2, "idle", 6],
  [2, "computer", 6],
  [4, "idle", 4],
  [4, "computer", 4],
  [12, "computer", 1],
])("%i computer players, with the %s Director, play to a last one standing", (size, director, games) => {
  for (let seed = 1; seed <= games; seed++) {
    const { standing, firstFall, rounds } = playAsylum({ seed, size, director });
    expect([standing, firstFall >= 3, rounds <= 12]).toEqual([1, true, true]);
  }
});

test("they attack, defend, steal and bluff, each with a marked line that they have not used lately", () => {
  const events = [];
  playAsylum({ seed: 2, size: 10, director: "computer", onMove: (move) => events.push(...move.events) });
  const types = ["acted", "reacted", "stole", "said", "last-words", "killer-came", "narrated", "brought-in"];
  expect(types.filter((type) => !events.some((event) => event.type === type))).toEqual([]);
  const spoken = events.filter(({ type }) => ["acted", "reacted", "said"].includes(type));
  for (const event of spoken) expect(read(game.screens.tell(event, people)).text).toMatch(/🤖 \S.{7}/);
  const lines = spoken.map(({ text }) => text.args.first.id);
  expect(lines.filter((id, at) => lines.slice(Math.max(0, at - 4), at).includes(id))).toEqual([]);
});

test("a computer Director leaves Begin to the host, and refuses exceptions", () => {
  const table = wildpath(TRIO, { game, computers: ["dee"] });
  expect([moveOf(table, "dee"), table.ana.tries("begin")]).toEqual([null, "host-begins"]);
  table.accept(table.rules.move(table.state, { seat: "ana", host: true }, { type: "begin" }, table.world));
  table.overrule("assets", 1, "Ana");
  table.ana.does("ask", { text: "May I fly?" });
  expect(moveOf(table, "dee")).toMatchObject({ type: "rule", allow: false });
});

test("computers play on for a person who only watches, and stop once every person is away", () => {
  const computers = [];
  const { table, ana, director } = asylum([], TRIO, { computers });
  const isDeserted = () => table.rules.isDeserted(table.state, table.world);
  computers.push("dee", "bo", "cy");
  ana.sitsOut();
  expect(isDeserted()).toBe(true);
  director.does("remove", { target: "Ana" });
  ana.does("hunt", { on: false });
  expect(isDeserted()).toBe(false);
});
