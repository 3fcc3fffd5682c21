import { expect, test } from "vitest";
import { wrongturn } from "../../src/games/wrongturn/index.ts";
import { ana, bo, cy, directTables, textOf } from "./direct.ts";

/** Wrongturn, with a rule that spoils the state whenever someone joins as the Mayor. */
function spoiling(spoil) {
  const move = (state, actor, command, world) => {
    const outcome = wrongturn.rules.move(state, actor, command, world);
    return command.role === "mayor" ? { ...outcome, state: spoil(outcome.state) } : outcome;
  };
  return { ...wrongturn, rules: { ...wrongturn.rules, move } };
}

test.each([
  ["changes a field that the move left alone", (state) => ({ ...state, setup: { ...state.setup, rating: "gory" } })],
  ["drops a field", ({ former: _, ...state }) => state],
])("a rule that %s costs one move, and not the game", (_fault, spoil) => {
  const tables = directTables({ games: [spoiling(spoil)] });
  const logged = [];
  tables.app.log.error = ({ err }) => logged.push(err.name);
  tables.run(ana, "wrongturn start");
  const before = tables.tableIn().row;

  expect(textOf(tables.run(bo, "wrongturn join", { role: "mayor" }))).toContain("⚠️");
  expect([logged, tables.tableIn().row]).toEqual([["ZodError"], before]);
  expect(tables.run(cy, "wrongturn join").kind).toBe("step");
});

test("a stored meta that has been changed from outside is read and checked again", () => {
  const tables = directTables();
  tables.run(ana, "wrongturn start");
  const { row, meta } = tables.tableIn();
  tables.app.store.games.save({ ...row, meta: JSON.stringify({ ...meta, pace: "post" }) });
  expect(tables.tableIn().meta.pace).toBe("post");
  tables.app.store.games.save({ ...row, meta: JSON.stringify({ ...meta, pace: "gallop" }) });
  expect(() => tables.tableIn()).toThrow("cannot be read");
});
