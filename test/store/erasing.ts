import { onTestFinished } from "vitest";
import { erase } from "../../src/app/privacy/erasure.ts";
import { upkeep } from "../../src/app/privacy/upkeep.ts";
import { commit, worldOf } from "../../src/app/tables/commit.ts";
import { games } from "../../src/games/index.ts";
import { openStore } from "../../src/store/open.ts";
import { decide } from "../../src/table/decide.ts";
import { directTables } from "../table/direct.ts";

export const ANA = { id: "700000000000000001", name: "Anastasia" };
export const CY = { id: "700000000000000003", name: "Cyprian" };

let openings = 0;

/** The real tables on a database file, with what they log as a warning or an error in `logged`. */
export function tablesAt(path) {
  const store = openStore(path);
  onTestFinished(store.close);
  const tables = directTables({ store, games, now: Date.UTC(2026, 0, ++openings) });
  const { app, clock, run } = tables;
  const logged = [];
  app.log.warn = app.log.error = ({ err }, message) => logged.push(`${message}: ${err?.code}`);

  function say(person, channelId, text) {
    const { refused } = run(person, "game epilogue", { text }, { channelId });
    if (refused) throw new Error("The epilogue was refused");
  }

  return {
    ...{ ...tables, store, logged },
    /** A finished game of theirs, with these words in its story. */
    play(person, channelId, words) {
      clock.now += 3_600_000;
      run(person, "wrongturn start", {}, { channelId });
      const table = tables.tableIn(channelId);
      const ending = decide(table, { seat: table.meta.host }, { type: "end" }, worldOf(app, table));
      store.atomically(() => commit(app, table, ending, null));
      say(person, channelId, words);
    },
    beginErasing: (person) => store.atomically(() => erase(app, person.id)),
    /** What the bot's ticks would do in the next while. */
    tick(times = 40) {
      for (let done = 0; done < times; done++) {
        upkeep(app);
        clock.now += 250;
      }
    },
  };
}
