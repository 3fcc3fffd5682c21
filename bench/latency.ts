import { setTimeout as sleep } from "node:timers/promises";
import { copyFor, copyGames, playOriginals } from "./copies.ts";
import { atMost, noBar, percentile, scaled, shown, under } from "./figures.ts";
import { GAMES, run } from "./games.ts";
import { groupsOf } from "./group.ts";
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
  // The window is long enough that no clock runs out while the tables are set up.
  const scripts = Object.values(GAMES).map((script) => script.toSpliced(1, 0, run(0, "game pace", { window: "5m" })));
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
  copyGames(rig, copies).close();
  await rig.start();

  const times = [];
  const backlog = [];
  const before = rig.requests.global;
  const watch = setInterval(() => backlog.push(rig.unsent()), MOVE_EVERY_MS);
  await eachInTurn(groups, async (group) => {
    const start = performance.now();
    // A copied game has no board in its channel yet.
    await group.run(0, "game table");
    group.onAnswer = (ms) => times.push(ms);
    for (let move = 1; move <= MOVES_EACH; move++) {
      await sleep(start + move * MOVE_EVERY_MS - performance.now());
      await group.next();
    }
  }).finally(() => clearInterval(watch));

  const ownShare = (fraction) => percentile(times, fraction) - 2 * LATENCY_MS;
  const limited = (rig.requests.global - before) / ((MOVES_EACH * MOVE_EVERY_MS) / 1000);
  const tables = `${shown(groups.length)} live tables`;
  return [
    atMost(`the latest first response, ${tables}`, percentile(times, 1), 3000, {
      unit: " ms",
      detail: `${shown(times.length)} responses, ${LATENCY_MS} ms each way`,
    }),
    under("the bot's own share at p99", ownShare(0.99), 50, { unit: " ms", detail: `median ${shown(ownShare(0.5))}` }),
    noBar("rate-limited requests a second meanwhile", limited, {
      detail: `${rig.limited} got a 429; unsent every 10 s: ${backlog.join(", ")}`,
    }),
  ];
}
