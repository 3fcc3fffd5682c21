import { expect, test } from "vitest";
import { boardOf } from "../../src/app/screens/board.ts";
import { sceneOf } from "../../src/app/screens/scene.ts";
import { playersAt } from "../../src/table/table.ts";
import { countControls } from "../../src/ui/screen.ts";
import { en } from "../support/english.ts";
import { ana, bo, buttonsOf, cy, dealt, di, directTables, ed, textOf } from "./direct.ts";

const guest = (number) => ({ id: String(number).padStart(18, "80"), name: `Guest ${number}` });
const boardAt = (table) => ({ screen: { privateBlocks: boardOf(table, sceneOf(table)) } });

test("one pair of buttons answers each person's own invitation", () => {
  const tables = dealt(directTables());
  const { run, tap, table } = tables.channel("1");
  run(ana, "game replace", { player: bo, with: ed });
  run(ana, "game replace", { player: cy, with: guest(1) });
  const board = boardAt(table());
  expect(buttonsOf(board).filter(({ label }) => label === en("button-take-seat"))).toHaveLength(1);
  tap(guest(1), board, en("button-take-seat"));
  tap(ed, board, en("button-refuse-seat"));
  const playing = table().seats.filter(({ seat }) => playersAt(table()).includes(seat));
  expect([playing.map(({ name }) => name), table().meta.invitations]).toEqual([["Ana", "Bo", "Di", "Guest 1"], []]);
});

test("a crowd, an invitation and a claim still leave a board of 10, and the visits in a menu", () => {
  const tables = dealt(directTables(), [ana, bo, cy, di, ...[1, 2, 3, 4, 5, 6].map(guest)]);
  const { run, table, press } = tables.channel("1");
  expect(countControls(boardAt(table()).screen.privateBlocks)).toBeLessThanOrEqual(7);
  run(ana, "game replace", { player: bo, with: ed });
  run(cy, "game host");
  const { privateBlocks } = boardAt(table()).screen;
  expect(countControls(privateBlocks)).toBeLessThanOrEqual(10);
  const { control, choices } = privateBlocks.find(({ kind }) => kind === "menu");
  expect(choices).toHaveLength(9);
  press(ana, control.name, ...control.args, choices[1].value);
  expect(textOf(boardAt(table()))).toContain("In Cy's shop");
});

test("a move from the sheet says once what is left to pay with", () => {
  const { run, tap } = directTables().channel("1");
  run(ana, "wildpath start");
  run(bo, "wildpath join", { name: "Brak", ability1: "strong", ability2: "swift" });
  run(ana, "director begin");
  const rolled = tap(bo, run(bo, "game me"), en("wildpath-button-roll"));
  expect(textOf(rolled).match(/Dice left:/g)).toHaveLength(1);
});
