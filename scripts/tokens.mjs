// Draws the default faces. The counts of colours and shapes share no factor, so neighbouring tokens differ in both.
import { mkdirSync } from "node:fs";
import sharp from "sharp";

const COLOURS = "c0392b 1f6fb2 2e8b57 b9770e 7d3c98 0e8a8a c2417b 5d6d7e 6b8e23 d35400 3949ab 795548".split(" ");
const SHAPES = [
  "M48 20l8 19 21 2-16 14 5 21-18-11-18 11 5-21-16-14 21-2z",
  "M48 20l26 28-26 28-26-28z",
  "M56 21a28 28 0 1 0 19 39 23 23 0 0 1-19-39z",
  "M48 21l28 49H20z",
  "M48 22a26 26 0 1 0 .1 0zM48 36a12 12 0 1 1-.1 0z",
  "M54 18L28 53h16l-3 25 27-37H51z",
  "M25 24h46v24c0 15-12 24-23 29-11-5-23-14-23-29z",
];

export async function drawTokens(folder) {
  mkdirSync(folder, { recursive: true });
  const tokens = Array.from({ length: COLOURS.length * SHAPES.length }, (_, token) => {
    const disc = `<circle cx="48" cy="48" r="46" fill="#${COLOURS[token % COLOURS.length]}"/>`;
    const shape = `<path d="${SHAPES[token % SHAPES.length]}" fill="#fff" fill-rule="evenodd"/>`;
    const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="96" height="96">${disc}${shape}</svg>`;
    return sharp(Buffer.from(svg)).png({ palette: true, colours: 16, effort: 1 }).toFile(`${folder}/${token}.png`);
  });
  await Promise.all(tokens);
}
