import { describe, expect, test } from "vitest";
import { blankWritings } from "../../../src/engine/text.ts";
import { adventureIn } from "../../adventures/reading.ts";
import { people, read } from "./pressing.ts";
import { TRIO, wildpath } from "./story.ts";

const FILE = `# The Ninth Step
Somebody has been adding stairs.
## Questions
- What do you count?
- Whom do you owe?
## Character: 🦢 Wren (Swift, Clever)
A lodger.
## NPC: Cat (Swift)
> It sleeps on a plan.
> The plan has no top.
- acts: {target}, it trips {target}
- reacts: It yawns.
## NPC: Joiner (Strong)
> He is asleep.
## NPC: Mouse
## Challenge: Door
## Challenge: Rug
> It hides a hatch.
## Prop: Ruler (Precise)
## Prop: Saw (Strong)
## Scene: The hall
- with: Ruler
- with: Saw
- with: Rug
- with: Mouse
- goal: Cat -> The attic
- goal: Door -> Daylight
## Scene: The attic
- with: Cat
- goal: Joiner -> Daylight
## Omens
- A tenth step.
- The roof goes. -> Still climbing
## Ending: Daylight
## Ending: Still climbing
`;

const ALONE = { ana: TRIO.ana };
const adventure = JSON.parse(JSON.stringify(adventureIn(FILE)).replaceAll('"by":"ana"', '"by":"writer"'));

const lobby = (party = ALONE, options = {}) => wildpath(party, { adventure, ...options });

/** Everyone has plenty of actions. */
function playing(party = ALONE, options = {}, table = lobby(party, options)) {
  if (table.state.phase.name === "lobby")
    table.accept(table.rules.move(table.state, { seat: "dee", host: true }, { type: "begin" }, table.world));
  table.rolled(Object.fromEntries(Object.keys(party).map((seat) => [seat, "++00"])));
  for (const seat of Object.keys(party)) table.overrule("actions", 20, table.person(seat).view.self.character.id);
  return table;
}

const hit = (table, target) => table.ana.succeeds({ target, plan: "complication" });
const names = (figures) => figures.map(({ name }) => name.text);
const toldSecrets = (table) =>
  table.last.events.filter(({ type }) => type === "secret-told").map(({ text }) => text.text);
const doNext = ({ director }) => director.does(director.view.script.next.type, director.view.script.next);

describe("P33: scenes", () => {
  test("Begin opens the first, whose cast enters free", () => {
    const table = lobby();
    expect(table.director.does("begin")).toEqual([
      "began",
      "scene-opened",
      ...Array(6).fill("brought-in"),
      "round-began",
    ]);
    expect(table.last.barrier).toBe("secret");
    const { goals, leads } = table.view.adventure.scene;
    expect([names(goals), names(leads)]).toEqual([
      ["Cat", "Door"],
      ["Rug", "Mouse"],
    ]);
  });

  test("the next opens with a round, in one step, and keeps allies, held props and what the Director made", () => {
    const table = playing(ALONE, {}, lobby().with("npc", "Aunt"));
    table.ana.succeeds({ target: "Ruler" });
    table.ana.does("take");
    hit(table, "Mouse");
    table.ana.does("tell-fate", { target: "Mouse", ally: true });
    hit(table, "Cat");
    doNext(table);
    expect(doNext(table)).toEqual(["round-ended", "scene-opened", "brought-in", "brought-in", "round-began"]);
    expect(names(table.view.cast)).toEqual(["Ana", "Aunt", "Ruler", "Mouse", "Joiner", "Cat"]);
    expect([table.figure("Cat").blocked, table.view.fallen]).toEqual([[], []]);
    expect(table.director.tries("tell-secret", { target: "Cat" })).toBe("no-secret-left");
  });

  test("the fallen are back in it, and the hurt are well", () => {
    const table = playing(TRIO);
    table.overrule("complications", 3, "Bo");
    table.overrule("complications", 1, "Cy");
    table.director.does("next-scene");
    expect([table.figure("Bo").blocked, table.figure("Cy").blocked]).toEqual([[], []]);
  });

  test("it waits for an open action, and a goal's arrow can end the story", () => {
    const table = playing();
    table.ana.does("act", { target: "Door" });
    expect([table.director.tries("next-scene"), table.ana.tries("next-scene")]).toEqual([
      "something-open",
      "director-only",
    ]);
    table.director.does("pass");
    expect(doNext(table)).toEqual(["round-ended", "ending-reached", "ended"]);
    expect(table.event("ending-reached")).toMatchObject({ title: { text: "Daylight" }, byOmens: false });
  });

  test("a goal that is restored is not won, and with every goal removed the story can go on", () => {
    const table = playing();
    table.ana.succeeds({ target: "Door" });
    table.director.does("restore", { target: "Door" });
    expect(table.director.view.script.next).toBeNull();
    for (const target of ["Door", "Cat"]) table.director.does("remove", { target });
    doNext(table);
    expect(table.view.adventure.scene.title.text).toBe("The attic");
  });

  test("a name that a player has is numbered, and a goal finds room in a full cast", () => {
    const table = lobby();
    table.bo.does("join", { name: "cat", abilities: TRIO.bo });
    for (let number = 0; number < 58; number++) table.with("prop", `Box ${number}`);
    table.begun();
    expect([names(table.view.adventure.scene.goals), table.view.cast.length]).toEqual([["Cat 2", "Door"], 60]);
  });
});

