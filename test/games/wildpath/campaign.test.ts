import { describe, expect, test } from "vitest";
import { asylum } from "../../../src/games/asylum/index.ts";
import { en } from "../../support/english.ts";
import { boardOf, people, press, read, run, sheetOf, submit } from "./pressing.ts";
import { draws, TRIO, wildpath } from "./story.ts";

const HANDS = { ana: "++++", bo: "+000" };
const inPlay = (options) => wildpath(undefined, options).with("npc", "Guard").rolled(HANDS);
const told = (table) => read(table.last.events.flatMap((event) => table.game.screens.tell(event, people))).text;
const recapped = (table) =>
  read(table.last.events.flatMap((event) => table.game.screens.recapEntry(event, people))).text;
const names = (table) => table.view.cast.map(({ name }) => name.text);
const backstage = (table) => table.director.view.backstage.map(({ name, kind }) => `${kind} ${name.text}`);
const onTheIsland = () => wildpath(TRIO, { game: asylum }).rolled({ ...HANDS, cy: "++--" });

/** All that can reach anyone but these seats. */
const seenBesides = ({ rules, state, clocks }, ...seats) => [
  clocks,
  rules.awaited(state),
  ["dee", "ana", "bo", "cy", "zed"].filter((one) => !seats.includes(one)).map((one) => rules.seatView(state, one)),
];

describe("P27: allies", () => {
  test("a victor wins an NPC over, who stays with their equipment and no complications", () => {
    const table = wildpath().with("npc", "Guard", ["tough"]).with("prop", "Pike", [], "Guard").rolled(HANDS);
    for (const _ of [1, 2]) table.ana.succeeds({ target: "Guard", plan: "complication" });
    const sayHow = boardOf(table).control(en("wildpath-button-say-how"));
    expect(press(table.bo, sayHow).refused).toMatch(/not yours/);
    const { form } = press(table.ana, sayHow);
    expect(submit(table.ana, "fate", form, { ally: "yes" }).events).toEqual(["won-over"]);
    expect(table.figure("Guard")).toMatchObject({ ally: true, blocked: [] });
    expect(table.figure("Pike").holder).toBe(table.figure("Guard").id);
    expect(table.director.tries("npc-act", { npc: "Guard" })).toBe("accepted");
    table.adjourn();
    expect(told(table)).toContain("Won over: Guard.");
    expect(told(table)).not.toContain("Fell");
  });

  test("a character cannot be won over", () => {
    const table = inPlay();
    table.overrule("complications", 3, "Bo");
    expect(run(table.director, "wildpath fate", { text: "Bo agrees", outcome: "won-over" }).refused).toMatch(
      /only an NPC/,
    );
  });
});

