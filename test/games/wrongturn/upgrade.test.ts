import { expect, test } from "vitest";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { cast } from "./shown.ts";
import { dealt } from "./village.ts";

const upgraded = (kind, old) =>
  rules.stored[kind].parse(rules.stored.upgrades.reduce((stored, upgrade) => upgrade[kind](stored), old));
const MAP = { name: "Map", about: "One that shows where the Dark Tower is, or at least where you went wrong." };

test("a game stored in format 1 credits those who had held its cards", () => {
  const village = dealt("1, 2, -3").handsOver("di", "max").leaves("cy").leaves("ana");
  const { setup, players, phase } = village.state;
  const { name, seating, turned, ...data } = phase;
  village.state = upgraded("state", { ...data, phase: name, setup, players });
  expect(cast(village)).toEqual([
    "- Adventurer: Ana (earlier)",
    "- Mayor: Bo",
    "- NPCs: Max, Cy (earlier) and Di (earlier)",
  ]);
  expect(village.state.phase.seating.map(({ seat }) => seat)).toEqual(["ana", "bo", "max", "cy"]);
});

test("a game stopped in format 1 is over, with no result", () => {
  const { setup, players } = dealt().state;
  const { phase } = upgraded("state", { phase: "stopped", setup, players });
  expect(phase).toEqual({ name: "over", seating: players, result: null });
});

test("our content becomes ids, and what people typed stays as it was", () => {
  const typed = { by: "9", text: "Map" };
  const village = { name: "Wrongturn-on-Sea", about: "The sea went out ninety years ago." };
  expect(upgraded("event", { type: "begun", players: [], village, needs: [MAP, typed] })).toMatchObject({
    village: { id: "wrongturn-village-wrongturn-on-sea" },
    needs: [{ id: "wrongturn-need-map" }, typed],
  });
  const mannerism = "have been a hero yourself once, and a better one";
  expect(upgraded("secret", { type: "scene", number: 1, word: "spoon", need: MAP, mannerism })).toMatchObject({
    word: { id: "wrongturn-word-spoon" },
    need: { id: "wrongturn-need-map" },
    mannerism: "hero-yourself",
  });
  const cutShort = { type: "visit-cut-short", npc: "bo", unguessed: "onion", undecided: true };
  expect(upgraded("event", cutShort).unguessed).toEqual({ id: "wrongturn-word-onion" });
});
