import { expect, test } from "vitest";
import { NAME_LIMIT, nameKey } from "../../../src/engine/text.ts";
import { asylum as asylumGame } from "../../../src/games/asylum/index.ts";
import { IDEAS as ASYLUM_IDEAS } from "../../../src/games/asylum/rules/content.ts";
import { commandForIdea, IDEAS as WILDPATH_IDEAS } from "../../../src/games/wildpath/rules/model/content.ts";
import { control } from "../../../src/ui/screen.ts";
import { press, t } from "./pressing.ts";
import { wildpath } from "./story.ts";

const IDEAS = { wildpath: WILDPATH_IDEAS, asylum: ASYLUM_IDEAS };

test("there are enough ideas of each kind for many evenings", () => {
  const short = Object.values(IDEAS)
    .flat()
    .filter(({ key, ideas }) => ideas.length < (key === "premises" ? 12 : 20));
  expect(short).toEqual([]);
  expect(Object.values(IDEAS).map((lists) => lists.map(({ key }) => key))).toEqual([
    ["premises", "npcs", "challenges", "props"],
    ["places", "killers", "weapons", "hazards", "crimes"],
  ]);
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
  press(director, control("idea", 0, "npcs", 1));
  expect(JSON.stringify([table.state, table.last.events])).not.toMatch(/Toll Goose|middle of the road/);
  expect(director.does("grant", { target: "the toll goose", ability: "swift" })).toEqual(["granted"]);
  expect(director.tries("bring-in", { kind: "npc", name: "The Toll Goose", abilities: [] })).toBe("name-taken");
});
