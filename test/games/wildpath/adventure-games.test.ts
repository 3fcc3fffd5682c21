import { expect, test } from "vitest";
import { playAdventure } from "../../../scripts/balance-adventures.mjs";
import { builtInAdventure } from "../../../src/app/adventures/built-in.ts";
import { BUILT_IN_AUTHOR } from "../../../src/engine/adventure.ts";
import { blankWritings } from "../../../src/engine/text.ts";
import { wildpath } from "../../../src/games/wildpath/index.ts";
import { freeAbilities } from "../../../src/games/wildpath/rules/model/cast.ts";
import { ana, bo, cy, directTables } from "../../table/direct.ts";

const adventure = builtInAdventure({ games: [wildpath] }, "lot-forty-one", "en");

/** It throws if a move is refused or the table stalls, and no clock helps it on. */
function play(options) {
  const moves = [];
  const result = playAdventure({
    adventure,
    seed: 1,
    ...options,
    onMove: (move, made) => moves.push({ ...move, ...made }),
  });
  return { ...result, moves, events: moves.flatMap(({ events }) => events) };
}

test.each([
  [1, "live"],
  [3, "voice"],
  [4, "post"],
  [12, "live"],
])("the computer directs %i players to an ending, at the pace %s", (size, pace) => {
  const { ending, stopped, actions, moves, events } = play({ size, pace });
  expect([ending !== null, stopped > 0, stopped / actions <= 0.4]).toEqual([true, true, true]);

  const wasStopped = new Map();
  for (const { type, actor, target } of events.filter(({ type }) => type === "succeeded" || type === "reacted")) {
    const isPlayer = events.some((one) => one.type === "joined" && JSON.stringify(one.name) === JSON.stringify(actor));
    const key = JSON.stringify(actor);
    if (!isPlayer) continue;
    if (type === "reacted") {
      expect(wasStopped.get(key)).not.toBe(true);
      expect(adventure.cast.find(({ name }) => name.text === target?.text)?.kind).not.toBe("prop");
    }
    wasStopped.set(key, type === "reacted");
  }

  const recalled = events.filter(({ type }) => type === "answer-recalled");
  expect(new Set(recalled.map(({ text }) => text.by)).size).toBe(size);
  const asked = events.filter(({ type }) => type === "question-asked").slice(0, 24);
  expect(new Set(asked.map(({ text }) => text.args.first.id)).size).toBe(asked.length);
  const victims = moves.filter(({ command }) => command.type === "npc-act").map(({ command }) => command.target);
  const first = victims.slice(0, size);
  expect([first.length > 0, new Set(first).size]).toEqual([true, first.length]);
});

test("a lone player who never defends is left an ability, while every difficulty is spent, until the last omen", () => {
  const { ending, moves } = play({ size: 1, players: "idle" });
  expect(ending).toBe("omens");
  expect(Math.min(...moves.map(({ state }) => freeAbilities(state.cast[0]).length))).toBe(1);
  const finishes = moves.flatMap(({ seat, command }, at) =>
    seat === "d" && command.type === "done" ? moves[at - 1] : [],
  );
  expect(new Set(finishes.map(({ state }) => state.phase.difficulties))).toEqual(new Set([0]));
});

test("an adventure that has been erased is played to its end, with stand-ins", () => {
  const { ending, events } = play({ size: 2, adventure: blankWritings(adventure, BUILT_IN_AUTHOR) });
  expect(ending).not.toBeNull();
  expect(events.find(({ type }) => type === "brought-in").name.id).toBe("wildpath-stand-in");
  expect(events.filter(({ type }) => type === "secret-told")).toEqual([]);
});

test.each([
  ["live", [ana]],
  ["voice", [ana]],
  ["voice", [ana, bo, cy]],
  ["post", [ana, bo]],
])("at a real table, pace %s, no clock has to run out for the computer (%#)", (pace, party) => {
  const tables = directTables();
  const here = tables.channel("1");
  here.run(ana, "wildpath start", { adventure: "Lot Forty-One", director: "computer", pace });
  for (const [index, person] of party.entries()) here.press(person, "ready-made", index);
  here.run(ana, "director begin");
  const view = () => wildpath.rules.publicView(here.table().state);
  const tries = (person, line, values) => !here.run(person, line, values).refused;
  let heard = "";
  for (let turns = 0; view().phase.name !== "over"; turns++) {
    expect(turns).toBeLessThan(400);
    while (here.table().meta.computersAt !== null) tables.wait();
    heard += tables
      .posts()
      .map(({ text }) => `${text}\n`)
      .join("");
    const {
      phase,
      adventure: { scene },
    } = view();
    const person = party[turns % party.length];
    if (phase.name === "rolling") tries(person, "wildpath roll");
    else if (phase.name !== "playing") break;
    else if (phase.actions.length > 0) tries(person, "wildpath react") || tries(person, "wildpath pass");
    else {
      const target = (scene.leads[0] ?? scene.goals[0])?.name.text;
      // biome-ignore lint/suspicious/noThenProperty: it is the option's name
      tries(person, "wildpath act", { text: "I try my luck.", target, then: "complication" }) ||
        tries(person, "wildpath done");
    }
  }
  expect(heard).toContain("Crate");
  expect(view().adventure.ending).not.toBeNull();
});
