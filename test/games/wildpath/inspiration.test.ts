import { expect, test } from "vitest";
import { nameKey } from "../../../src/engine/text.ts";
import { commandFor, IDEAS } from "../../../src/games/wildpath/inspiration/inspire.ts";
import { wildpath } from "./story.ts";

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
    const { director } = wildpath(undefined, { setting });
    const all = IDEAS[setting].flatMap(({ key, ideas }) =>
      ideas.map((idea, index) => ({ idea, command: commandFor(key, index) })),
    );
    for (const { idea, command } of all) {
      expect(director.tries(command.type, command), idea[0]).toBe("accepted");
      expect(idea.join(" ")).not.toMatch(/succeeds|fails|is defeated|wins/);
    }
    expect(new Set(all.map(({ idea }) => nameKey(idea[0]))).size).toBe(all.length);
  },
);