describe("P28 and P29: chapters", () => {
  test("the next chapter opens with the summary, what changed, the cast and the last lines, and all as it stood", () => {
    const table = inPlay();
    table.director.does("bring-in", { kind: "npc", name: "Hag", abilities: [], text: "All shawl." });
    table.ana.succeeds({ target: "Guard", plan: "complication" });
    for (const text of ["One", "Two", "Three", "Four"]) table.bo.does("say", { text });
    const { phase } = table.state;
    table.adjourn("The bell rang.");
    expect(recapped(table)).toContain("The bell rang.");
    table.director.does("grant", { target: "Bo", ability: "swift" });
    table.openChapter();
    const account =
      /Previously.*The bell rang.*Entered the story: Hag.*Fell: Guard.*Bo gained Swift.*played by ANA.*All shawl.*Two.*Four/s;
    expect(told(table)).toMatch(account);
    expect(told(table)).not.toContain("One");
    expect(run(table.zed, "wildpath previously").text).toMatch(account);
    expect(table.state.phase).toEqual({ ...phase, moveCount: expect.any(Number) });
    table.adjourn();
    expect(told(table)).not.toContain("Guard");
  });

  test("Previously says how things stand, and not how they once stood", () => {
    const table = wildpath().with("npc", "Guard").rolled({ ana: "++00", bo: "++00" });
    table.director.does("bring-in", { kind: "prop", name: "Lamp", abilities: [], holder: "Ana" });
    table.director.does("bring-in", { kind: "npc", name: "Passer", abilities: [] });
    table.ana.succeeds({ target: "Guard" });
    table.ana.does("gain-asset", { name: "A favour" });
    table.overrule("complications", 1, "Ana");
    table.overrule("complications", 1, "Bo");
    table.ana.does("free");
    for (const target of ["Lamp", "Passer"]) table.director.does("remove", { target });
    table.bo.does("act", { text: "I break the door." });
    table.director.does("npc-react");
    table.adjourn();
    table.openChapter();
    expect(told(table)).not.toMatch(/Lamp|favour|Entered.*Passer/);
    expect(told(table)).toMatch(/Left the story: Passer[\s\S]*Bo.*❤️❤️🖤[\s\S]*I break the door\.\n.*did not work/);
    table.adjourn();
    table.openChapter();
    expect(told(table)).toMatch(/Previously\nEverything stands as we left it/);
  });

  test("between chapters the Director is offered one ability for each character, and may clear complications", () => {
    const table = inPlay();
    table.overrule("complications", 1, "Bo");
    expect(table.director.tries("rest")).toBe("not-adjourned");
    table.adjourn();
    const offer = () => press(table.director, { name: "rewards", args: [] });
    expect(offer().choices).toHaveLength(12);
    expect(press(table.ana, { name: "rewards", args: [] }).refused).toMatch(/Only the Director/);
    press(table.director, { name: "reward", args: [table.figure("Ana").id, "crazy"] });
    expect([table.last.inPause, offer().choices.length]).toEqual([true, 6]);
    press(table.director, offer().control(en("wildpath-button-rest")));
    expect([table.last.inPause, table.figure("Bo").blocked]).toEqual([true, []]);
    table.ana.does("act");
    expect(table.last.inPause).toBeUndefined();
  });

  test("the state stops growing, however many chapters are played", () => {
    const table = inPlay();
    const sizes = Array.from({ length: 5 }, (_, chapter) => {
      for (let line = 10; line < 36; line++) {
        const name = `Extra ${chapter}${line}`;
        table.overrule("difficulties", 1);
        table.director.does("bring-in", { kind: "npc", name, abilities: [], text: "Another of them." });
        table.overrule("complications", 1, name);
        table.director.does("whisper", { to: line % 2 ? "Ana" : "Bo", text: "Look up." });
        table.person(line % 2 ? "ana" : "bo").does("whisper", { to: "Director", text: "Where?" });
        for (const reader of [table.director, table.ana, table.bo]) reader.does("read-whispers");
      }
      table.adjourn("So it went.");
      table.openChapter();
      return JSON.stringify(table.state).length;
    });
    expect(sizes[4]).toBeLessThan(sizes[1] * 1.02);
    expect(told(table)).toContain("More happened before that");
  });
});

describe("P30: sitting out, and coming back", () => {
  test("whoever sits out is not rolled for, awaited or targeted, and their next move brings them back with dice", () => {
    const table = wildpath().with("prop", "Lute", [], "Bo").begun();
    table.bo.sitsOut();
    table.rolled({ ana: "+++0" });
    expect([table.play.difficulties, table.play.unfinished, table.bo.view.budget]).toEqual([1, ["ana", "dee"], null]);
    expect(["Bo", "Lute"].map((target) => table.ana.tries("act", { target }))).toEqual(["off-stage", "off-stage"]);
    expect(sheetOf(table.bo).labels).toContain(en("wildpath-button-come-back"));
    expect(table.script(draws("++00")).bo.does("act")).toEqual(["stance", "rolled", "acted"]);
    expect([table.bo.dice, table.play.difficulties]).toEqual(["1/0", 3]);
    expect(table.ana.tries("act", { target: "Bo" })).toBe("accepted");
  });

  test("in Asylum they are only away", () => {
    const table = onTheIsland();
    table.cy.sitsOut();
    expect(table.ana.does("act", { target: "Cy" })).toContain("reacted");
  });

  test("someone who left has their character back as it was, with no fresh dice", () => {
    const table = wildpath().with("prop", "Lute", [], "Bo").rolled(HANDS);
    table.director.does("grant", { target: "Bo", ability: "crazy" });
    table.overrule("complications", 1, "Bo");
    table.overrule("assets", 1, "Bo");
    table.bo.succeeds();
    const [before, { budget }] = [table.figure("Bo"), table.bo.view];
    table.bo.leaves();
    expect(table.cy.tries("return", { character: before.id })).toBe("cannot-return");
    press(
      table.bo,
      press(table.bo, sheetOf(table.bo).control(en("wildpath-button-join"))).control(
        en("wildpath-button-return-as", { name: "Bo" }),
      ),
    );
    expect([table.figure("Bo"), table.figure("Lute").holder, table.bo.view.budget]).toEqual([
      before,
      before.id,
      budget,
    ]);
    expect(table.play.difficulties).toBe(3);
  });
});

