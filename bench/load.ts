import { setTimeout as sleep } from "node:timers/promises";
import { brawl, forEver, GAMES, play, seatBrawlers } from "./games.ts";
import { Group } from "./group.ts";
import { median, percentile, Rig } from "./rig.ts";

const groupsOf = (rig, count) => Array.from({ length: count }, (_, index) => new Group(rig, index));
const megabytes = (bytes) => Math.round(bytes / 2 ** 20);

async function quiet(rig) {
  while (rig.unsent() > 0) await sleep(100);
}

async function brawlers(rig, count) {
  const groups = groupsOf(rig, count);
  await Promise.all(groups.map(seatBrawlers));
  await quiet(rig);
  return groups.map(brawl);
}

async function* pings(group) {
  for (;;) yield group.run(group.people[0], "ping");
}

/** Every table makes its next move as soon as its last is answered. */
async function flatOut(rig, tables, ms) {
  const before = await rig.usage();
  const start = performance.now();
  let moves = 0;
  await Promise.all(
    tables.map(async (table) => {
      for (; performance.now() < start + ms; moves++) await table.next();
    }),
  );
  const rate = (moves * 1000) / (performance.now() - start);
  return { rate, cpu: ((await rig.usage()).cpuMicros - before.cpuMicros) / moves };
}

export async function throughput() {
  const [byways, pong] = [await (await Rig.open()).start("byways"), await (await Rig.open()).start("pong")];
  const sides = [
    { rig: byways, tables: await brawlers(byways, 50), runs: [] },
    { rig: pong, tables: groupsOf(pong, 50).map(pings), runs: [] },
  ];
  // The first run of each warms it up, and is not counted.
  for (let run = 0; run <= 5; run++)
    for (const side of sides) side.runs.push(await flatOut(side.rig, side.tables, 3000));
  const [ours, theirs] = sides.map(({ runs }) => ({
    rate: median(runs.slice(1).map(({ rate }) => rate)),
    cpu: median(runs.slice(1).map(({ cpu }) => cpu)),
  }));
  await Promise.all([byways.close(), pong.close()]);
  const ratio = ours.rate / theirs.rate;
  const describe = ({ rate, cpu }) => `${Math.round(rate)}/s at ${Math.round(cpu)} µs of CPU`;
  return [
    ["story moves, 50 tables", `${describe(ours)}; pong ${describe(theirs)}; ratio ${ratio.toFixed(3)}`, ratio >= 0.25],
  ];
}

export async function latency() {
  const [tableCount, perSecond, seconds] = [1000, 200, 60];
  const rig = await (await Rig.open({ servers: 100 })).start("byways");
  const groups = groupsOf(rig, tableCount);
  const games = Object.values(GAMES);
  const tables = groups.map((group, index) => forEver(games[index % games.length], group));
  // No clock runs during the set-up, and each table starts from a different point in its game.
  for (const [index, table] of tables.entries()) {
    await table.next();
    await groups[index].run(groups[index].people[0], "game pace", { window: "5m" });
  }
  await Promise.all(
    Array.from({ length: 50 }, async (_, lane) => {
      for (let index = lane; index < tableCount; index += 50) await play(tables[index], (index * 7) % 29);
    }),
  );
  await quiet(rig);

  const times = [];
  for (const group of groups) group.onAnswer = (ms) => times.push(ms);
  const backlog = [];
  const moves = [];
  const globalBefore = rig.requests.global;
  const start = performance.now();
  for (let move = 0; move < perSecond * seconds; move++) {
    const early = start + (move * 1000) / perSecond - performance.now();
    if (early > 0) await sleep(early);
    moves.push(tables[move % tableCount].next());
    if ((move + 1) % (perSecond * 10) === 0) backlog.push(rig.unsent());
  }
  await Promise.all(moves);
  const elapsed = (performance.now() - start) / 1000;
  const limited = (rig.requests.global - globalBefore) / elapsed;
  await rig.close();
  const [p50, p99, worst] = [0.5, 0.99, 1].map((fraction) => percentile(times, fraction).toFixed(1));
  return [
    [
      `first response, 1,000 tables at ${Math.round(moves.length / elapsed)} moves/s`,
      `p50 ${p50} ms, p99 ${p99} ms, worst ${worst} ms`,
      p99 < 50 && worst < 3000,
    ],
    [
      "unsent output every 10 s meanwhile",
      `${backlog.join(", ")} (${limited.toFixed(0)} rate-limited requests/s)`,
      Math.max(...backlog.slice(-2)) <= Math.max(...backlog.slice(0, 2)) + 50,
    ],
  ];
}

/** At a pace slow enough that no two edits are merged, among people whom the bot has never sent a DM. */
export async function requests() {
  const rows = await Promise.all(
    Object.entries(GAMES).map(async ([name, game]) => {
      const rig = await (await Rig.open()).start("byways");
      const before = { ...rig.requests };
      let moves = 0;
      for await (const _ of game(new Group(rig, 0))) {
        moves++;
        await quiet(rig);
      }
      const [limited, exempt] = ["global", "token"].map((kind) => (rig.requests[kind] - before[kind]) / moves);
      await rig.close();
      const result = `${limited.toFixed(2)} a move over ${moves} moves (and ${exempt.toFixed(2)} exempt, besides the answer)`;
      return [`rate-limited requests, ${name}`, result, limited <= 0.5];
    }),
  );
  return rows;
}

/** Idle, and then after each 20,000 moves made flat out. */
async function memoryOf(program, tablesAt) {
  const rig = await (await Rig.open({ servers: 10_000, channels: 30, roles: 15 })).start(program);
  await sleep(3000);
  const idle = (await rig.usage()).rss;
  const tables = await tablesAt(rig);
  const samples = [];
  for (let sample = 0; sample < 6; sample++) {
    await Promise.all(tables.map((table) => play(table, 20_000 / tables.length)));
    samples.push(await rig.usage({ collect: true }));
  }
  await rig.close();
  return { idle, busy: Math.max(...samples.map(({ rss }) => rss)), samples };
}

export async function memory() {
  const theirs = await memoryOf("pong", (rig) => groupsOf(rig, 50).map(pings));
  const ours = await memoryOf("byways", (rig) => brawlers(rig, 50));
  const compared = (when) => [
    `${megabytes(ours[when])} MB; a default bot ${megabytes(theirs[when])} MB; ratio ${(ours[when] / theirs[when]).toFixed(2)}`,
    ours[when] <= 0.3 * theirs[when],
  ];
  const series = (key) => ours.samples.map((sample) => megabytes(sample[key])).join(", ");
  return [
    ["memory at 10,000 servers, idle", ...compared("idle")],
    ["memory at 10,000 servers, flat out", ...compared("busy")],
    [
      "memory every 20,000 moves",
      `live heap ${series("heapUsed")} MB; resident ${series("rss")} MB`,
      ours.samples.at(-1).heapUsed <= 1.1 * ours.samples[0].heapUsed,
    ],
  ];
}
