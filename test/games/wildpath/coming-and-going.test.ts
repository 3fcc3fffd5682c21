import { describe, expect, test } from "vitest";
import { rules } from "../../../src/games/wildpath/rules/index.ts";
import { control } from "../../../src/ui/screen.ts";
import { en } from "../../support/english.ts";
import { boardOf, castOf, press } from "./pressing.ts";
import { wildpath } from "./story.ts";

const HANDS = { ana: "++++", bo: "++00" };
const abilities = ["strong", "swift"];

describe("P2: a starting item", () => {
  function lobby() {
    const table = wildpath();
    table.ana.does("join", { name: "Ana", abilities, item: "Hammer" });
    return table;
  }
  const holders = (table) => table.view.cast.filter(({ kind }) => kind === "prop").map(({ holder }) => holder);

  test.each([undefined, "hammer"])("stays given when its giver edits their character, naming %s", (item) => {
    const { table, ana } = lobby();
    ana.does("give", { item: "Hammer", to: "Bo" });
    ana.does("join", { name: "Anna", abilities, item });
    expect(holders(table)).toEqual([table.figure("Bo").id]);
    expect(ana.tries("join", { name: "Anna", abilities, item: "Saw" })).toBe("no-second-item");
    expect(press(ana, control("join")).form.fields.map(({ id }) => id)).not.toContain("item");
  });

  test("stays given when its giver leaves, and they get no other", () => {
    const { table, ana } = lobby();
    ana.does("give", { item: "Hammer", to: "Bo" });
    ana.leaves();
    expect(holders(table)).toEqual([table.figure("Bo").id]);
    expect(ana.tries("join", { name: "Ana", abilities, item: "Saw" })).toBe("no-second-item");
  });

  test("keeps what the Director did to it", () => {
    const { table, ana, director } = lobby();
    director.does("grant", { target: "Hammer", ability: "crazy" });
    ana.does("join", { name: "Anna", abilities, item: "Mallet" });
    expect(table.figure("Mallet").abilities).toEqual(["strong", "crazy"]);
    director.does("remove", { target: "Mallet" });
    ana.does("join", { name: "Ana", abilities, item: "Mallet" });
    expect(holders(table)).toEqual([]);
  });
});

test("editing by voice keeps a description", () => {
  const { ana } = wildpath({}, { pace: "voice" });
  ana.does("join", { name: "Ana", abilities, description: "Tall." });
  expect(press(ana, control("join")).form.fields.at(-1).value).toBe("Tall.");
});

test("when the only character arrives next round, the board asks the Director for the next round", () => {
  const { table, ana, director } = wildpath({ ana: abilities }).rolled({ ana: "++++" });
  table.overrule("complications", 3, "Ana");
  expect(boardOf(table).text).toContain(`press ${en("wildpath-button-join")}`);
  ana.does("join", { name: "Ash", abilities });
  const board = boardOf(table);
  expect(board.text).toContain("The next round brings in Ash. Waiting for DEE to press Next round");
  expect(board.text).not.toContain(`press ${en("wildpath-button-join")}`);
  press(director, board.control(en("wildpath-button-next-round")));
  expect(table.play.unrolled).toEqual(["ana"]);
});

test("P1: a newcomer finds Join in the middle of a round", () => {
  const { table, zed } = wildpath().rolled(HANDS);
  const offer = press(zed, boardOf(table).control(en("wildpath-button-act")));
  expect(press(zed, offer.control(en("wildpath-button-join"))).form.title).toBe(
    en("wildpath-form-join", { editing: false }),
  );
});

test("P15: whoever resumes a deserted game is back, and is not found idle when that round ends", () => {
  const table = wildpath(undefined, { pace: "post" }).begun();
  table.timeout("quiet");
  expect(rules.isDeserted(table.state, table.world)).toBe(true);
  table.accept(rules.resumed(table.state, "bo", table.world));
  expect(table.event("stance")).toMatchObject({ seat: "bo", stance: "away", on: false });
  table.timeout("quiet");
  expect([rules.isDeserted(table.state, table.world), table.play.unfinished]).toEqual([false, ["bo", "dee"]]);
});

describe("P26: the credits", () => {
  test("name everyone who played a part, in the recap and at the end", () => {
    const { table, ana } = wildpath().rolled(HANDS);
    table.accept(table.handOver("bo", "cy"));
    table.accept(table.handOver("dee", "zed"));
    ana.leaves();
    table.accept(rules.end(table.state, table.world));
    const credits = /Directed by DEE, then ZED\.\n.*Ana.* played by ANA\.\n.*Bo.* played by BO, then CY\./;
    expect(castOf(table)).toMatch(credits);
    expect(boardOf(table).text).toMatch(credits);
  });

  test("do not give a fallen character to a successor who never played it", () => {
    const table = wildpath().rolled(HANDS);
    table.overrule("complications", 3, "Bo");
    table.accept(table.handOver("bo", "cy"));
    expect(castOf(table)).toContain("Bo (Clever, Tough), played by BO.");
  });

  test("keep the first of very many characters", () => {
    const { table, bo, director } = wildpath().begun();
    director.does("remove", { target: "Bo" });
    for (let count = 1; count <= 13; count++) {
      bo.does("join", { name: `Heir ${count}`, abilities });
      director.does("next-round");
      director.does("remove", { target: `Heir ${count}` });
    }
    expect(castOf(table).match(/played by BO/g)).toHaveLength(14);
  });
});