describe("P34: goals", () => {
  test("grow with the party, to eight abilities", () => {
    const sizes = (party) =>
      lobby(party)
        .begun()
        .view.adventure.scene.goals.map(({ abilities }) => abilities.length);
    const crowd = Object.fromEntries([..."abcdefghijkl"].map((seat) => [seat, TRIO.ana]));
    expect([sizes(ALONE), sizes(TRIO), sizes(crowd)]).toEqual([
      [1, 0],
      [5, 4],
      [8, 8],
    ]);
  });

  test("lose a heart to each lead, once, and never the last", () => {
    const table = playing(TRIO);
    table.overrule("complications", 4, "Door");
    table.ana.succeeds({ target: "Rug" });
    expect(table.event("goals-weakened").goals).toMatchObject([{ name: { text: "Cat" }, count: 1, limit: 6 }]);
    table.director.does("restore", { target: "Rug" });
    expect(table.ana.succeeds({ target: "Rug" })).not.toContain("goals-weakened");
    expect(table.view.adventure.scene.isOver).toBe(false);
  });

  test("an NPC beside a goal grows with the party, and each of its hearts costs the goal one", () => {
    const table = playing(TRIO);
    const weakened = () => table.event("goals-weakened").goals[0].count;
    expect(hit(table, "Mouse")).not.toContain("defeated");
    expect(weakened()).toBe(1);
    expect(hit(table, "Mouse")).toContain("defeated");
    expect(weakened()).toBe(2);
  });
});

describe("P35, P36: secrets and omens", () => {
  test("a secret waits for the Director, joins the action that earned it, and cannot be told twice or undone", () => {
    const table = playing();
    expect(hit(table, "Cat")).not.toContain("secret-told");
    const exchange = table.last.exchanges[0];
    const { next } = table.director.view.script;
    doNext(table);
    expect([toldSecrets(table), table.last.exchanges, table.last.barrier]).toEqual([
      ["It sleeps on a plan."],
      { 0: exchange },
      "secret",
    ]);
    expect(table.director.tries(next.type, next)).toBe("already-told");
  });

  test("a grown goal keeps its last secret for its fall", () => {
    const table = playing(TRIO);
    for (let hits = 0; hits < 5; hits++) hit(table, "Cat");
    doNext(table);
    expect([toldSecrets(table), table.director.view.script.next]).toEqual([["It sleeps on a plan."], null]);
    hit(table, "Cat");
    doNext(table);
    expect(toldSecrets(table)).toEqual(["The plan has no top."]);
  });

  test("an omen is due after a round with no goal. A person tells it, and the last ends the story", () => {
    const table = playing();
    expect(table.director.does("next-round")).toEqual(["round-ended", "round-began"]);
    expect([doNext(table), table.view.adventure.omensLeft]).toEqual([["omen-told"], 1]);
    table.director.does("tell-omen");
    expect(table.event("ending-reached")).toMatchObject({ title: { text: "Still climbing" }, byOmens: true });
  });

  test("only the Director's view holds what has not been reached", () => {
    const table = playing(TRIO);
    const unreached = /sleeps on|attic|Daylight|tenth|Joiner|trips|hatch/;
    for (const view of [table.view, table.ana.view, table.zed.view])
      expect(JSON.stringify(view)).not.toMatch(unreached);
    expect(table.director.view.script.goals.map(({ leadsTo }) => leadsTo.text)).toEqual(["The attic", "Daylight"]);
  });
});

