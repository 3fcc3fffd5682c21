import Sqlite from "better-sqlite3";
import pLimit from "p-limit";
import { openStore } from "../src/store/open.ts";
import { Group } from "./group.ts";
import { Rig } from "./rig.ts";

/** Plays each script at a bot of its own, to give games that `copyGames` can multiply. */
export async function playOriginals(scripts) {
  const rig = await (await Rig.open()).start();
  const groups = scripts.map((_, index) => new Group(rig, index));
  await pLimit(10).map(groups, (group, index) => group.play(scripts[index]));
  await rig.stop();
  return groups.map(({ channel, people }) => ({ path: rig.databasePath, channelId: channel.id, people }));
}

/** Where a group finds its copy of a game, each of them in the same seat. */
export function copyFor({ channel, people }, original) {
  return { original, guildId: channel.guild.id, channelId: channel.id, people };
}

/** Fills a stopped bot's database with games, each with its steps and nothing to undo. A seat with nobody in `people` gets a stranger. */
export function copyGames({ databasePath }, copies) {
  openStore(databasePath).close();
  const db = new Sqlite(databasePath);
  db.prepare("ATTACH ? AS source").run(copies[0].original.path);
  db.exec(`PRAGMA main.journal_mode = OFF; PRAGMA synchronous = OFF;
    CREATE TEMP TABLE copies (copy INTEGER PRIMARY KEY, original, guild, channel, place, users)`);
  const add = db.prepare(
    "INSERT INTO copies VALUES (NULL, (SELECT id FROM source.games WHERE channel_id = ?), ?, ?, CAST(? AS INTEGER), ?)",
  );
  const copyRows = (table, key, changed) => {
    const values = { [key]: "copy", ...changed };
    const columns = db.pragma(`main.table_info(${table})`).map(({ name }) => values[name] ?? name);
    db.exec(`INSERT INTO main.${table} SELECT ${columns} FROM copies CROSS JOIN source.${table} ON ${key} = original`);
  };
  const ofSeated = (field) => `users ->> ('$."' || user_id || '".${field}')`;
  db.transaction(() => {
    for (const { original, guildId, channelId, number = 1, people = [] } of copies) {
      const users = Object.fromEntries(
        people.map(({ id, username }, seat) => [original.people[seat].id, { id, username }]),
      );
      add.run(original.channelId, guildId, channelId, number, JSON.stringify(users));
    }
    copyRows("games", "id", { guild_id: "guild", channel_id: "channel", number: "place" });
    copyRows("seats", "game_id", {
      user_id: `coalesce(${ofSeated("id")}, (100000000000000 + copy) || substr(seat, 2))`,
      username: `coalesce(${ofSeated("username")}, username)`,
    });
    // Two days back, so that the copies use up nobody's games for the day.
    copyRows("steps", "game_id", { interaction_id: "100000000000000000 + copy * 1000 + number", at: "at - 172800000" });
  })();
  return db;
}
