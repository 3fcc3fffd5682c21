import { expect, test } from "vitest";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { screens } from "../../../src/games/wrongturn/screens/index.ts";
import { en } from "../../support/english.ts";
import { board, buttonsIn, scene, textIn } from "./shown.ts";
import { begun, dealt, Village } from "./village.ts";

const labels = (village) => buttonsIn(board(village)).map(({ label }) => label);
const speeches = (blocks) => blocks.filter(({ kind }) => kind === "speech");
const besideButtons = (village) =>
  board(village).flatMap((block) => (block.button ? [`${block.markup.source} [${block.button.label}]`] : []));

test("requests and offers have their speaker's face, which is nobody else's and outlasts changes of seat", () => {
  const village = dealt("1, 2, -3").leaves("bo").handsOver("di", "max");
  village.do("ana", { type: "visit", npc: "cy", detail: "A sharp one" }).do("cy", { type: "offer", text: "Soup" });
  const speakers = screens.speakers(village.view, scene);
  const tokens = Object.fromEntries(speakers.map(({ seat, face }) => [seat, face.token]));
  expect(tokens).toEqual({ ana: 0, bo: 1, cy: 2, di: 3, max: 4 });
  const said = speeches(village.story.flatMap((event) => screens.tell(event, scene)));
  expect(said.map(({ heading, markup, face }) => [heading.source, markup.source, face.token])).toEqual([
    ["🦊 **Ana** is looking for: **Weapon**", "> A sharp one", 0],
    ["🌵 **Cy**", "> Soup", 2],
  ]);
  const cast = speeches(screens.recapCast(village.view, scene));
  expect(cast.map(({ heading, face }) => [heading.source, face.token])).toEqual([
    ["🦊 **Adventurer:** Ana", 0],
    ["🌵 **Mayor:** Cy", 2],
    ["🐳 **Mayor:** Bo (earlier)", 1],
    ["🍄 **NPC:** Max", 4],
    ["🦉 **NPC:** Di (earlier)", 3],
  ]);
});

test("coaching is on the board while its lesson is open, and never in the story", () => {
  const coaching = /Peek|play it straight|if right|add up to zero/;
  const taught = ({ state, view }) =>
    textIn(screens.board(view, { ...scene, explains: (key) => rules.lessons(state)[0]?.key === key }));
  const village = dealt();
  expect(taught(village)).toContain("add up to zero");
  expect(taught(village.visits("bo"))).toMatch(/play it straight[\s\S]*if right/);
  expect(textIn(board(village))).not.toMatch(coaching);
  expect(rules.lessons(village.judges(undefined, "declined").state)).toEqual([]);
  expect(textIn(village.story.flatMap((event) => screens.tell(event, scene)))).not.toMatch(coaching);
});

test("a move that edits the board moves no button", () => {
  const lobby = new Village();
  const before = labels(lobby);
  expect(
    labels(lobby.do("bo", { type: "join", role: "adventurer" }).do("cy", { type: "join", role: "mayor" })),
  ).toEqual(before);
  const hat = begun(3, { numbersBy: "mayor" });
  const filling = labels(hat);
  hat.do("bo", { type: "numbers", cards: "1 -1" }).do("bo", { type: "words", words: ["one", "two"] });
  expect(labels(hat)).toEqual(filling);
});

test("W18: an NPC is asked by name for their offer, after the visit and again before the reveal, until it is in", () => {
  const village = dealt().visits("bo");
  const asks = (name) => [
    expect.stringMatching(new RegExp(`^\\*\\*${name}\\*\\*: .*\\[${en("wrongturn-button-offer")}]`)),
  ];
  expect(besideButtons(village.judges(undefined, "declined"))).toEqual(asks("Bo"));
  village.visits("cy").do("cy", { type: "offer", text: "Soup" });
  expect(besideButtons(village)).toEqual([]);
  expect(besideButtons(village.judges(undefined, "declined"))).toEqual(asks("Bo"));
});
