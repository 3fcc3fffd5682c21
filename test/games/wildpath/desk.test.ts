import { expect, test } from "vitest";
import { control } from "../../../src/ui/screen.ts";
import { en } from "../../support/english.ts";
import { press, run } from "./pressing.ts";
import { wildpath } from "./story.ts";

function crowded(count) {
  const table = wildpath();
  for (let extra = 1; extra <= count; extra++) table.with("npc", `Extra ${extra}`);
  return table;
}

test.each([
  ["dice are being rolled", () => wildpath().begun(), "once everyone has rolled"],
  ["there are no difficulties", () => wildpath().rolled({ ana: "++++", bo: "++++" }), "no difficulties left"],
  ["the cast is full", () => crowded(58), "cast is full"],
])("while %s, Inspire me says so and offers only what it would accept", (_when, setUp, why) => {
  const ideas = run(setUp().director, "director inspire");
  expect(ideas.text).toContain(why);
  expect(ideas.labels).toEqual([
    en("wildpath-button-use-premise"),
    en("wildpath-button-narrate-idea"),
    en("wildpath-button-more-ideas"),
    en("button-sheet"),
  ]);
});

test("Inspire me does not offer the name of a character who is about to arrive", () => {
  const { table, bo, director } = wildpath().rolled({ ana: "0000", bo: "0000" });
  const [, name] = run(director, "director inspire").text.match(/Villain: ([^(\n]+)/);
  table.overrule("complications", 3, "Bo");
  bo.does("join", { name: name.trim(), abilities: ["strong", "swift"] });
  expect(run(director, "director inspire").text).not.toContain(name);
});

test("Held by says when it cannot list everyone, and how to reach the rest", () => {
  const hint = (count) =>
    press(crowded(count).director, control("bring-in", "prop")).form.fields.find(({ id }) => id === "holder").hint;
  expect([hint(23), hint(24)]).toEqual([undefined, expect.stringMatching(/^Only 25 of 26 fit here\..*sheet, free\.$/)]);
});

test("P18: overrules are worded for one or many, and the same one counts each time", () => {
  const { table, director } = wildpath().rolled({ ana: "++++", bo: "++++" });
  expect(press(director, control("figure", table.figure("Bo").id)).choices).toEqual(
    expect.arrayContaining(["+1 asset", "+2 assets", "-1 complication"]),
  );
  for (const _time of [1, 2]) press(director, control("overrule", table.view.moment, "", "difficulties.3"));
  expect(table.play.difficulties).toBe(6);
});
