import { describe, expect, test } from "vitest";
import { wordsIn } from "../../../src/app/languages.ts";
import { forms } from "../../../src/games/wrongturn/controls/forms.ts";
import { rules } from "../../../src/games/wrongturn/rules/index.ts";
import { screens } from "../../../src/games/wrongturn/screens/index.ts";
import { en } from "../../support/english.ts";
import { board, buttonsIn, peek, scene, textIn, told, viewer } from "./shown.ts";
import { begun, dealt, lobby } from "./village.ts";

/** The first NPC holds -2 and the second +2. The Adventurer buys from the `sellers`. */
function play(village, ...sellers) {
  village.do("ana", { type: "begin" });
  const npcs = village.view.wordsAwaited;
  for (const npc of npcs) village.do(npc, { type: "words", words: ["one", "two"] });
  const mayor = npcs.find((npc) => village.roles[npc] === "mayor");
  village.do(mayor, { type: "numbers", cards: "-2, +2" });
  for (const npc of npcs) village.visits(npc).judges(undefined, sellers.includes(npc) ? "accepted" : "declined");
  return village.do("ana", { type: "reveal" });
}

const shown = (village) => textIn(board(village)).replaceAll(/[*\\]/g, "");

describe("W28: the tally", () => {
  test("it keeps each result and the best seller, and says when everyone has had a go", () => {
    const village = play(lobby(3, { numbersBy: "mayor" }), "bo", "cy");
    expect(shown(village)).not.toContain("tally");
    // Each made one sale, and Bo's was the harder.
    expect(shown(village.playsAgain())).toContain(
      "The tally after 1 game\n- Ana as Adventurer: 0\n- Best at selling: Bo, with 1 sale\n- Yet to be the Adventurer: Bo and Cy",
    );
    expect(shown(play(village, "cy"))).not.toContain("Everyone has had a go");
    expect(shown(play(village.playsAgain(), "ana"))).toContain(
      "- Ana as Adventurer: 0\n- Bo as Adventurer: +2\n- Cy as Adventurer: -2\n- Best at selling: Cy, with 2 sales\n- Everyone has had a go",
    );
  });

  test("a stopped game does not count, and someone who has left hands nothing on to a newcomer with their seat id", () => {
    const village = play(lobby(3, { numbersBy: "mayor" }), "cy")
      .playsAgain()
      .leaves("cy");
    village.state = rules.end(village.state, village.world).state;
    const text = shown(village.playsAgain().do("cy", { type: "join" }));
    expect(text).toContain("The tally after 1 game\n- Ana as Adventurer: +2\n- Yet to be");
  });
});

describe("W29: a mixed table", () => {
  test("the form for words names the table's language, in the reader's", () => {
    const bo = { ...viewer(begun(), "bo"), t: wordsIn("en"), scene: { ...scene, language: "pt-BR" } };
    expect(forms.words.open([], bo).intro.source).toContain("Brazilian Portuguese");
  });

  test("a word goes back for another once, and nobody is told what or whose it was", () => {
    const village = dealt("-2, +2", { bo: ["coal", "geese"], cy: ["かぎ", "кит"] }).visits("bo", "かぎ");
    const labels = () => buttonsIn(peek(village, "bo")).map(({ label }) => label);
    const before = village.view;
    expect(labels()).toContain(en("wrongturn-button-redraw"));
    village.do("bo", { type: "redraw" });
    expect(village.secrets).toMatchObject([{ seat: "bo", secret: { word: { text: "coal" } } }]);
    expect(village.state.phase.hat.map(({ text }) => text)).toEqual(["geese", "кит", "かぎ"]);
    expect([village.view, village.events.map(screens.postKind), village.barrier]).toEqual([before, ["edit"], "draw"]);
    expect(told(village) + textIn(peek(village, "bo"))).not.toMatch(/かぎ|Cy/);
    expect(labels()).not.toContain(en("wrongturn-button-redraw"));
    expect(village.refuses("bo", { type: "redraw" })).toEqual({ why: "already-redrawn" });
  });

  test("nobody else can send it back, and nor can its NPC once the scene is played", () => {
    const village = dealt().visits("bo");
    expect(["ana", "cy"].map((seat) => village.refuses(seat, { type: "redraw" }).why)).toEqual([
      "npc-only",
      "not-visited-yet",
    ]);
    expect(village.do("ana", { type: "guess" }).refuses("bo", { type: "redraw" })).toEqual({
      why: "too-late-to-redraw",
    });
  });
});

test("the list of stories says how far a game has got, or how it came out", () => {
  const games = [lobby(), dealt(), play(lobby(3, { numbersBy: "mayor" }), "cy")];
  expect(games.map(({ view }) => screens.outcome(view, scene).source.replaceAll("\\", ""))).toEqual([
    "The players are gathering.",
    "Ana is shopping in Wrongturn-on-Sea.",
    "Ana went shopping in Wrongturn-on-Sea, and saved the world (+2).",
  ]);
});
