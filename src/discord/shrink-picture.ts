// A program of its own: reads a picture from standard input, and writes it in two sizes as JSON, or why it cannot.
// Decoding takes much memory and is done on strangers' files, so it is kept out of the bot's process.
import { buffer } from "node:stream/consumers";
import sharp, { type ResizeOptions } from "sharp";

const limitInputPixels = Number(process.argv[2]);

sharp.cache(false);
sharp.concurrency(1);
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["Jpeg", "Png", "Webp", "Nsgif"].map((format) => `VipsForeignLoad${format}Buffer`) });

function shrink(input: Buffer, size: number, options: ResizeOptions): Promise<Buffer> {
  return sharp(input, { limitInputPixels, autoOrient: true })
    .resize(size, size, options)
    .webp({ quality: 75 })
    .toBuffer();
}

try {
  const input = await buffer(process.stdin);
  const { width, height } = await sharp(input, { limitInputPixels: false }).metadata();
  if (width * height > limitInputPixels) console.log(JSON.stringify({ problem: "too-big" }));
  else {
    const scene = await shrink(input, 800, { fit: "inside", withoutEnlargement: true });
    const face = await shrink(scene, 160, { fit: "cover", position: "attention" });
    console.log(JSON.stringify({ scene: scene.toString("base64"), face: face.toString("base64") }));
  }
} catch {
  console.log(JSON.stringify({ problem: "not-a-picture" }));
}
