import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { serialize } from "node:v8";
import { LANGUAGES } from "../src/app/languages.ts";
import { aimFor, inTurns, noBar, scaled, shown, timed, timesAsLong } from "./figures.ts";
import { begin, GAMES, ROUND } from "./games.ts";
import { Group, groupsOf } from "./group.ts";
import { Rig } from "./rig.ts";

const TABLES = 50;
const RUN_MS = 2000;
const RUNS = 5;

const requestCount = ({ requests }) => requests.callback + requests.token + requests.global;

/** Every table makes its next move as soon as its last is answered. */
async function flatOut({ rig, groups }) {
  const [before, requestsBefore] = [await rig.ask("usage"), requestCount(rig)];
  const end = performance.now() + scaled(RUN_MS);
  let moves = 0;
  const ms = await timed(async () => {
    await Promise.all(
      groups.map(async (group) => {
        for (; performance.now() < end; moves++) await group.next();
      }),
    );
  });
  const cpu = (await rig.ask("usage")).cpuMicros - before.cpuMicros;
  return { rate: (moves * 1000) / ms, cpu: cpu / moves, requests: (requestCount(rig) - requestsBefore) / moves };
}

/** Plays one game at Byways, and leaves each interaction with the requests that followed it for replay.mjs. */
async function record(rig, script) {
  const { api, client } = rig.standIn;
  const recording = [];
  const deliver = client.deliver;
  client.deliver = (interaction) => {
    const { id, token, channel, user } = interaction;
    recording.push({ names: [id, token, channel.id], requests: [], user: user.id });
    deliver.call(client, interaction);
  };
  const note = ({ method, path, query, body, uploads }, outcome) => {
    const made = outcome.body?.resource?.message?.id ?? outcome.body?.id;
    const files = uploads.map(({ filename, bytes }) => ({ name: filename, data: bytes }));
    const { requests } = recording.at(-1);
    requests[path.endsWith("/callback") ? "unshift" : "push"]({ method, path, query: `${query}`, body, files, made });
  };
  api.on("request", note);
  await new Group(rig, 0).play(script);
  await rig.quiet();
  api.off("request", note);
  client.deliver = deliver;
  writeFileSync(join(rig.folder, "recording"), serialize(recording));
}

export async function throughput() {
  const script = GAMES.Wildpath;
  const [byways, replay] = [await Rig.open(), await Rig.open()];
  await Promise.all([byways.start(), replay.start()]);
  await record(replay, script);
  await replay.stop();
  await replay.start("replay");

  const sides = [byways, replay].map((rig) => ({ rig, groups: groupsOf(rig, TABLES).map((it) => it.follow(script)) }));
  // The first runs warm them up.
  await inTurns(sides, 2, flatOut);
  const [ours, noGame] = await inTurns(sides, RUNS, flatOut);
  const describe = ({ rate, cpu, requests }) =>
    `${shown(Math.round(rate))} a second, each ${shown(Math.round(cpu))} µs of CPU and ${shown(requests)} requests`;
  return [
    noBar(`moves a second in ordinary play, ${TABLES} tables`, ours.rate, { detail: describe(ours) }),
    aimFor("as a share of the rate of the bot with no game", ours.rate / noGame.rate, 0.75, {
      detail: `it makes ${describe(noGame)}`,
    }),
  ];
}

/** By the bot's CPU time, with ten tables in each language. */
export async function language() {
  if (!LANGUAGES.includes("de")) throw new Error("There is no folder locales/de");
  const rig = await (await Rig.open()).start();
  const sides = ["en", "de"].map((language) => Array.from({ length: 10 }, (_, at) => new Group(rig, at, { language })));
  await Promise.all(sides.flat().map((group) => group.play(begin("wildpath"))));
  const cpuOfMove = async (groups) => {
    const before = await rig.ask("usage");
    await Promise.all(groups.map((group) => group.play(ROUND)));
    await rig.quiet();
    return ((await rig.ask("usage")).cpuMicros - before.cpuMicros) / (groups.length * ROUND.length);
  };
  await inTurns(sides, scaled(5), cpuOfMove);
  const costs = await inTurns(sides, scaled(20), cpuOfMove);
  return [timesAsLong("a move in German against English", costs.map(Math.round), 1.1, "µs of CPU")];
}
