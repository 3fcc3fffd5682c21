import assert from "node:assert/strict";
import { z } from "zod";
import { Context } from "../../src/app/controls/context.ts";
import { sheetOf } from "../../src/app/controls/sheet.ts";
import { boardOf } from "../../src/app/screens/board.ts";
import { sceneOf } from "../../src/app/screens/scene.ts";
import { worldOf } from "../../src/app/tables/commit.ts";
import { isRefusal } from "../../src/engine/outcome.ts";
import { inLobby, isOver } from "../../src/engine/rules.ts";
import { metaSchema } from "../../src/table/meta.ts";
import { isComputer, isEmpty, peopleAt, playersAt, userInSeat } from "../../src/table/table.ts";
import { countControls } from "../../src/ui/screen.ts";
import { isSameJson } from "./same-json.ts";

const TABLES = ["games", "seats", "snapshots", "dms", "preferences", "saved_characters"];

const dumpers = new WeakMap();

function dumperFor(db) {
  const changes = db.prepare("SELECT total_changes()").pluck();
  const queries = ["SELECT count(*), sum(undone) FROM steps", ...TABLES.map((table) => `SELECT * FROM ${table}`)];
  const statements = queries.map((sql) => db.prepare(sql).raw());
  let last = {};
  return () => {
    // It counts every row that was written, even if that was rolled back.
    const at = changes.get();
    if (at !== last.at) last = { at, rows: statements.flatMap((statement) => statement.all()) };
    return last.rows;
  };
}

/** The stored rows that a refusal must not change. */
export function dump(db) {
  if (!dumpers.has(db)) dumpers.set(db, dumperFor(db));
  return dumpers.get(db)();
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

const schemas = new Map();
const survivors = new WeakSet();

/** A state is frozen, so it is checked once. */
function checkSurvivesStore({ key, rules }, state) {
  if (survivors.has(frozen(state))) return;
  if (!schemas.has(key)) schemas.set(key, z.compile(rules.stored.state));
  const stored = JSON.parse(JSON.stringify(state));
  assert.deepEqual(schemas.get(key).parse(stored), stored, "the state survives a trip through the store");
  survivors.add(state);
}

/** The game with rules that are watched: their input is frozen, and their output must survive its own schema. */
export function watched(game) {
  const watch =
    (rule) =>
    (state, ...rest) => {
      const outcome = rule(frozen(state), ...rest);
      if (isRefusal(outcome)) {
        const [actor, seat] = rest;
        const leaves = rule === game.rules.unseat && actor.seat === seat && game.rules.players(state).includes(seat);
        assert.ok(!leaves, "the rules refused to let a player leave");
      } else checkSurvivesStore(game, outcome.state);
      return outcome;
    };
  const names = ["move", "timeout", "unseat", "handOver", "end", "again", "adjourn", "openChapter"];
  return {
    ...game,
    rules: { ...game.rules, ...Object.fromEntries(names.map((name) => [name, watch(game.rules[name])])) },
  };
}

const MOST_CONTROLS = 10;

/** The board, and the sheet of one player in turn. */
function checkFewControls(app, table) {
  const checkCount = (what, shown) =>
    assert.ok(countControls(shown) <= MOST_CONTROLS, `${what} has few controls: ${JSON.stringify(shown)}`);
  checkCount("a board", boardOf(table, sceneOf(table)));
  const people = table.seats.filter(({ seat, userId }) => userId && playersAt(table).includes(seat));
  const one = people[table.meta.step % people.length];
  if (!one) return;
  const { guildId, channelId } = table.row;
  const context = new Context(app, { guildId, channelId, person: { id: one.userId, name: one.name } }, () => 0);
  checkCount("a sheet", sheetOf(context).privateBlocks);
}

export function checkTable({ app, table, simulation, ended }) {
  const { rules } = table.game;
  const { state, meta } = table;
  simulation.check(state);
  checkFewControls(app, table);

  const row = app.store.games.byId(table.row.id);
  checkSurvivesStore(table.game, state);
  assert.deepEqual([table.row, table.seats], [row, app.store.games.seats(row.id)], "what is in memory is stored");
  assert.ok(isSameJson(row.state, JSON.stringify(state)), "the stored state is the one in play");
  assert.ok(isSameJson(row.meta, JSON.stringify(metaSchema.parse(meta))), "the stored meta is the one in play");
  assert.equal(row.live === 0, isOver(state), "the store knows whether the game is over");
  if (isOver(state)) {
    ended.add(table.row.id);
    assert.deepEqual([meta.clocks, meta.reminders, rules.awaited(state)], [[], [], []], "a finished game is silent");
    return;
  }
  assert.ok(!ended.has(table.row.id), "a game ends at most once");

  const players = rules.players(state);
  const present = (seat) => table.seats.some((one) => one.seat === seat && (one.userId || one.computer !== null));
  if (isEmpty(table)) assert.ok(meta.adjourned && userInSeat(table, meta.host), "an empty table waits for its host");
  else if (inLobby(state)) assert.ok(userInSeat(table, meta.host), "a lobby's host is a person");
  else assert.ok(peopleAt(table).includes(meta.host), "the host is a person who is playing");
  assert.ok(players.every(present), "every player is a computer, or a person who can be reached");

  const awaited = rules.awaited(state).flatMap(({ seats }) => seats);
  assert.ok(
    awaited.every((seat) => players.includes(seat)),
    "only players are awaited",
  );

  const next = simulation.nextMove(state, meta.host, (seat) => isComputer(table, seat));
  // A host who had left the last game has yet to join this one.
  if (!next || peopleAt(table).length === 0) return;
  const world = {
    ...worldOf(app, table),
    pace: meta.pace,
    nextMoment: () => meta.moment + 1,
    randomInt: () => 0,
    pause: meta.pause?.why ?? null,
    isComputer: (seat) => isComputer(table, seat),
  };
  const outcome = rules.move(state, { seat: next.seat, host: next.seat === meta.host }, next.command, world);
  assert.ok(!isRefusal(outcome), `someone can still move: ${JSON.stringify([next, outcome.refused])}`);
}

/** Every row of every table, whatever tables there are. */
export function everythingIn(db) {
  const tables = db.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
  return tables.map((table) => db.prepare(`SELECT * FROM "${table}"`).raw().all()).join();
}

export function checkErased(db, person, seat) {
  const stored = everythingIn(db).replaceAll(`"by":"${seat}","text":""`, "");
  assert.ok(!stored.includes(person.id) && !stored.includes(person.name), "an erased person's id and name are gone");
  assert.ok(!stored.includes(`"by":"${seat}","text"`), "an erased person's words are gone");
}
