// A program of its own: reads a picture from standard input, and writes it in two sizes as JSON, or why it cannot.
// Decoding takes much memory and is done on strangers' files, so it is kept out of the bot's process.
import { writeSync } from "node:fs";
import { buffer } from "node:stream/consumers";
import sharp, { type Sharp } from "sharp";

export type Shrunk =
  { face: string; scene: string } | { problem: "too-big" | "too-heavy" | "not-a-picture"; cause?: string };

const SCENE_SIZE = 800;
const FACE_SIZE = 160;
const MOST_MEMORY = 300 * 2 ** 20;
const MEMORY_CHECK_MS = 2;
const mostMegapixels = Number(process.argv[2]);

sharp.cache(false);
sharp.concurrency(1);
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({
  operation: ["Jpeg", "Png", "Webp", "Nsgif", "Heif"].map((format) => `VipsForeignLoad${format}Buffer`),
});

// No header tells how much a picture needs: some kinds are read a few rows at a time, and others take 26 bytes a pixel.
setInterval(() => {
  if (process.memoryUsage.rss() <= MOST_MEMORY) return;
  writeSync(process.stdout.fd, JSON.stringify({ problem: "too-heavy" } satisfies Shrunk));
  // An ordinary exit would wait for the thread that is decoding.
  process.kill(process.pid, "SIGKILL");
}, MEMORY_CHECK_MS).unref();

const open = (input: Buffer, failOn: "none" | "truncated") => sharp(input, { failOn, limitInputPixels: false });
const asWebp = (picture: Sharp) => picture.webp({ quality: 75 }).toBuffer();

/** The head of a standing figure is at the top, under whatever blank margin there is. */
async function faceOf(scene: Buffer): Promise<Buffer> {
  const { width, height } = await sharp(scene).metadata();
  const picture = sharp(scene);
  // Nothing under 3 pixels can be trimmed.
  if (height > width && width >= 3) {
    const { info } = await sharp(scene).trim().raw().toBuffer({ resolveWithObject: true });
    const margin = -(info.trimOffsetTop ?? 0);
    const top = Math.min(Math.max(0, Math.round(margin - width / 10)), height - width);
    picture.extract({ left: 0, top, width, height: width });
  }
  return asWebp(picture.resize(FACE_SIZE, FACE_SIZE, { fit: "cover", position: "attention" }));
}

async function shrink(input: Buffer): Promise<Shrunk> {
  let scene: Buffer;
  try {
    const { width, height, format, isProgressive } = await open(input, "none").metadata();
    // A "64-megapixel" camera gives a little more than that.
    if (Math.floor((width * height) / 1e6) > mostMegapixels) return { problem: "too-big" };
    // Like a browser, it shows what it can of a flawed file. But one that ends in its first rows would be a blank.
    const isReadByRows = (format === "jpeg" || format === "png") && !isProgressive;
    const firstRows = { left: 0, top: 0, width, height: Math.ceil(height / 10) };
    if (isReadByRows) await open(input, "truncated").extract(firstRows).resize(1, 1).raw().toBuffer();
    const upright = open(input, "none").autoOrient();
    scene = await asWebp(upright.resize(SCENE_SIZE, SCENE_SIZE, { fit: "inside", withoutEnlargement: true }));
  } catch (error) {
    return { problem: "not-a-picture", cause: String(error) };
  }
  return { scene: scene.toString("base64"), face: (await faceOf(scene)).toString("base64") };
}

process.stdout.write(JSON.stringify(await shrink(await buffer(process.stdin))));
