import { expect, test } from "vitest";
import { emojiOf } from "../../../src/engine/faces.ts";
import { people, sheetOf, t } from "./pressing.ts";
import { wildpath } from "./story.ts";

test("a sheet says once what a player can pay with", () => {
  const { ana } = wildpath().rolled({ ana: "-000", bo: "++++" });
  expect(sheetOf(ana).text.match(/.*\bact.*/g)).toEqual([
    "Dice left: 0 actions, 1 reaction",
    expect.stringMatching(/^Besides those dice, each of these pays for 1 action or reaction: \w+, \w+\.$/),
  ]);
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
  expect(new Set(speakers.map(({ face }) => emojiOf(face))).size).toBe(3);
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

test("an owner chooses any one emoji that nobody else has, and keeps their picture", () => {
  const table = wildpath().with("npc", "Guard").begun();
  table.ana.does("portrait", { picture: { id: 7 } });
  for (const emoji of ["👩🏽‍🚀", "🇧🇷", "🏴‍☠️", " ☠ "]) table.ana.does("portrait", { emoji });
  expect(table.figure("Ana").face).toMatchObject({ emoji: "☠️", picture: { id: 7 } });
  for (const emoji of ["fox", ":fox:", "🦊🦊", "1"]) expect(table.bo.tries("portrait", { emoji })).toBe("not-an-emoji");
  for (const emoji of ["☠️", "🎩"]) expect(table.bo.tries("portrait", { emoji })).toBe("face-taken");
  expect(table.bo.tries("portrait", {})).toBe("no-face");
  table.director.does("portrait", { emoji: "🦊", target: "Guard" });
  expect(emojiOf(table.figure("Guard").face)).toBe("🦊");
});
