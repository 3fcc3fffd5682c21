import { expect, test } from "vitest";
import { NAME_LIMIT, nameKey } from "../../../src/engine/text.ts";
import { asylum as asylumGame } from "../../../src/games/asylum/index.ts";
import { IDEAS as ASYLUM_IDEAS } from "../../../src/games/asylum/rules/content.ts";
import { commandForIdea, IDEA_SETS } from "../../../src/games/wildpath/rules/model/content.ts";
import { control } from "../../../src/ui/screen.ts";
import { en } from "../../support/english.ts";
import { castOf, press, run, t, viewer } from "./pressing.ts";
import { wildpath } from "./story.ts";

const IDEAS = { wildpath: IDEA_SETS.flatMap(({ lists }) => lists), asylum: ASYLUM_IDEAS };
const USE_PREMISE = en("wildpath-button-use-premise");
const inspire = (director) => run(director, "director inspire");

test("there are sets for many evenings, and each has every part of a story", () => {
  expect(IDEA_SETS.length).toBeGreaterThanOrEqual(12);
  expect(IDEAS.wildpath.filter(({ key, ideas }) => ideas.length < (key === "place" ? 2 : 1))).toEqual([]);
  expect(IDEAS.asylum.filter(({ ideas }) => ideas.length < 20)).toEqual([]);
});

test.each([
  ["an idea in play", ({ director }) => press(director, control("idea", 0, 4, "challenge", 0))],
  ["an idea backstage", ({ director }) => press(director, control("keep-idea", "4.twist.0"))],
  ["a name that the Director typed", (table) => table.with("npc", "Two PIRATES")],
  [
    "a typed premise",
    (table) => table.accept(table.rules.start({ dice: "open", premise: "A ship is late." }, "dee", table.world)),
  ],
])("ideas fit %s", (_what, setUp) => {
  const table = wildpath();
  expect(inspire(table.director).text).not.toContain("The Wrecker");
  setUp(table);
  expect(inspire(table.director).text).toMatch(/The Wrecker[\s\S]*The Polite Ghost/);
});

test("a premise becomes the game's, chooses the ideas from then on, and no other is offered", () => {
  const { table, director } = wildpath().with("npc", "A railway station");
  const offer = press(director, control("inspire", 4));
  expect(press(director, offer.control(USE_PREMISE)).events).toEqual(["premise-set"]);
  expect(castOf(table)).toContain("forty ships");
  const ideas = inspire(director);
  expect(ideas.text).toContain("The Wrecker");
  const more = press(director, ideas.control(en("wildpath-button-more-ideas")));
  expect([...ideas.labels, ...more.labels]).not.toContain(USE_PREMISE);
  expect(press(director, offer.control(USE_PREMISE)).refused).toMatch(/has its premise/);
});

test.each([
  ["Wildpath", {}],
  ["Asylum", { game: asylumGame }],
])("in %s, using one idea leaves the others on offer", (_name, options) => {
  const { table, director } = wildpath(undefined, options);
  const before = press(director, control("inspire", 33));
  const use = before.control(en("wildpath-button-narrate-idea"));
  const { redraw } = table.game.controls.presses.idea(use.args.map(String), viewer(director));
  press(director, use);
  const after = press(director, redraw);
  expect(after.choices.slice(1)).toEqual(before.choices.slice(1));
  expect(after.choices).not.toContain(before.choices[0]);
});

test.each(["wildpath", "asylum"])(
  "every %s idea can be played, has its own name, and uses no outcome's word",
  (setting) => {
    const { director } = wildpath(undefined, setting === "asylum" ? { game: asylumGame } : {});
    const all = IDEAS[setting].flatMap((list) =>
      list.ideas.map((idea) => ({ idea: [idea.name, idea.text].map(t.plainOf), command: commandForIdea(list, idea) })),
    );
    for (const { idea, command } of all) {
      expect(director.tries(command.type, command), idea[0]).toBe("accepted");
      expect(idea[0].length).toBeLessThanOrEqual(NAME_LIMIT);
      expect(idea.join(" ")).not.toMatch(/succeeds|fails|is defeated|wins/);
    }
    expect(new Set(all.map(({ idea }) => nameKey(idea[0]))).size).toBe(all.length);
  },
);

test("an idea is stored by id, and answers to its name", () => {
  const { table, director } = wildpath();
  press(director, control("idea", 0, 5, "helper", 0));
  expect(JSON.stringify([table.state, table.last.events])).not.toMatch(/Toll Goose|middle of the road/);
  expect(director.does("grant", { target: "the toll goose", ability: "swift" })).toEqual(["granted"]);
  expect(director.tries("bring-in", { kind: "npc", name: "The Toll Goose", abilities: [] })).toBe("name-taken");
});
