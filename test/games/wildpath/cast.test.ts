import { describe, expect, test } from "vitest";
import { rules } from "../../../src/games/wildpath/rules/index.ts";
import { ABILITIES } from "../../../src/games/wildpath/rules/model/state.ts";
import { draws, wildpath } from "./story.ts";

const ZED = { name: "Zed", abilities: ["smart", "crazy"] };

describe("P1: one Director, and a character for everyone else", () => {
  test("whoever starts the game directs, has no character and rolls nothing", () => {
    const { table, director } = wildpath().begun();
    expect(rules.director(table.state)).toBe("dee");
    expect(director.tries("roll")).toBe("director-has-no-character");
    expect(director.tries("join", ZED)).toBe("director-has-no-character");
  });

  test("a story takes 1 to 12 players", () => {
    const { table, director, zed } = wildpath({});
    expect(director.tries("begin")).toBe("no-characters");
    for (let n = 1; n <= 12; n++) {
      table.person(`p${n}`).does("join", { ...ZED, name: `P${n}` });
      expect(director.tries("begin")).toBe("accepted");
    }
    expect(zed.tries("join", ZED)).toBe("table-full");
  });

  test("a newcomer rolls at once, and their blanks go to the Director", () => {
    const { table, zed } = wildpath().rolled({ ana: "+++0", bo: "++++" });
    table.script(draws("+-00"));
    expect(zed.does("join", ZED)).toEqual(["joined", "rolled"]);
    expect([zed.dice, table.play.difficulties]).toEqual(["1/1", 3]);
  });

  test("someone who has rolled this round brings a new character in with the next", () => {
    const { table, bo, director } = wildpath().rolled({ ana: "++++", bo: "++++" });
    director.does("remove", { target: "Bo" });
    expect(bo.does("join", ZED)).toEqual(["joined"]);
    expect([bo.tries("roll"), bo.tries("act"), table.figure("Zed")]).toEqual(["arriving", "arriving", undefined]);
    director.does("next-round");
    expect(table.play.unrolled).toEqual(["ana", "bo"]);
  });
});

describe("P2: abilities and the first item", () => {
  test("a character starts with two different abilities, and the Director grants more", () => {
    const { table, zed, director } = wildpath();
    expect(zed.tries("join", { ...ZED, abilities: ["smart", " SMART "] })).toBe("same-ability");
    expect(zed.tries("join", { ...ZED, abilities: ["smart"] })).toBe("two-abilities");
    expect(zed.tries("join", { ...ZED, abilities: ["smart", "tall"] })).toBe("unknown-ability");
    expect(director.tries("grant", { target: "Ana", ability: "strong" })).toBe("has-ability");
    for (const ability of ABILITIES.slice(2)) director.does("grant", { target: "Ana", ability });
    expect(table.figure("Ana").abilities).toEqual(ABILITIES);
  });

  test("only a first character brings an item, which has their first ability", () => {
    const { table, zed, director } = wildpath();
    zed.does("join", { ...ZED, item: "Abacus" });
    expect(table.figure("Abacus")).toMatchObject({ abilities: ["smart"], holder: table.figure("Zed").id });
    director.does("begin");
    director.does("remove", { target: "Zed" });
    expect(zed.tries("join", { ...ZED, name: "Zoe", item: "Slate" })).toBe("no-second-item");
  });

  test("joining again in the lobby edits the character, item and all", () => {
    const { table, zed } = wildpath({});
    zed.does("join", { ...ZED, item: "Abacus" });
    zed.does("join", { name: "zed", abilities: ["tough", "swift"], item: "Abacus" });
    expect(table.view.cast.map(({ name, abilities }) => [name.text, abilities])).toEqual([
      ["zed", ["tough", "swift"]],
      ["Abacus", ["tough"]],
    ]);
    table.begun();
    expect(zed.tries("join", ZED)).toBe("has-character");
  });
});

describe("P3: the cast", () => {
  test("a name is unique whatever its case or spacing, even once its owner has gone", () => {
    const { zed, director } = wildpath().with("npc", "Old Tom");
    expect(zed.tries("join", { ...ZED, name: "  old   TOM " })).toBe("name-taken");
    director.does("remove", { target: "OLD TOM" });
    expect(director.tries("bring-in", { kind: "prop", name: "old tom", abilities: [] })).toBe("name-of-fallen");
  });

  test("names, narration, the cast and a character's hands have limits", () => {
    const { table, zed, director } = wildpath();
    expect([" ", "😀".repeat(40), "x".repeat(41)].map((name) => zed.tries("join", { ...ZED, name }))).toEqual([
      "no-name",
      "accepted",
      "too-long",
    ]);
    expect([1500, 1501].map((n) => director.tries("narrate", { text: "x".repeat(n) }))).toEqual([
      "accepted",
      "too-long",
    ]);
    for (let n = 0; n < 10; n++) table.with("prop", `Item ${n}`, [], "Ana");
    expect(director.tries("bring-in", { kind: "prop", name: "More", abilities: [], holder: "Ana" })).toBe("hands-full");
    for (let n = 0; n < 48; n++) table.with("npc", `Extra ${n}`);
    expect(zed.tries("join", ZED)).toBe("cast-full");
  });

  test("the state does not grow however many fall", () => {
    const { table, director } = wildpath();
    const sizeAfter = (from, to) => {
      for (let n = from; n < to; n++) {
        table.with("npc", `Extra ${n}`);
        director.does("remove", { target: `Extra ${n}` });
      }
      // Faces differ in length.
      return JSON.stringify(table.state).replace(/"face":\{[^}]*\}/g, "").length;
    };
    expect(sizeAfter(100, 300)).toBe(sizeAfter(300, 500));
  });
});

test("P3: a name must have something to see", () => {
  const { zed } = wildpath();
  const names = ["\u3164", "\u00ad \u200d", "\u2800", "❤️", "?"];
  expect(names.map((name) => zed.tries("join", { ...ZED, name }))).toEqual([
    "no-name",
    "no-name",
    "no-name",
    "accepted",
    "accepted",
  ]);
});
