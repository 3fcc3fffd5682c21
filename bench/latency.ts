import { setTimeout as sleep } from "node:timers/promises";
import { copyFor, copyGames, playOriginals } from "./copies.ts";
import { atMost, megabytes, noBar, percentile, scaled, shown } from "./figures.ts";
import { GAMES, LONG_WINDOW } from "./games.ts";
import { groupsOf, Unanswered } from "./group.ts";
import { Rig } from "./rig.ts";

const LATENCY_MS = 400;
const MOVE_EVERY_MS = 10_000;
const MOVES_EACH = 4;
const STARTING_POINTS = 29;

/** Each table acts once, and they are spread evenly over the time between two moves. */
async function eachInTurn(groups, act) {
  await Promise.all(groups.map((group, at) => sleep((at * MOVE_EVERY_MS) / groups.length).then(() => act(group))));
}

/** Live tables, a third on each game, at points all through it. */
export async function latency() {
  const scripts = Object.values(GAMES).map((script) => script.toSpliced(1, 0, LONG_WINDOW));
  const points = Array.from({ length: STARTING_POINTS }, (_, point) =>
    scripts.map((script) => ({ script, at: 2 + Math.floor((point * (script.length - 3)) / STARTING_POINTS) })),
  ).flat();
  const originals = await playOriginals(points.map(({ script, at }) => script.slice(0, at)));

  const rig = await Rig.open({ servers: 100, latencyMs: LATENCY_MS, rateLimits: true });
  const groups = groupsOf(rig, scaled(2000));
  const copies = groups.map((group, index) => {
    const { script, at } = points[index % points.length];
    return copyFor(group.follow(script, at), originals[index % points.length]);
  });
  const db = copyGames(rig, copies);
  // These games were under way before this start, so their people's DMs have been opened.
  const addDm = db.prepare("INSERT INTO dm_channels VALUES (?, ?)");
  for (const person of groups.flatMap(({ people }) => people))
    addDm.run(person.id, rig.standIn.discord.dmWith(person).id);
  db.close();
  await rig.start();

  const times = [];
  const backlog = [];
  const before = rig.requests.global;
  const watch = setInterval(() => backlog.push(rig.unsent()), MOVE_EVERY_MS);
  const atStart = await rig.ask("usage");
  let late = 0;
  await eachInTurn(groups, async (group) => {
    const start = performance.now();
    group.onAnswer = (ms) => times.push(ms);
    try {
      // A copied game has no board in its channel yet.
      await group.run(0, "game table");
      for (let move = 1; move <= MOVES_EACH; move++) {
        await sleep(start + move * MOVE_EVERY_MS - performance.now());
        await group.next();
      }
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      late++;
    }
  }).finally(() => clearInterval(watch));

  const atEnd = await rig.ask("usage");
  const cpuMs = (atEnd.cpuMicros - atStart.cpuMicros) / 1000;
  const limited = (rig.requests.global - before) / ((MOVES_EACH * MOVE_EVERY_MS) / 1000);
  const slowest = Math.round(percentile(times, 1));
  return [
    atMost(`first responses later than 3 s, ${shown(groups.length)} live tables`, late, 0, {
      detail: `the slowest of ${shown(times.length)} in time took ${shown(slowest)} ms, with ${LATENCY_MS} ms each way`,
    }),
    noBar("the bot's CPU time for each interaction", cpuMs / times.length, {
      unit: " ms",
      detail: `${megabytes(atEnd.rss)} MB at the end`,
    }),
    noBar("rate-limited requests a second meanwhile", limited, {
      detail: `${rig.limited} got a 429; unsent every 10 s: ${backlog.join(", ")}`,
    }),
  ];
}
