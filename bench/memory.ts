import { setTimeout as sleep } from "node:timers/promises";
import sharp from "sharp";
import { LANGUAGES } from "../src/app/languages.ts";
import { atMost, megabytes, noBar, scaled, shown, under } from "./figures.ts";
import { begin, GAMES, LONG_WINDOW, NARRATION, ROUND } from "./games.ts";
import { Group } from "./group.ts";
import { Rig } from "./rig.ts";

const TABLES = 50;
const TABLES_WITH_PICTURES = 15;
const SAMPLES = 4;
const MOVES_A_SAMPLE = 6000;

/** A photograph as a phone would take it. Noise makes it as hard to shrink as any. */
export async function photograph(width = 4000, options = {}) {
  const create = { width: 500, height: 375, channels: 3, noise: { type: "gaussian", mean: 128, sigma: 40 } };
  const noise = await sharp({ create }).png().toBuffer();
  return { name: "photo.jpg", data: await sharp(noise).resize(width).jpeg(options).toBuffer() };
}

/** An upload is answered by a deferral, so this waits for the picture itself. */
async function upload(group, seat, command, options) {
  const { original } = await group.run(seat, command, options);
  await group.until(() => original.components.length > 0, "The answer to an upload");
}

/** Tables in every language. Some have a portrait and a picture, and the rest play each game over and over. */
async function seatTables(rig) {
  const picture = await photograph();
  const groups = Array.from(
    { length: TABLES },
    (_, index) => new Group(rig, index, { language: LANGUAGES[index % LANGUAGES.length] }),
  );
  const illustrated = groups.slice(0, scaled(TABLES_WITH_PICTURES));
  const scripts = Object.values(GAMES);
  for (const [at, group] of groups.entries())
    group.follow(illustrated.includes(group) ? ROUND : scripts[at % scripts.length]);
  for (const group of illustrated) {
    await group.play([...begin("wildpath"), LONG_WINDOW]);
    await upload(group, 1, "wildpath portrait", { picture });
    await upload(group, 0, "director narrate", { text: NARRATION, picture });
  }
  const pictures = rig.count("SELECT count(*) FROM pictures");
  if (pictures !== 2 * illustrated.length) throw new Error(`Only ${pictures} pictures were taken`);
  return { groups, pictures };
}

/** Idle, and then after each stretch of moves made flat out. */
export async function memory() {
  const servers = scaled(10_000);
  const rig = await (await Rig.open({ servers, channels: 30, roles: 15 })).start();
  await sleep(3000);
  const idle = (await rig.ask("usage")).rss;
  const { groups, pictures } = await seatTables(rig);
  const heaps = [];
  for (let sample = 0; sample < SAMPLES; sample++) {
    await Promise.all(
      groups.map(async (group) => {
        for (let move = 0; move < scaled(MOVES_A_SAMPLE) / TABLES; move++) await group.next();
      }),
    );
    heaps.push(await rig.ask("liveHeap"));
  }
  const { peakRss } = await rig.ask("usage");
  return [
    noBar(`memory at ${shown(servers)} servers, idle`, megabytes(idle), { unit: " MB" }),
    under("at its peak, flat out", megabytes(peakRss), 512, {
      unit: " MB",
      detail: `with ${pictures} pictures, in ${LANGUAGES.join(", ")}`,
    }),
    atMost("growth of the live heap over the second half of those moves", heaps.at(-1) / heaps[SAMPLES / 2 - 1], 1.1, {
      detail: `${heaps.map(megabytes).join(", ")} MB, every ${shown(scaled(MOVES_A_SAMPLE))} moves`,
    }),
  ];
}
