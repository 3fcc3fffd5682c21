import { expect, test } from "vitest";
import { ana, bo, cy, directTables, textOf } from "./direct.ts";

function playing(pace) {
  const tables = directTables();
  tables.run(ana, "wildpath start", { pace });
  for (const one of [bo, cy])
    tables.run(one, "wildpath join", { name: one.name, ability1: "strong", ability2: "swift" });
  tables.run(ana, "director begin");
  for (const one of [bo, cy]) tables.run(one, "wildpath roll");
  tables.run(ana, "director overrule", { what: "difficulties", by: 1 });
  tables.posts();
  return tables;
}

test.each([
  ["live", 15_000],
  ["voice", 10_000],
  ["post", 3 * 3_600_000],
])("at the pace %s, a private pass is made within %i ms, and others cannot tell it from a tap", (pace, longest) => {
  const [planned, byHand] = [playing(pace), playing(pace)];
  const seen = (tables) => tables.posts().map(({ text, pingedUsers, edits }) => ({ text, pingedUsers, edits }));
  const inBoth = (does) => {
    const [one, other] = [planned, byHand].map((tables) => [does(tables), seen(tables)]);
    expect(one).toEqual(other);
    return one;
  };

  for (const { clock } of [planned, byHand]) clock.now += 5000;
  expect(planned.run(cy, "wildpath pass", { round: "on" }).discreet).toBe(true);
  expect(
    inBoth((tables) => tables.press(ana, "game.hurry").refused && textOf(tables.press(ana, "game.hurry")))[1],
  ).toEqual([]);
  inBoth((tables) => void tables.run(bo, "wildpath act", { target: "Cy" }));

  const openedAt = planned.clock.now;
  planned.wait();
  expect(planned.clock.now - openedAt).toBeGreaterThan(longest / 6);
  expect(planned.clock.now - openedAt).toBeLessThanOrEqual(longest);
  byHand.clock.now = planned.clock.now;
  byHand.run(cy, "wildpath pass");
  expect(inBoth((tables) => tables.tableIn().state.phase.actions[0].passed)[0]).toHaveLength(1);
  expect(inBoth((tables) => void tables.run(ana, "game undo"))[1][0].text).toContain("Cy");
});