describe("P31: backstage", () => {
  const VILLAIN = { kind: "npc", name: "Vane", ability1: "clever", text: "A tall man.", notes: "He rang the bell." };

  test("preparing shows nobody anything, and takes no name from a player", () => {
    const table = inPlay();
    const before = seenBesides(table, "dee");
    expect(run(table.director, "director prepare", VILLAIN).events).toEqual([]);
    expect([table.last.silent, seenBesides(table, "dee")]).toEqual([true, before]);
    for (const name of ["Vane", "Nobody"])
      expect(run(table.ana, "director enter", { name }).refused).toMatch(/^Only the Director/);
    table.cy.does("join", { name: "Vane", abilities: ["smart", "crazy"] });
    expect([table.director.tries("enter", { item: "Vane" }), backstage(table)]).toEqual(["name-taken", ["npc Vane"]]);
  });

  test("an edit keeps what it leaves out; entering costs a difficulty, and the notes stay behind", () => {
    const table = inPlay();
    run(table.director, "director prepare", VILLAIN);
    run(table.director, "director prepare", { kind: "npc", name: "Vane", picture: 7 });
    press(
      table.director,
      run(table.director, "director backstage").control(en("wildpath-button-bring-on", { free: false })),
    );
    expect(table.figure("Vane")).toMatchObject({ abilities: ["clever"], face: { picture: { id: 7 } } });
    expect(told(table)).toContain("A tall man.");
    expect(JSON.stringify([table.last.events, table.view])).not.toContain("bell");
    expect([table.play.difficulties, backstage(table)]).toEqual([2, ["note Vane"]]);
    expect(table.director.tries("enter", { item: "Vane" })).toBe("notes-never-enter");
  });

  test("undo puts back what was brought on, and keeps what was prepared or discarded since", () => {
    const table = inPlay();
    for (const name of ["Fog", "Rain"]) table.director.does("prepare", { kind: "narration", name, text: "It falls." });
    const snapshot = table.state;
    table.director.does("enter", { item: "Fog" });
    table.director.does("discard", { item: "Rain" });
    table.director.does("prepare", { kind: "note", name: "Snow" });
    table.ana.does("whisper", { to: "Bo", text: "Run" });
    table.state = table.rules.afterUndo(snapshot, table.state);
    expect([backstage(table), table.bo.view.whispers.length]).toEqual([["narration Fog", "note Snow"], 1]);
  });

  test("undo never leaves two of one name backstage, and loses neither", () => {
    const table = inPlay();
    table.director.does("prepare", { kind: "narration", name: "Storm", text: "The first." });
    const before = table.state;
    table.director.does("enter", { item: "Storm" });
    table.director.does("prepare", { kind: "narration", name: "storm", text: "The second." });
    table.state = table.rules.afterUndo(before, table.state);
    expect(backstage(table)).toEqual(["narration Storm", "narration storm 2"]);
  });

  test("it passes with the Director's seat, keeps an idea, and holds 60 things", () => {
    const table = inPlay();
    press(table.director, { name: "keep-idea", args: ["0.place.0"] });
    for (let count = 1; count < 60; count++) table.director.does("prepare", { kind: "note", name: `Note ${count}` });
    expect(run(table.director, "director prepare", VILLAIN).refused).toMatch(/60 things is the limit/);
    table.accept(table.handOver("dee", "zed"));
    expect([table.director.view.backstage.length, table.zed.view.backstage.length]).toEqual([0, 60]);
    expect(run(table.zed, "director enter", { name: "the dining car" }).events).toEqual(["narrated"]);
  });

  test("every form says who will see what it takes", () => {
    const table = inPlay();
    const says = (person, name, ...args) => {
      const { intro, fields } = press(person, { name, args }).form;
      return [intro?.source, ...fields.map(({ hint }) => hint)].join().match(/Public|Private/)?.[0];
    };
    const { director, ana, zed } = table;
    const open = [says(zed, "join"), says(ana, "say"), says(ana, "act", table.view.moment), says(director, "bring-in")];
    expect(open).toEqual(Array(4).fill("Public"));
    expect([says(director, "prepare", "npc"), says(director, "prepare", "note"), says(ana, "whisper")]).toEqual(
      Array(3).fill("Private"),
    );
  });
});

