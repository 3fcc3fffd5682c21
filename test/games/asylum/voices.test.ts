import { describe, expect, test } from "vitest";
import { playAsylum, seededWorld } from "../../../scripts/balance-games.mjs";
import { LANGUAGES, wordsIn } from "../../../src/app/languages.ts";
import { asylum as game } from "../../../src/games/asylum/index.ts";
import { CONVICTS, KILLERS, linesOf } from "../../../src/games/asylum/rules/figures.ts";
import { TRIO, wildpath } from "../wildpath/story.ts";
import { dealTo } from "./story.ts";

const SEEDS = Array.from({ length: 40 }, (_, at) => at + 1);
const TALLOW = "asylum-convict-1";
const moveOf = (table, seat, seed = 1) => game.computer.move(table.person(seat).view, { ...seededWorld(seed), seat });
const idsIn = ({ text }) => Object.values(text.args).map(({ id }) => id);

/** Round 1, with Tallow as a computer's convict in the seat "zed". */
function withTallow(hands = {}, holders = []) {
  const table = wildpath(TRIO, { game, computers: ["zed"] });
  table.zed.does("join", { name: { id: TALLOW }, abilities: ["strong", "swift"] });
  table.script(dealTo(holders, ["ana", "bo", "cy", "zed"])).begun();
  table.director.does("watch", { on: false });
  return table.rolled({ ana: "++++", bo: "++++", cy: "++++", zed: "----", ...hands });
}

/** Ana acts against Tallow, who answers as the computer would. */
function tryTallow(table, plan) {
  table.ana.does("act", { target: "Tallow", plan, text: "I show a forged pardon." });
  const { type, ...details } = moveOf(table, "zed");
  table.zed.does(type, details);
  return type;
}

describe("the entries", () => {
  test.each([
    [KILLERS, 20, ["acts", "reacts", "grudge"]],
    [CONVICTS, 12, ["acts", "steals", "reacts", "grudge", "talks", "last"]],
  ])("each has every kind of line that it needs, and asks a question (%#)", (figures, count, kinds) => {
    expect(figures.length).toBeGreaterThanOrEqual(count);
    for (const { name } of figures) {
      expect([name.id, kinds.filter((kind) => linesOf(name.id, kind).length === 0)]).toEqual([name.id, []]);
      for (const language of LANGUAGES)
        expect(linesOf(name.id, "reacts").map(wordsIn(language).plainOf)).toContainEqual(expect.stringMatching(/\?$/));
    }
  });

  test("a killer's abilities come from its entry", () => {
    expect(KILLERS[0]).toMatchObject({
      name: { id: "asylum-idea-the-harbourmaster" },
      abilities: ["smart", "precise"],
    });
    expect(KILLERS.filter(({ abilities }) => abilities.length > 2)).toEqual([]);
  });

  test("every line that release 0.2.0 could store still reads", () => {
    const counts = { attack: 12, taunt: 12, steal: 12, guard: 8, poor: 6, rich: 4, truce: 6, killer: 16 };
    const ids = Object.entries({ ...counts, menace: 8, shrug: 8, last: 12, fate: 8, buried: 6 }).flatMap(
      ([kind, count]) => Array.from({ length: count }, (_, at) => `asylum-line-${kind}-${at + 1}`),
    );
    for (const language of LANGUAGES)
      expect(new Set(ids.map((id) => wordsIn(language).plainOf({ id }))).size).toBe(ids.length);
    expect(wordsIn("en").plainOf({ id: "asylum-line-attack-7" })).toBe("I swing what is left of my leg irons.");
  });
});

test("in a game, convicts and killers say their own lines and never another's", () => {
  const events = [];
  playAsylum({ seed: 3, size: 6, director: "computer", onMove: (move) => events.push(...move.events) });
  const said = events
    .filter(({ type }) => type === "acted" || type === "reacted")
    .map((event) => ({ by: (event.reactor ?? event.actor).id, entry: idsIn(event)[0].split(".")[0] }))
    .filter(({ entry }) => [...KILLERS, ...CONVICTS].some(({ name }) => name.id === entry));
  expect(said.filter(({ by, entry }) => by !== entry)).toEqual([]);
  for (const figures of [KILLERS, CONVICTS])
    expect(figures.filter(({ name }) => said.some(({ by }) => by === name.id)).length).toBeGreaterThan(2);
});

test("a computer lets two of a person's actions through after each that it stops", () => {
  const table = withTallow();
  expect([1, 2, 3, 4, 5].map(() => tryTallow(table))).toEqual(["pass", "react", "pass", "pass", "react"]);
});

test("it stops every action that could defeat it, but not every theft", () => {
  const table = withTallow();
  table.overrule("complications", 2, "Tallow");
  expect([tryTallow(table), tryTallow(table, "complication"), tryTallow(table, "steal")]).toEqual([
    "react",
    "react",
    "pass",
  ]);
});

describe("a grudge", () => {
  function wronged(plan, holders) {
    const table = withTallow({ zed: "++++" }, holders);
    table.ana.does("act", { target: "Tallow", plan });
    table.zed.does("pass");
    // It would get an asset before anything else.
    if (plan === "complication") table.overrule("complications", -1, "Tallow");
    return table;
  }
  const aimed = (table) => SEEDS.map((seed) => moveOf(table, "zed", seed)).filter(({ target }) => target);
  const isAtAna = (table) => (move) => move.target === table.figure("Ana").id;

  test.each(["complication", "steal"])("follows a %s: it prefers that target, and says why", (plan) => {
    const table = wronged(plan);
    const moves = aimed(table);
    expect(moves.filter(isAtAna(table)).length).toBeGreaterThan(moves.length / 2);
    expect(moves.map((move) => idsIn(move).some((id) => id.includes(".grudge-")))).toEqual(moves.map(isAtAna(table)));
  });

  test("does not show whether a theft found gold", () => {
    expect(wronged("steal", ["zed"]).view).toEqual(wronged("steal", []).view);
  });

  test("is settled once it is paid back", () => {
    const table = wronged("steal");
    table.zed.does("act", { target: "Ana", plan: "steal" });
    table.ana.does("pass");
    expect(table.view.grudges).toEqual([{ holder: table.figure("Ana").id, against: table.zed.view.self.character.id }]);
  });
});

test("Play again remembers the lines and the places that were heard", () => {
  const heardIn = (options) => {
    const heard = [];
    let state;
    const onMove = (move) => {
      state = move.state;
      heard.push(...move.events.filter(({ text }) => text?.args).flatMap(idsIn));
    };
    playAsylum({ seed: 5, size: 3, director: "computer", onMove, ...options });
    return { heard, state };
  };
  const first = heardIn({});
  const { heard } = heardIn({ after: first.state });
  const isRepeat = (id) => first.heard.includes(id);
  // The same seed would tell the same story again.
  expect(heard.slice(0, 20).filter(isRepeat)).toEqual([]);
  expect(heard.filter(isRepeat).length).toBeLessThan(heard.length / 2);
});
