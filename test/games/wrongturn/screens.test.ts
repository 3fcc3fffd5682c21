import { describe, expect, test } from "vitest";
import { otherNeeds, unusedNeeds } from "../../../src/games/wrongturn/controls/choices.ts";
import { forms } from "../../../src/games/wrongturn/controls/forms.ts";
import { presses } from "../../../src/games/wrongturn/controls/presses.ts";
import { NEEDS } from "../../../src/games/wrongturn/rules/content.ts";
import { en } from "../../support/english.ts";
import { board, buttonsIn, peek, refusal, textIn, told, viewer } from "./shown.ts";
import { begun, dealt, lobby } from "./village.ts";

const press = (village, seat, { control }) => presses[control.name](control.args.map(String), viewer(village, seat));

describe("W23: revealing with the Adventurer gone", () => {
  test.each([
    ["2 visits to go (Bo and Cy)", () => dealt()],
    ["1 visit to go (Cy)", () => dealt().visits("bo").judges(undefined, "declined").visits("cy")],
  ])("with %s, the button says that it ends the game, and asks", (left, reach) => {
    const village = reach().leaves("ana");
    const [opener] = buttonsIn(board(village));
    expect(opener.label).toBe(en("wrongturn-button-reveal-early"));
    expect(village.refuses("bo", press(village, "bo", opener).move).why).toBe("not-yours-to-reveal");

    const question = press(village, "mod", opener).show.privateBlocks;
    expect(textIn(question)).toContain(left);
    const { move } = press(village, "mod", buttonsIn(question)[0]);
    expect(village.try("mod", move).state.phase.turned).toBe(1);
    expect(village.handsOver("ana", "max").refuses("mod", move).why).toMatch(/^visit/);
  });

  test("with every visit made, Reveal does not ask", () => {
    const village = dealt().visits("bo").judges(undefined, "declined").visits("cy").judges(undefined, "declined");
    const [button] = buttonsIn(board(village.leaves("ana")));
    expect(button.label).toBe(en("wrongturn-button-reveal"));
    expect(village.do("mod", press(village, "mod", button).move).view.stage.is).toBe("revealing");
  });
});

test.each([3, 4, 5, 12])("W8: the example deal shown to a table of %i is legal there", (players) => {
  const village = begun(players, { numbersBy: "mayor" });
  const [, example] = refusal(village, "bo", { type: "numbers", cards: "some" }).match(/like this: (.*)/);
  const cards = example.replace(/[\\`]/g, "");
  expect(village.refuses("bo", { type: "numbers", cards })).toBeUndefined();
  expect(forms.numbers.open([], viewer(village, "bo")).fields[0].placeholder).toBe(cards);
});

describe("W5, W12: a Need typed by name", () => {
  function wanting(text) {
    const village = lobby();
    village.lists = { needs: [{ by: "9", text }] };
    village.drawing(0, NEEDS.length, NEEDS.length).do("ana", { type: "begin" });
    for (const npc of ["bo", "cy"]) village.do(npc, { type: "words", words: ["one", "two"] });
    return village;
  }

  test.each([
    ["Sword ⚔️", "Sword ⚔"],
    ['"Magic" Beans', "“magic” beans"],
    ["İksir", "iksir"],
    ["Épée", "epee"],
    ["ポーション", "ぽーしょん"],
  ])("%s is found as %s", (name, typed) => {
    expect(wanting(name).do("ana", { type: "visit", npc: "bo", need: typed }).events[0].need.text).toBe(name);
    expect(wanting(name).do("ana", { type: "change-need", repeat: typed, instead: "map" }).needs).toEqual([
      name,
      "Map",
    ]);
  });

  test.each([
    [{ type: "visit", npc: "bo", need: "wepon" }, "Weapon"],
    [{ type: "change-need", repeat: "weapons" }, "Weapon"],
    [{ type: "change-need", repeat: "Weapon", instead: "armor" }, "Armour"],
    [{ type: "change-need", repeat: "Weapon", instead: "potion" }, "Healing Potion"],
  ])("the near miss in %j suggests %s", (command, meant) => {
    expect(refusal(dealt(), "ana", command)).toContain(`Did you mean **${meant}**?`);
  });

  test("a spoiler in a server's Need is hidden in text, left out of menus, and can still be picked", () => {
    const village = wanting("A ||severed|| hat");
    const ana = viewer(village, "ana");
    const [{ label, value }] = unusedNeeds(ana);
    expect(label).toBe("A ▒▒▒ hat");
    const swaps = presses.repeats([], ana).show.privateBlocks;
    expect(swaps.at(-1).placeholder).toBe(en("wrongturn-repeats-swap", { need: "A ▒▒▒ hat" }));

    const texts = [textIn(swaps), textIn(board(village))];
    texts.push(refusal(village, "ana", { type: "visit", npc: "bo", need: "a severed cat" }));
    village.do("ana", { type: "visit", npc: "bo", need: value });
    texts.push(textIn(peek(village, "bo")), told(village.judges(undefined, "declined").leaves("cy")));
    texts.push(told(village.do("ana", { type: "reveal" })));
    for (const text of texts) {
      expect(text).toContain("||severed||");
      expect(text.replaceAll("||severed||", "")).not.toContain("severed");
    }
  });

  test("one that is like no Need gets the list, and no suggestion", () => {
    expect(refusal(dealt(), "ana", { type: "visit", npc: "bo", need: "xylophone" })).toMatch(
      /list\. Choose \*\*Weapon/,
    );
  });
});

test("no label, menu or suggestion repeats a player's prose, where a spoiler could not be hidden", () => {
  const prose = "||a corpse||";
  const village = dealt("1, 2, -3").do("cy", { type: "add-detail", text: prose });
  village.do("ana", { type: "visit", npc: "bo", detail: prose }).do("bo", { type: "offer", text: prose });
  const plainText = () => {
    const ana = viewer(village, "ana");
    const screens = [board(village), peek(village, "ana"), peek(village, "bo")];
    const opened = Object.values(forms).map((form) => form.open([], ana));
    return JSON.stringify([screens.map(buttonsIn), opened, unusedNeeds(ana), otherNeeds(ana)]);
  };
  expect(plainText()).toContain(en("wrongturn-form-guess", { npc: "Bo" }));
  expect(plainText()).not.toContain("corpse");
  village.judges("nope", "accepted");
  expect(plainText()).toContain(en("wrongturn-form-plan"));
  expect(plainText()).not.toContain("corpse");
});
