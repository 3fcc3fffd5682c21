import { copyFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { CHARACTERS, scriptDeal, scriptDice } from "../games/wildpath/playing.ts";
import { en } from "../support/english.ts";
import { startTable } from "../support/index.ts";
import { answeredAttempt } from "./attempt.ts";
import { audit } from "./audit.ts";
import { torture } from "./torture.ts";

test("killed at random moments, the bot loses no answered move and counts none twice", async () => {
  const { faults, answeredMoves, rollsShown } = await torture({ kills: 5, tables: 6, seed: "byways" });
  expect(faults).toEqual([]);
  expect(answeredMoves).toBeGreaterThanOrEqual(12);
  expect(rollsShown).toBeGreaterThan(0);
});

test("the audit notices a move that is lost, doubled or half written", async () => {
  const { table, ana, bo, cy } = await startTable();
  const answers = [
    await ana.run("wrongturn start"),
    await bo.press(en("wrongturn-button-join")),
    await cy.press(en("wrongturn-button-join")),
  ];
  await table.bot.kill();
  const [first, second, third] = answers.map(({ interaction }) => answeredAttempt(interaction));
  const faultsOf = (...attempts) => audit(table.databasePath, attempts).faults;
  expect(faultsOf(first, second, third)).toEqual([]);
  expect(faultsOf(first, { ...second, repeats: first.id })).toEqual([`move ${first.id} counts twice`]);
  expect(faultsOf({ ...first, answeredAt: 0 })).toEqual([`move ${first.id} was answered, and is lost`]);

  const change = (sql) => new Sqlite(table.databasePath).exec(sql).close();
  change("UPDATE games SET meta = json_set(meta, '$.step', 2)");
  expect(faultsOf()).toEqual(["game 1 and its steps disagree"]);
  change("UPDATE games SET meta = json_set(meta, '$.step', 4)");
  expect(faultsOf()).toEqual([]);
  change("DELETE FROM steps WHERE number = 3");
  expect(faultsOf(third)).toEqual(["game 1 and its steps disagree", `move ${third.id} was answered, and is lost`]);
});

test("the audit notices a roll or a piece that is lost, changed or doubled", async () => {
  const { table, ana, bo, cy } = await startTable();
  const attempts = [];
  const run = async (person, ...typed) => attempts.push(answeredAttempt((await person.run(...typed)).interaction));
  await run(ana, "asylum start");
  for (const player of [bo, cy]) await run(player, "wildpath join", CHARACTERS[player.name]);
  await scriptDeal(table, [bo, cy], [bo, cy]);
  await run(ana, "director begin");
  await scriptDice(table, "++-0", "+-00");
  for (const player of [bo, cy]) await run(player, "wildpath roll");
  await run(bo, "asylum give", { to: "Cora", piece: "real" });
  await run(cy, "game me");
  await table.bot.stop();
  expect(audit(table.databasePath, attempts)).toMatchObject({ faults: [], rollsShown: 3, pieceCountsShown: 4 });

  const faultsAfter = (sql) => {
    const damaged = `${table.databasePath}.damaged`;
    copyFileSync(table.databasePath, damaged);
    new Sqlite(damaged).exec(sql).close();
    return audit(damaged, attempts).faults;
  };
  const bosStep = `interaction_id = '${attempts[4].id}'`;
  const bosRoll = `the roll of ${bo.id} in round 1 of game 1`;
  const setPieces = (...holders) =>
    `UPDATE games SET state = json_set(state, '$.island.pieces', json_array(${holders}))`;
  const [brak, cora] = [0, 1].map((index) => `state -> '$.cast[${index}].id'`);

  expect(faultsAfter(`UPDATE games SET state = replace(state, '++-0', '++++')`)).toEqual([
    `${bosRoll} changed: shown as ++-0, and also ++++`,
  ]);
  expect(
    faultsAfter(`UPDATE steps SET events = '[]' WHERE ${bosStep};
      UPDATE games SET state = json_remove(state, '$.phase.hands[0]')`),
  ).toEqual([`${bosRoll} was answered, and is lost`]);
  expect(faultsAfter(`UPDATE steps SET events = json_insert(events, '$[#]', events -> 0) WHERE ${bosStep}`)).toEqual([
    `${bosRoll} was made twice`,
  ]);
  const [gained, lost] = [
    `a piece is doubled: ${bo.id} went from 0 to 1 in game 1`,
    `a piece is lost: ${cy.id} went from 2 to 1 in game 1`,
  ];
  expect(faultsAfter(setPieces(cora, "NULL", "NULL", "NULL"))).toEqual([lost]);
  expect(faultsAfter(setPieces(cora, cora, brak, "NULL"))).toEqual([gained]);
  expect(faultsAfter(setPieces(cora, brak, "NULL", "NULL"))).toEqual([gained, lost]);
  expect(faultsAfter(`DELETE FROM steps WHERE interaction_id = '${attempts[6].id}'`)).toContain(
    `move ${attempts[6].id} was answered, and is lost`,
  );
});
