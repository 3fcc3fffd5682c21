import { statSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { games } from "../src/games/index.ts";
import { openStore } from "../src/store/open.ts";
import { directTables } from "../test/table/direct.ts";
import { brawl, CAST, GAMES, NARRATION, play, seatBrawlers } from "./games.ts";
import { Group } from "./group.ts";
import { median, Rig } from "./rig.ts";

/** Plays a Wildpath table straight into the store, up to the opening of this round. */
function playUpTo(tables, group, lastRound) {
  const [director, ...players] = group.people;
  const where = { channelId: group.channel.id, guildId: group.channel.guild.id };
  const run = ({ id, name }, command, values = {}) => {
    if (tables.run({ id, name }, command, values, where).refused) throw new Error(`${command} was refused`);
  };
  run(director, "wildpath start");
  for (const [at, player] of players.entries()) {
    run(player, "wildpath join", { name: CAST[at], ability1: "strong", ability2: "swift" });
  }
  for (let round = 1; round <= lastRound; round++) {
    run(director, round === 1 ? "director begin" : "director next-round");
    for (const player of players) run(player, "wildpath roll");
    for (const [at, player] of round < lastRound ? players.entries() : []) {
      const next = (at + 1) % players.length;
      run(player, "wildpath act", { text: NARRATION, target: CAST[next] });
      run(players[next], "wildpath react");
    }
  }
}

/** The median time of a story move at each table. They take turns, so that both meet the same machine. */
async function costs(groups) {
  const sides = groups.map((group) => ({ group, moves: brawl(group), times: [] }));
  for (const { moves } of sides) await play(moves, 2000);
  for (const { group, times } of sides) group.onAnswer = (ms) => times.push(ms);
  for (let turn = 0; turn < 20; turn++) for (const { moves } of sides) await play(moves, 100);
  const [small, large] = sides.map(({ times }) => median(times));
  return [
    `${large.toFixed(2)} ms against ${small.toFixed(2)} ms; ratio ${(large / small).toFixed(2)}`,
    large <= 1.2 * small,
  ];
}

export async function rounds() {
  const rig = await Rig.open();
  const groups = [new Group(rig, 0), new Group(rig, 1)];
  const store = openStore(rig.databasePath);
  const tables = directTables({ store, games, now: Date.now() });
  playUpTo(tables, groups[0], 2);
  playUpTo(tables, groups[1], 200);
  store.close();
  new Sqlite(rig.databasePath).exec("DELETE FROM outbox; DELETE FROM dms").close();
  await rig.start("byways");
  const result = await costs(groups);
  await rig.close();
  return [["a move in round 200 against round 2", ...result]];
}

/** Game 1 is finished and game 2 is not. Nine copies in ten are of the first, each with all its steps and seats. */
function copyGames({ databasePath, guilds }, total) {
  const db = new Sqlite(databasePath);
  // The games of a server that the bot is not in would stand still.
  db.function("guild_for", (id) => guilds[id % guilds.length].id);
  db.exec(`
    PRAGMA journal_mode = OFF;
    CREATE TEMP TABLE copies AS WITH RECURSIVE n(id) AS (SELECT 3 UNION ALL SELECT id + 1 FROM n WHERE id < ${total})
      SELECT id, 1 + (id % 10 = 0) original FROM n;
    INSERT INTO games SELECT c.id, guild_for(c.id), 100000000000000000 + c.id, number, kind, started_at, live,
      NULL, format, meta, state, story_lines FROM copies c JOIN games ON games.id = original;
    INSERT INTO seats SELECT c.id, seat, (100000000000000 + c.id) || substr(seat, 2), name, username, played, computer
      FROM copies c JOIN seats ON game_id = original;
    INSERT INTO steps SELECT c.id, number, 100000000000000000 + c.id * 100 + number, seat, at, undone, format, events
      FROM copies c JOIN steps ON game_id = original;
  `);
  db.close();
}

async function rigWithStoredGames(total) {
  const rig = await (await Rig.open({ servers: 1000 })).start("byways");
  await play(GAMES.Wrongturn(new Group(rig, 0)));
  await play(GAMES.Wildpath(new Group(rig, 1)), 20);
  await rig.stop();
  copyGames(rig, total);

  const group = new Group(rig, 2);
  const startedAt = performance.now();
  await rig.start("byways");
  await group.run(group.people[0], "game help");
  const startUp = performance.now() - startedAt;
  await seatBrawlers(group);
  return { rig, group, startUp };
}

export async function stored() {
  const [few, many] = [await rigWithStoredGames(100), await rigWithStoredGames(100_000)];
  const size = Math.round(statSync(many.rig.databasePath).size / 2 ** 20);
  const result = await costs([few.group, many.group]);
  await Promise.all([few.rig.close(), many.rig.close()]);
  return [
    ["a move with 100,000 stored games against 100", ...result],
    [
      `start-up with 100,000 stored games (${size} MB)`,
      `${Math.round(many.startUp)} ms to the first answer`,
      many.startUp < 3000,
    ],
  ];
}