describe("P32: whispers", () => {
  test("only the two ends learn of one, and it is on the sheet until it is answered", () => {
    const table = inPlay();
    const before = seenBesides(table, "ana", "bo");
    const { form } = press(table.ana, { name: "whisper", args: [] });
    submit(table.ana, "whisper", form, { to: String(table.figure("Bo").id), text: "The eels know" });
    expect([table.last.events, seenBesides(table, "ana", "bo")]).toEqual([[], before]);
    expect(table.bo.heard).toMatchObject([{ via: "follow-up", text: { text: "The eels know" } }]);
    expect(sheetOf(table.bo).text).toContain("The eels know");
    table.bo.does("whisper", { to: "Ana", text: "Hush" });
    expect(sheetOf(table.bo).text).not.toContain("The eels know");
    run(table.bo, "wildpath whispers");
    expect(run(table.bo, "wildpath whispers").text).toContain("The eels know");
    table.accept(table.handOver("bo", "zed"));
    expect(table.zed.view.whispers).toEqual([]);
  });

  test("a player can refuse other players', and nobody can bury one under more", () => {
    const table = inPlay();
    run(table.bo, "wildpath whispers", { setting: "off" });
    expect(table.ana.tries("whisper", { to: "Bo", text: "Psst" })).toBe("whispers-refused");
    for (let count = 0; count < 10; count++) table.director.does("whisper", { to: "Bo", text: "Psst" });
    expect(run(table.director, "wildpath whisper", { to: "Bo", text: "Psst" }).refused).toMatch(/10 whispers/);
    table.bo.does("whisper", { to: "director", text: "Yes?" });
    expect(table.director.tries("whisper", { to: "Bo", text: "Psst" })).toBe("accepted");
  });

  test("one that has not been read is kept, past the latest ten and past its sender's leaving", () => {
    const table = inPlay();
    const send = (number) => {
      table.ana.does("whisper", { to: "Bo", text: `Word ${number}` });
      table.bo.does("whisper", { to: "Ana", text: "What?" });
    };
    const got = () => table.bo.view.whispers.filter(({ to }) => to.seat === "bo").length;
    for (let number = 1; number <= 12; number++) send(number);
    expect(got()).toBe(12);
    run(table.bo, "wildpath whispers");
    send(13);
    expect(got()).toBe(10);
    table.ana.leaves();
    table.adjourn();
    table.openChapter();
    expect(table.bo.view.whispers).toMatchObject([{ text: { text: "Word 13" } }]);
  });

  test("in Asylum the table hears who whispered to whom, and the recap does not", () => {
    const table = onTheIsland();
    table.ana.does("whisper", { to: "Bo", text: "Cy first" });
    expect([told(table), recapped(table), table.last.barrier]).toEqual(["🤫 A whisper from Ana to Bo.", "", "secret"]);
    expect(JSON.stringify([table.last.events, seenBesides(table, "ana", "bo")])).not.toContain("Cy first");
  });
});

describe("characters that last", () => {
  function finished() {
    const table = wildpath({});
    table.ana.does("join", { name: "Ana", abilities: ["strong", "swift"], item: "Hammer", description: "A smith." });
    table.with("npc", "Guard").with("prop", "Lamp", ["smart"], "Ana").rolled({ ana: "++++" });
    table.director.does("grant", { target: "Ana", ability: "crazy" });
    table.overrule("complications", 1, "Ana");
    table.overrule("assets", 1, "Ana");
    table.director.does("prepare", { kind: "note", name: "Later" });
    table.accept(table.rules.end(table.state, table.world));
    return table;
  }
  const again = (table, how) => table.accept(table.rules.again(table.state, "dee", ["dee", "ana"], table.world, how));

  test("a sequel keeps what was earned and the cast", () => {
    const table = finished();
    again(table, "sequel");
    const ana = table.figure("Ana");
    expect([names(table), backstage(table)]).toEqual([["Ana", "Hammer", "Guard", "Lamp"], ["note Later"]]);
    expect([ana.abilities.length, ana.blocked, ana.assets.length, table.figure("Lamp").holder]).toEqual([
      3,
      [],
      1,
      ana.id,
    ]);
  });

  test("a fresh start does not", () => {
    const table = finished();
    again(table, "fresh");
    expect([names(table), table.figure("Ana").abilities]).toEqual([["Ana"], ["strong", "swift"]]);
  });

  test("a character that someone else made cannot be saved", () => {
    const table = wildpath();
    table.accept(table.handOver("bo", "zed"));
    expect(table.zed.tries("save")).toBe("not-your-making");
  });
});

test("P2: an ability can be typed in any installed language", () => {
  const table = wildpath();
  const { spellings } = table.world;
  table.world.spellings = (id) => [...spellings(id), ...(id === "wildpath-ability-crazy" ? ["Verrückt"] : [])];
  table.director.does("grant", { target: "Ana", ability: " verruckt" });
  expect(table.figure("Ana").abilities).toContain("crazy");
});

test("the lobby's board stays short with twelve players", () => {
  const party = Object.fromEntries([..."abcdefghijkl"].map((seat) => [seat, ["strong", "swift"]]));
  const { text } = boardOf(wildpath(party));
  expect([text.split("\n").length, text.includes("L (L)")]).toEqual([4, true]);
});
