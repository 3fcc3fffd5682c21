// The heaviest things that people can ask for, while another table plays. It needs Linux, for /proc and prlimit.
import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { megabytes, percentile, scaled, shown, timed, under } from "./figures.ts";
import { NARRATION, ROUND } from "./games.ts";
import { Group, groupsOf, textOf } from "./group.ts";
import { photograph } from "./memory.ts";
import { storePasts } from "./pasts.ts";
import { Rig } from "./rig.ts";

const CAP_MB = 512;
const MOVE_GAP_MS = 50;
const WATCH_MS = 5;
const PATIENCE_MS = 10 * 60_000;

/** Empty for a process that has just ended. */
function readProc(path) {
  try {
    return readFileSync(`/proc/${path}`, "utf8");
  } catch {
    return "";
  }
}

/** The most that the process has held so far, as the kernel has recorded it, and how much program code it holds. */
function memoryOf(pid) {
  const status = readProc(`${pid}/status`);
  const [peak, code] = [/VmHWM:\s+(\d+)/, /RssFile:\s+(\d+)/].map((field) => (field.exec(status)?.[1] ?? 0) * 1024);
  return { peak, code };
}

/** Until it has started its own program, a child shows its parent's memory. */
const decodersOf = (pid) =>
  readProc(`${pid}/task/${pid}/children`)
    .split(" ")
    .filter((child) => child && readProc(`${child}/cmdline`).includes("shrink-picture"));

async function until(isSo) {
  for (const giveUpAt = performance.now() + PATIENCE_MS; !isSo(); await sleep(50))
    if (performance.now() > giveUpAt) throw new Error(`Never came true: ${isSo}`);
}

/** Waits for the file that `isLast` knows, and gives the bytes of all. A refusal stops the measure. */
async function filesFor({ original, followUps }, isLast) {
  const messages = () => [original, ...followUps];
  await until(() => {
    const refusal = messages().find((message) => textOf(message).startsWith("⚠️"));
    if (refusal) throw new Error(`Refused: ${textOf(refusal)}`);
    return messages().some(isLast);
  });
  return messages().reduce((sum, { attachments }) => sum + (attachments[0]?.bytes.length ?? 0), 0);
}

async function book(group, seat) {
  const isLast = ({ attachments: [file] }) =>
    file?.filename.endsWith(".html") && Buffer.from(file.bytes.subarray(-200)).includes("To be continued");
  return filesFor(await group.run(seat, "game recap"), isLast);
}

/** Its last record is the last of that person's pictures. */
async function copyOfData(group, pictures) {
  const home = await group.run(0, "byways");
  const settings = await group.press(0, "button-my-settings", { on: home.original });
  const counts = new Map();
  const isLast = (message) => {
    const [file] = message.attachments;
    if (file && !counts.has(file)) counts.set(file, Buffer.from(file.bytes).toString().split('{"picture":').length - 1);
    return [...counts.values()].reduce((sum, count) => sum + count, 0) === pictures;
  };
  return filesFor(await group.press(0, "button-my-data", { on: settings.original }), isLast);
}

async function upload(group, picture, expected) {
  const { original } = await group.run(1, "wildpath portrait", { picture });
  await until(() => textOf(original));
  if (!expected.test(textOf(original))) throw new Error(`${picture.name}: ${textOf(original)}`);
}

/** Starts the bot afresh, and does `work` while `playing` makes its moves. */
async function underCap(rig, playing, what, work) {
  await rig.start("byways", { cap: CAP_MB * 2 ** 20 });
  await playing.run(0, "game table");
  await playing.play(ROUND);
  const waits = [];
  playing.onAnswer = (ms) => waits.push(ms);
  let [decoder, isDone, result] = [0, false, undefined];
  const watch = setInterval(() => {
    // Most of a decoder's code is Node, which is in memory once and is counted with the bot.
    for (const { peak, code } of decodersOf(rig.pid).map(memoryOf)) decoder = Math.max(decoder, peak - code);
  }, WATCH_MS);
  const play = async () => {
    while (!isDone) for (const move of ROUND) await move(playing).then(() => sleep(MOVE_GAP_MS));
  };
  const took = timed(async () => {
    result = await work().finally(() => {
      isDone = true;
    });
  });
  await Promise.all([took, play()]).finally(() => clearInterval(watch));
  const bot = memoryOf(rig.pid).peak;
  await rig.stop();
  const parts = decoder ? `the bot ${megabytes(bot)} and its decoder ${megabytes(decoder)}; ` : "";
  return [
    under(`peak memory, ${what}`, megabytes(bot + decoder), CAP_MB, {
      unit: " MB",
      detail: `${parts}${result} in ${shown((await took) / 1000)} s`,
    }),
    under("the other table's slowest answer meanwhile", Math.max(...waits), 1000, {
      unit: " ms",
      detail: `of ${waits.length}; the median is ${shown(percentile(waits, 0.5))} ms`,
    }),
  ];
}

async function heavyPictures() {
  const create = { width: 6300, height: 6300, channels: 4, background: "#0a5ac880" };
  const interlaced = await sharp({ create }).toColourspace("rgb16").png({ progressive: true }).toBuffer();
  return {
    png: { name: "deep.png", data: interlaced },
    photo: await photograph(9248, { quality: 50 }),
    progressive: await photograph(9248, { quality: 50, progressive: true }),
  };
}

export async function files() {
  const [pictures, lines] = [scaled(200), scaled(49_000)];
  const noise = { width: 800, height: 800, channels: 3, noise: { type: "gaussian", mean: 128, sigma: 40 } };
  const scene = await sharp({ create: noise }).webp({ quality: 75 }).toBuffer();
  const narrate = (count, values, uploads) => (story) => {
    for (let at = 0; at < count; at++) story.run(0, "director narrate", values, uploads);
  };
  // A reply must outlast all the files that are sent while it waits.
  const rig = await Rig.open({ messagesPerChannel: 1000 });
  const [illustrated, long, playing, uploading] = groupsOf(rig, 4);
  storePasts(
    rig,
    [illustrated, long, playing, uploading],
    [
      narrate(pictures, { text: NARRATION }, { picture: { scene } }),
      narrate(lines, { text: `${NARRATION} `.repeat(6) }),
    ],
  );
  const onlookers = new Group(rig, 4).people;
  for (const group of [illustrated, long]) group.people.push(...onlookers);
  const sent = async (all) => `${megabytes((await Promise.all(all)).reduce((sum, bytes) => sum + bytes))} MB sent`;
  const books = (group, count) => sent(Array.from({ length: count }, (_, seat) => book(group, seat)));
  const { png, photo, progressive } = await heavyPictures();
  const uploads = async () => {
    await upload(uploading, png, /more memory/);
    for (const picture of [photo, progressive]) await upload(uploading, picture, /face of/);
    return "one refused and two taken";
  };
  const cases = {
    [`ten books of ${pictures} pictures`]: () => books(illustrated, 10),
    [`six books of ${shown(lines)} lines`]: () => books(long, 6),
    [`two copies of data with ${pictures} pictures`]: () => sent([1, 2].map(() => copyOfData(illustrated, pictures))),
    "a 64-megapixel photo": () => upload(uploading, photo, /face of/).then(() => "taken"),
    "a 16-bit interlaced PNG and two 64-megapixel photos, during those ten books": async () =>
      (await Promise.all([books(illustrated, 10), uploads()])).join(", "),
  };
  const rows = [];
  for (const [what, work] of Object.entries(cases)) rows.push(...(await underCap(rig, playing, what, work)));
  return rows;
}
