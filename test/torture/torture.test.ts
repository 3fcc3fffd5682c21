import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { startTable } from "../support/index.ts";
import { audit } from "./audit.ts";
import { torture } from "./torture.ts";

test("killed at random moments, the bot loses no answered move and counts none twice", async () => {
  const { faults, answeredMoves } = await torture({ kills: 5, tables: 6, seed: "byways" });
  expect(faults).toEqual([]);
  expect(answeredMoves).toBeGreaterThanOrEqual(12);
});

test("the audit notices a move that is lost, doubled or half written", async () => {
  const { table, ana, bo, cy } = await startTable();
  const answers = [await ana.run("wrongturn start"), await bo.press("Join as NPC"), await cy.press("Join as NPC")];
  await table.bot.kill();
  const [first, second, third] = answers.map(({ interaction }) => ({
    id: interaction.id,
    verdict: "moved",
    answeredAt: Date.now(),
  }));
  const faultsOf = (...attempts) => audit(table.databasePath, attempts).faults;
  expect(faultsOf(first, second, third)).toEqual([]);
  expect(faultsOf(first, { ...second, repeats: first.id })).toEqual([`move ${first.id} counts twice`]);
  expect(faultsOf({ ...first, answeredAt: 0 })).toEqual([`move ${first.id} was answered, and is lost`]);

  new Sqlite(table.databasePath).exec("DELETE FROM steps WHERE number = 3").close();
  expect(faultsOf(third)).toEqual(["game 1 and its steps disagree", `move ${third.id} was answered, and is lost`]);
});
