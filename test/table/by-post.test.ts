import { expect, test } from "vitest";
import { playWeek } from "../../bench/week.ts";
import { en } from "../support/english.ts";
import { ana, bo, cy, dealt, directTables, textOf } from "./direct.ts";

function playing() {
  const tables = directTables();
  tables.run(ana, "wildpath start", { pace: "post" });
  for (const one of [bo, cy])
    tables.run(one, "wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
  tables.run(ana, "director begin");
  tables.run(ana, "wildpath watch", { setting: "off" });
  tables.posts();
  return tables;
}

const lastCall = (tables) =>
  tables
    .posts()
    .flatMap(({ pages = [] }) => pages.flatMap(({ call }) => call ?? []))
    .at(-1);

test("a call and its reminder quote the action, without the words of a spoiler", () => {
  const tables = playing();
  tables.run(bo, "wildpath act", { target: "Cy", text: `I **name** ||the *ferryman*|| and\nrun${" on".repeat(200)}` });
  const { source } = lastCall(tables).words;
  expect(source).toMatch(/Bo → Cy\n“I name ▒▒▒ and run( on)+…”$/);
  tables.wait();
  expect(lastCall(tables).words.source).toContain("I name ▒▒▒");
});

test("whoever returns sees what they missed, which a pass that was made for them does not hide", () => {
  const tables = playing();
  tables.run(bo, "wildpath say", { text: "Old news." });
  tables.run(cy, "wildpath done");
  expect(textOf(tables.press(cy, "game.catch-up"))).toContain(en("catch-up-nothing"));
  tables.run(cy, "wildpath pass", { round: "on" });
  tables.run(bo, "wildpath act", { target: "Cy", text: "I take the ticket." });
  const { button } = lastCall(tables);
  tables.wait();
  expect(tables.tableIn().state.phase.actions).toEqual([]);
  const missed = textOf(tables.press(cy, button.control.name));
  expect([missed.includes("I take the ticket."), missed.includes("Old news.")]).toEqual([true, false]);
  // The outcome is all that is new to its author, and it comes with its action.
  expect(textOf(tables.press(bo, button.control.name))).toContain("I take the ticket.");
});

test("Wrongturn's calls say what is wanted too", () => {
  const tables = dealt(directTables());
  tables.run(ana, "game pace", { mode: "post" });
  tables.run(ana, "wrongturn visit", { npc: bo });
  expect(lastCall(tables).words.source.split("\n")[1]).toContain("Bo");
});

test("four people who look in twice a day finish six rounds in a week", () => {
  expect(playWeek(1).rounds).toBeGreaterThanOrEqual(6);
});
