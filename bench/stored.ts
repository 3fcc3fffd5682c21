import { statSync } from "node:fs";
import { moveTime } from "./campaign.ts";
import { copyFor, copyGames, playOriginals } from "./copies.ts";
import { inTurns, megabytes, scaled, shown, timed, timesAsLong, under } from "./figures.ts";
import { begin, GAMES, ROUND } from "./games.ts";
import { Group, textOf } from "./group.ts";
import { Rig } from "./rig.ts";

const OWN_TABLES = 5;
const TURNS = 30;

/**
 * One game in ten is unfinished. Another one in ten was played in the server of the group that is timed, by that group,
 * which also has five tables going.
 */
async function botWithGames(total, [finished, unfinished]) {
  const rig = await Rig.open({ servers: 1000 });
  const group = new Group(rig, 0);
  const { guild } = group.channel;
  const inOwnServer = (name) => ({ channel: rig.standIn.discord.addChannel(guild, name), people: group.people });
  const archive = inOwnServer("archive");
  const past = Array.from({ length: total - OWN_TABLES }, (_, at) => {
    if (at % 10 === 5) return { ...copyFor(archive, finished), number: at };
    const guildId = rig.guilds[1 + (at % (rig.guilds.length - 1))].id;
    return { original: at % 10 === 0 ? unfinished : finished, guildId, channelId: String(10n ** 17n + BigInt(at)) };
  });
  const going = Array.from({ length: OWN_TABLES }, (_, at) => copyFor(inOwnServer(`going-${at}`), unfinished));
  copyGames(rig, [...past, ...going])
    .exec("UPDATE games SET due_at = NULL WHERE due_at NOT NULL")
    .close();

  const startUp = await timed(async () => {
    await rig.start();
    await group.run(0, "game help");
  });
  return { rig, group, startUp };
}

/** From a press on the home screen until its list is there, with a link to each of five games. */
async function listTime(group, id) {
  const { original: on } = await group.run(0, "byways");
  return timed(async () => {
    await group.press(0, id, { on });
    await group.until(() => textOf(on).match(/<#\d+>/g)?.length >= OWN_TABLES, "The list");
  });
}

export async function stored() {
  const originals = await playOriginals([GAMES.Wrongturn, [...begin("wildpath"), ...ROUND.slice(0, 14)]]);
  const total = scaled(100_000);
  const sides = [await botWithGames(100, originals), await botWithGames(total, originals)];
  const compare = async (what, bar, turns, sample) => {
    const measure = () => inTurns(sides, turns, ({ group }) => sample(group));
    // The first time warms both up.
    await measure();
    return timesAsLong(`${what}, ${shown(total)} stored games against 100`, await measure(), bar);
  };
  const { rig, startUp } = sides[1];
  const lists = [
    await compare("My tables", 1.5, 5 * TURNS, (group) => listTime(group, "button-my-tables")),
    await compare("Stories", 1.5, 5 * TURNS, (group) => listTime(group, "button-stories")),
  ];
  for (const { group } of sides) await group.play(begin("wildpath"));
  return [
    ...lists,
    await compare("a move", 1.2, TURNS, moveTime),
    under("start-up with those games, to the first answer", startUp, 3000, {
      unit: " ms",
      detail: `a file of ${megabytes(statSync(rig.databasePath).size)} MB`,
    }),
  ];
}
