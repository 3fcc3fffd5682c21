import { expect, test } from "vitest";
import { people, sheetOf, t } from "./pressing.ts";
import { wildpath } from "./story.ts";

test("a player with no + dice is told how often they can still act", () => {
  const { ana } = wildpath().rolled({ ana: "-000", bo: "++++" });
  expect(sheetOf(ana).text).toContain(
    "You can still act 2 times. Or you can react 3 times.\nYou have: 0 actions, 1 reaction",
  );
});

test("the speakers are the characters, fallen ones too, and the NPCs as the Director's", () => {
  const table = wildpath().with("npc", "Guard").with("prop", "Rope").begun();
  table.director.does("remove", { target: "Bo" });
  const speakers = table.game.screens.speakers(table.view, people);
  expect(speakers.map(({ name, seat }) => [t.plainOf(name), seat])).toEqual([
    ["Ana", "ana"],
    ["Guard", "dee"],
    ["Bo", "bo"],
  ]);
  expect(new Set(speakers.map(({ face }) => face.token)).size).toBe(3);
});

test("a character keeps their face when edited in the lobby", () => {
  const table = wildpath();
  table.ana.does("portrait", { picture: { id: 7 } });
  table.ana.does("join", { name: "Anna", abilities: ["smart", "crazy"] });
  expect(table.figure("Anna").face.picture).toEqual({ id: 7, alt: null });
});

test("a picture's description has a limit", () => {
  expect(wildpath().ana.tries("portrait", { picture: { id: 7, description: "x".repeat(201) } })).toBe("too-long");
});