describe("P38: characters and questions", () => {
  test("a ready-made character is for one player, who gets a question of their own", () => {
    const table = lobby();
    table.bo.does("join-ready-made", { index: 0 });
    expect(table.figure("Wren")).toMatchObject({
      seat: "bo",
      face: { emoji: "🦢" },
      description: { text: "A lodger." },
    });
    expect(table.bo.heard).toMatchObject([{ type: "question", text: table.bo.view.question.text }]);
    expect(table.bo.view.question.text).not.toEqual(table.ana.view.question.text);
    expect([0, 9].map((index) => table.cy.tries("join-ready-made", { index }))).toEqual(["name-taken", "gone"]);
  });

  test("an answer is told at Begin, or at once if it is late, and comes back by the end", () => {
    const table = lobby(TRIO);
    table.ana.does("answer", { text: "Sheep" });
    expect(JSON.stringify([table.last.events, table.bo.view])).not.toContain("Sheep");
    expect(table.director.does("begin").slice(0, 3)).toEqual(["began", "answered", "scene-opened"]);
    expect([table.bo.does("answer", { text: "Nobody" }), table.ana.tries("answer", { text: "Goats" })]).toEqual([
      ["answered"],
      "already-answered",
    ]);
    table.director.does("recall-answer", { seat: "bo" });
    table.director.does("next-scene", { goal: "Door" });
    expect(table.last.events.filter(({ atEnd }) => atEnd)).toMatchObject([{ text: { text: "Sheep" } }]);
  });
});

describe("erasure", () => {
  test("a line and the name in it each go with their own writer", () => {
    const table = playing();
    table.director.does("npc-act", { npc: "Cat", line: 0, target: "Ana" });
    const shown = (author) => read(table.game.screens.tell(blankWritings(table.event("acted"), author), people)).text;
    expect(shown("nobody")).toContain("Ana, it trips Ana");
    expect(shown("ana")).toMatch(/^(?!.*Ana).*it trips/s);
    expect(shown("writer")).toMatch(/^(?!.*trips).*Ana/s);
    expect(table.director.tries("npc-act", { npc: "Mouse", line: 0 })).toBe("no-such-line");
  });
});

test("Play again takes up the adventure that it is given, and with none a computer does not direct", () => {
  const table = playing(ALONE, { computers: ["dee"] });
  table.director.does("next-scene", { goal: "Door" });
  const again = (world) => table.rules.again(table.state, "ana", ["dee", "ana"], world, "sequel").state;
  const next = again(table.world);
  expect([next.director.seat, next.adventure.scene, names(next.cast)]).toEqual(["dee", null, ["Ana"]]);
  expect(again({ ...table.world, adventure: undefined }).director.seat).toBe("ana");
});

describe("P37: the computer Director", () => {
  const moveOf = (table, seat = "dee", more = {}) =>
    table.game.computer.move(table.person(seat).view, { ...table.world, seat, ...more });

  test("tells a secret at once, and holds the next scene back while people read", () => {
    const table = playing(ALONE, { computers: ["dee"] });
    hit(table, "Cat");
    hit(table, "Cat");
    expect(moveOf(table, "dee", { holdsBack: true }).type).toBe("tell-secret");
    doNext(table);
    expect([moveOf(table, "dee", { holdsBack: true }), moveOf(table)]).toEqual([null, { type: "next-scene" }]);
  });

  test("tells what is due as a round ends", () => {
    const table = playing(ALONE, { computers: ["dee"] });
    hit(table, "Cat");
    hit(table, "Cat");
    expect(table.timeout("quiet").join(" ")).toMatch(
      /round-ended secret-told secret-told scene-opened .* round-began$/,
    );
  });

  test("adds a question to a line that asks none, and allows an exception", () => {
    const table = playing(ALONE, { computers: ["dee"] });
    table.ana.succeeds();
    table.ana.succeeds();
    table.ana.does("act", { target: "Cat" });
    expect(moveOf(table)).toMatchObject({ type: "npc-react", line: 0, text: { id: expect.stringContaining("wrong") } });
    table.overrule("assets", 1, "Ana");
    table.ana.does("ask", { text: "May I fly?" });
    expect(moveOf(table)).toMatchObject({ type: "rule", allow: true });
  });

  test("moves a fallen party on by omens", () => {
    const table = playing(ALONE, { computers: ["dee"] });
    table.overrule("complications", 3, "Ana");
    for (let move = moveOf(table); move; move = moveOf(table)) table.director.does(move.type, move);
    expect(table.view.adventure.ending.text).toBe("Still climbing");
  });

  test("a companion takes a ready-made character, leaves the last blow to a person, and waits when it has fallen", () => {
    const table = lobby(ALONE, { computers: ["bo"] });
    const join = table.game.computer.join(table.bo.view, { ...table.world, seat: "bo" });
    table.bo.does(join.type, join);
    playing({ ana: 1, bo: 1 }, {}, table);
    for (const target of ["Rug", "Mouse"]) table.director.does("remove", { target });
    expect(moveOf(table, "bo").target).toBe(table.figure("Door").id);
    table.overrule("complications", 2, "Door");
    expect(moveOf(table, "bo").target).toBeUndefined();
    table.overrule("complications", 3, "Wren");
    expect(moveOf(table, "bo")).toBeNull();
  });
});
