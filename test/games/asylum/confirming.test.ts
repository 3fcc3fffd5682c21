import { expect, test } from "vitest";
import { control } from "../../../src/ui/screen.ts";
import { en } from "../../support/english.ts";
import { boardOf, followUpsOf, press, run, sheetOf, submit } from "../wildpath/pressing.ts";
import { TRIO, wildpath } from "../wildpath/story.ts";
import { asylum } from "./story.ts";

const HANDS = { ana: "++++", bo: "++00", cy: "+-00" };
const CHANGED = { refused: expect.stringContaining("Things have changed") };

/** Bo is one complication from defeat. */
function brink(pace = "live") {
  const table = asylum([], TRIO, { pace }).rolled(HANDS);
  table.overrule("complications", 2, "Bo");
  return table;
}

/** The mountain would take Bo. */
function lastRound() {
  const table = brink();
  table.director.does("move-boat", { to: 1 });
  return table;
}

function underBlow(table = brink()) {
  table.overrule("assets", 1, "Bo");
  table.overrule("complications", 1, "Bo");
  return table;
}

const fromBoard = (person, label) => press(person, boardOf(person.table).control(label));
const fromSheet = (person, label) => press(person, sheetOf(person).control(label));
const bosId = (table) => table.figure("Bo").id;

function after(setUp, more) {
  return () => {
    const table = setUp();
    more(table);
    return table;
  };
}
const beaten = (pace) =>
  after(
    () => brink(pace),
    ({ ana }) => ana.succeeds({ target: "Bo" }),
  );
const attacked = after(brink, ({ ana, director }) => {
  ana.does("act", { target: "Bo", plan: "complication" });
  director.does("pass");
});
const othersDone = after(lastRound, ({ ana, bo, director }) => [ana, bo, director].map((one) => one.does("done")));
const otherWays = (table) => control("complicate-on", table.play.successes[0].id, "", `${bosId(table)}.`);

test.each([
  [
    en("wildpath-button-accept-defeat"),
    underBlow,
    "bo",
    (bo) => fromBoard(bo, en("wildpath-button-accept-defeat")),
    "defeated",
  ],
  [
    "+1 complication",
    brink,
    "director",
    (dee, table) => press(dee, control("overrule", table.view.moment, bosId(table), "complications.1")),
    "defeated",
  ],
  [
    "/director adjust",
    brink,
    "director",
    (dee) => run(dee, "director adjust", { what: "complications", by: 3, target: "cy" }),
    "defeated",
  ],
  [
    "taking the asset that would block a blow",
    underBlow,
    "director",
    (dee) => run(dee, "director adjust", { what: "assets", by: -1, target: "Bo" }),
    "defeated",
  ],
  ["/director remove", brink, "director", (dee) => run(dee, "director remove", { target: "bo" }), "defeated"],
  [
    en("wildpath-button-finish", { kind: "character", name: "Bo" }),
    beaten("live"),
    "ana",
    (ana) => press(ana, followUpsOf(ana).control(en("wildpath-button-finish", { kind: "character", name: "Bo" }))),
    "defeated",
  ],
  ["Other ways, by voice", beaten("voice"), "ana", (ana, table) => press(ana, otherWays(table)), "defeated"],
  [
    "Pass, on one's own last complication",
    attacked,
    "bo",
    (bo) => fromBoard(bo, en("wildpath-button-pass")),
    "defeated",
  ],
  [
    "Resolve, on a last complication",
    attacked,
    "director",
    (dee) => fromSheet(dee, en("wildpath-button-resolve")),
    "defeated",
  ],
  [
    "Next round, before the mountain",
    lastRound,
    "director",
    (dee) => fromSheet(dee, en("wildpath-button-next-round")),
    "defeated",
  ],
  [
    "the last Done before the mountain",
    othersDone,
    "cy",
    (cy) => fromBoard(cy, en("wildpath-button-done")),
    "defeated",
  ],
  ["the last /wildpath done before the mountain", othersDone, "cy", (cy) => run(cy, "wildpath done"), "defeated"],
  ["/director next-round while rolling", asylum, "director", (dee) => run(dee, "director next-round"), "round-ended"],
])("%s says that it is final, and happens only once confirmed", (_name, setUp, who, ask, event) => {
  const table = setUp();
  const before = table.state;
  const question = ask(table[who], table);
  expect([question.text, question.labels[1]]).toEqual([
    expect.stringContaining("can't be undone"),
    en("button-cancel"),
  ]);
  expect(table.state).toBe(before);
  expect(press(table[who], question.control(question.labels[0])).events).toContain(event);
});

