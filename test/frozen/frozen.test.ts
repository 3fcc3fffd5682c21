import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { wordsIn } from "../../src/app/languages.ts";
import { drawDm } from "../../src/app/outbox/dms.ts";
import { boardOf } from "../../src/app/screens/board.ts";
import { sceneOf } from "../../src/app/screens/scene.ts";
import { readEvents, stampOf } from "../../src/app/tables/load.ts";
import { isOver } from "../../src/engine/rules.ts";
import { games } from "../../src/games/index.ts";
import { openStore } from "../../src/store/open.ts";
import { isLonePersonsMove } from "../../src/table/computers.ts";
import { isComputer, lonePersonAt } from "../../src/table/table.ts";
import { controlId } from "../../src/ui/control-id.ts";
import { quoted } from "../../src/ui/markup.ts";
import { control } from "../../src/ui/screen.ts";
import { withBackDoor } from "../simulation/back-door.ts";
import { simulations } from "../simulation/games.ts";
import { scratchFolder } from "../store/folder.ts";
import { directTables } from "../table/direct.ts";
import { tryPress } from "./trial.ts";

const HERE = import.meta.dirname;
const FROZEN = readdirSync(HERE)
  .filter((name) => name.endsWith(".db"))
  .map((name) => name.replace(/\.db$/, ""));

function thaw(name, games) {
  const path = join(scratchFolder(), "byways.db");
  copyFileSync(join(HERE, `${name}.db`), path);
  const store = openStore(path);
  onTestFinished(store.close);
  return directTables({ store, games, now: Date.UTC(2026, 0, 4) });
}

describe.each(FROZEN)("the frozen database %s", (name) => {
  const frozen = JSON.parse(readFileSync(join(HERE, `${name}.json`), "utf8"));

  test.each(frozen)(
    "$game at $phase answers its old buttons, and plays to the end",
    async ({ game, channelId, buttons, words = [] }) => {
      const simulation = simulations.find((one) => one.name === game);
      const tables = thaw(
        name,
        games.map((one) => (one.key === simulation.game.key ? withBackDoor(one) : one)),
      );
      const where = { channelId };
      expect(buttons.length).toBeGreaterThan(0);
      for (const { label, id, person } of buttons) {
        const answer = tryPress(tables, person, id, where);
        if (!answer.refused) continue;
        // A button that no longer works brings the current board.
        const table = tables.tableIn(channelId);
        const scene = sceneOf(table, wordsIn(table.meta.language));
        const [_why, _divider, ...below] = answer.screen.privateBlocks;

        expect(below, label).toEqual(boardOf(table, scene));
      }

      const current = () => tables.tableIn(channelId);
      const personIn = (seat) =>
        current().seats.flatMap((it) => (it.seat === seat ? { id: it.userId, name: it.name } : []))[0];
      // Computers wait for the only person, who has nothing that they want to do.
      const giveWay = () => {
        const person = personIn(lonePersonAt(current()));
        for (const command of ["pass", "accept-defeat", "done"]) {
          const answer = tables.run(person, `wildpath ${command}`, {}, where);
          if (!answer.refused) return answer;
        }
        return tables.run(person, "wildpath roll", {}, where);
      };
      for (let moves = 0; !isOver(current().state); moves++) {
        const { state, meta } = current();
        const next = simulation.nextMove(state, meta.host);
        const end = { kind: "press", controlId: controlId(stampOf(current()), control("game.end-now")) };
        let answer;
        if (meta.pause) answer = tables.run(personIn(meta.host), "game resume", {}, where);
        else if (next && isComputer(current(), next.seat) && isLonePersonsMove(current())) answer = giveWay();
        else if (next && isComputer(current(), next.seat)) answer = { refused: !tables.wait(channelId) || undefined };
        else if (next)
          answer = tables.run(personIn(next.seat), "simulated move", { move: JSON.stringify(next.command) }, where);
        else answer = tables.ask(personIn(meta.host), end, where);
        expect([answer.refused, moves < 2000]).toEqual([undefined, true]);
      }
      const host = personIn(current().meta.host);
      const book = await tables.fileText(tables.run(host, "game recap", { language: "en", as: "record" }, where));
      expect(book).toMatch(/^# \w+[\s\S]+The end/);
      for (const written of words) expect(book).toContain(written);
    },
  );

  test("the DMs that it had not yet sent can still be written", () => {
    const { app } = thaw(
      name,
      simulations.map(({ game }) => game),
    );
    const dms = app.store.unsent.dmsAfter(0).map(({ id }) => drawDm(app, id));
    expect(dms.length).toBeGreaterThan(0);
    expect(dms).not.toContain(null);
  });
});

test.each([
  ["format-1", "13"],
  ["format-2", "14"],
  ["format-2", "24"],
])("an action that was open in %s, in channel %s, is told with its outcome", (name, channelId) => {
  const tables = thaw(name, games);
  const { game, row, state, meta, seats } = tables.tableIn(channelId);
  const t = wordsIn(meta.language);
  const acted = tables.app.store.steps
    .standing(row.id)
    .flatMap((step) => readEvents(game, step))
    .findLast((one) => one.game?.type === "acted").game;
  const { userId: id } = seats.find(({ seat }) => seat === state.director.seat);
  tables.posts(channelId);
  expect(tables.run({ id, name: "Ana" }, "director resolve", {}, { channelId }).refused).toBeUndefined();
  const withAction = tables.posts(channelId).filter(({ text }) => text.includes(quoted(t.plainOf(acted.text)).source));
  expect(withAction).toHaveLength(1);
  expect(withAction[0].text).toContain(t("wildpath-succeeded").source);
});
