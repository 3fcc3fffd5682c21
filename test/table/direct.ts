import Sqlite from "better-sqlite3";
import { migrate, shippedMigrations } from "../../src/store/migrate.ts";
import { Store } from "../../src/store/store.ts";
import { answer } from "../../src/table/answer.ts";
import { Venue } from "../../src/table/venue.ts";

/** A small seeded generator (mulberry32), as `randomInt`. */
export function seeded(seed) {
  let state = seed >>> 0;
  return (below) => {
    state = (state + 0x6d2b79f5) >>> 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return Math.floor((((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32) * below);
  };
}

export function memoryStore() {
  const db = new Sqlite(":memory:");
  migrate(db, shippedMigrations());
  return { db, store: new Store(db, () => db.close()) };
}

export function fileText({ paragraphs }) {
  return [...paragraphs].filter(Boolean).join("\n\n");
}

/** The real tables on a real store with no Discord in front, for work that needs very many moves. */
export function directTables({ store, games, randomInt = seeded(1), now = Date.UTC(2026, 0, 1) }) {
  const clock = { now };
  const quiet = () => {};
  const raise = ({ err }, message) => {
    throw err ?? new Error(message);
  };
  const log = { debug: quiet, info: quiet, warn: raise, error: raise };
  const venue = new Venue({ store, games, log, now: () => clock.now, randomInt });
  let requests = 0;

  function ask(person, what, { channelId = "1", guildId = "1", moderator = false } = {}) {
    const rights = { moderator, managesServer: moderator, missingPermissions: [] };
    return answer(venue, { id: `${now}-${++requests}`, guildId, channelId, person, ...rights, ask: what }, () => false);
  }

  function run(person, line, values = {}, where = {}) {
    const [command, subcommand] = line.split(" ");
    return ask(person, { kind: "command", command, subcommand, values }, where);
  }

  return { venue, clock, ask, run };
}