test("what can be taken back, or ends nothing, does not ask", () => {
  const story = wildpath(TRIO).rolled(HANDS);
  expect(run(story.director, "director remove", { target: "Bo" }).events).toEqual(["withdrew"]);
  const { director, ana } = lastRound();
  expect(run(director, "director adjust", { what: "complications", by: 2, target: "Cy" }).events).toContain(
    "overruled",
  );
  expect(run(ana, "wildpath done").events).toEqual(["done"]);
  expect(run(ana, "director remove", { target: "Bo" }).refused).toContain("Only the Director");
  expect(run(underBlow().bo, "wildpath accept-defeat").events).toContain("defeated");
});

test("a second /director next-round does not skip the round that the first began", () => {
  const { table, director } = asylum().rolled(HANDS);
  run(director, "director next-round");
  expect(run(director, "director next-round").labels).toEqual([
    en("wildpath-button-skip", { round: 2 }),
    en("button-cancel"),
  ]);
  expect(table.play.number).toBe(2);
});

test("an answer fits only the question that was asked", () => {
  const { table, director } = asylum();
  const skip = run(director, "director next-round").control(en("wildpath-button-skip", { round: 1 }));
  table.rolled(HANDS);
  expect(press(director, skip)).toEqual(CHANGED);
  director.does("next-round");
  expect(press(director, skip)).toEqual(CHANGED);

  const removal = run(director, "director remove", { target: "Bo" });
  director.does("remove", { target: "Cy" });
  expect(press(director, removal.control(en("asylum-button-remove")))).toEqual(CHANGED);
  expect(removal.text).not.toContain("ends the game");
  expect(run(director, "director remove", { target: "Bo" }).text).toContain("ends the game");
});

test("a button or form that was drawn for a wound does not deal a defeat unasked", () => {
  const { table, ana } = asylum().rolled(HANDS);
  ana.succeeds({ target: "Bo" });
  const wound = followUpsOf(ana).control(en("wildpath-button-complicate", { ability: "Tough" }));
  const opener = control("complication", table.play.successes[0].id);
  const words = { text: "Ow.", where: `${bosId(table)}.tough` };
  const { form } = press(ana, opener);
  table.overrule("complications", 2, "Bo");
  expect(press(ana, wound).labels).toEqual([en("asylum-button-defeat"), en("button-cancel")]);
  expect(submit(ana, "complication", form, words)).toEqual(CHANGED);
  const again = press(ana, opener).form;
  expect(again.intro.source).toContain("can't be undone");
  expect(submit(ana, "complication", again, words).events).toContain("defeated");
});

test("the buttons under another's killing blow answer the presser's own, or say whose it is", () => {
  const { table, ana, bo } = underBlow();
  table.overrule("assets", 1, "Cy");
  table.overrule("complications", 3, "Cy");
  for (const label of [en("wildpath-button-block"), en("wildpath-button-accept-defeat")])
    expect(fromBoard(ana, label).refused).toContain("for Cy to answer");
  expect(fromBoard(bo, en("wildpath-button-accept-defeat")).text).toContain("Bo will be out for good");
  fromBoard(bo, en("wildpath-button-block"));
  expect(table.play.blows.map(({ victim }) => victim.seat)).toEqual(["cy"]);
});
