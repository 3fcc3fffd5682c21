import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";
import { scratchCopy } from "../../checks/scratch-copy.ts";
import { done, inPlay } from "../../games/wildpath/playing.ts";
import { everyByteIn } from "../../store/folder.ts";
import { en } from "../../support/english.ts";
import { startTable, until } from "../../support/index.ts";

const plain = (width, height) => sharp({ create: { width, height, channels: 3, background: "teal" } });
const photo = await plain(2400, 1800)
  .withExif({ IFD0: { Copyright: "Quokka Street" } })
  .jpeg()
  .toBuffer();

/** An upload is answered after a deferral, so this waits for what the person then sees. */
async function portrait(person, file, answer) {
  const before = new Set(person.messages().map(({ id }) => id));
  await person.run("wildpath portrait", { picture: { name: "me.jpg", data: photo, ...file } });
  await until(() => person.messages().some(({ id, text }) => !before.has(id) && answer.test(text)));
}

const faceOf = async (person) => (await done(person.run("wildpath say", { text: "Look at me." }))).faces[0];

test("a picture is made small, loses its metadata, outlasts a restart, and is erased with its owner", async () => {
  const { table, ana, bo } = await startTable();
  await inPlay(table);
  expect(await faceOf(bo)).toBeUndefined();
  await portrait(bo, {}, /face of Brak/);
  await table.bot.restart();
  const face = await faceOf(bo);

  expect(face.bytes.length).toBeLessThan(photo.length / 10);
  expect(everyByteIn(table.folder)).toContain("WEBPVP8");
  expect(everyByteIn(table.folder)).not.toContain("Quokka Street");
  const book = async () => {
    await ana.run("game recap");
    await table.rest();
    return ana.messages().flatMap(({ files }) => files.filter(({ name }) => name.endsWith(".html")));
  };
  expect((await book()).at(-1).text).toContain("data:image/webp");

  await bo.run("game forget");
  await bo.press(en("button-erase"));
  await table.rest();
  expect(everyByteIn(table.folder)).not.toContain("WEBPVP8");
  expect((await book()).at(-1).text).not.toContain("data:image/webp");
});

test("what is no picture, is past a limit or is not on Discord is refused by its cause, and nothing is stored", async () => {
  const { table, bo, cy } = await startTable();
  await inPlay(table);
  const { cdn } = table.standIn.discord;
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  const stub = (await plain(900, 900).png().toBuffer()).subarray(0, 100);
  for (const data of [Buffer.from("my shopping list"), Buffer.from(svg), photo.subarray(0, 600), stub])
    await portrait(bo, { data }, /can't read that file as a picture/);
  await portrait(bo, { data: await plain(8100, 8100).jpeg().toBuffer() }, /10 MB and 64 megapixels/);
  // Small as a file, but its rows are too long to be read a few at a time.
  const ribbon = await plain(200_000, 100).ensureAlpha(0.5).png({ compressionLevel: 1 }).toBuffer();
  await portrait(bo, { data: ribbon }, /takes more memory to open/);

  const downloads = cdn.downloads;
  await portrait(bo, { size: 11 * 1024 * 1024 }, /10 MB and 64 megapixels/);
  await portrait(bo, { url: "data:image/jpeg;base64,AAAA" }, /couldn't fetch that picture/);
  cy.deny(["AttachFiles"]);
  await portrait(cy, {}, /Attach Files/);
  expect(cdn.downloads).toBe(downloads);
  expect(everyByteIn(table.folder)).not.toContain("WEBPVP8");
});

test("without Attach Files the bot plays on with emoji", async () => {
  const { table, bo, cy } = await startTable();
  table.denyBot(["AttachFiles"]);
  await inPlay(table);
  const line = await done(bo.run("wildpath say", { text: "Who turned out the lights?" }));
  expect([line.text, line.faces]).toEqual([expect.stringMatching(/^🦊 Brak\nWho turned out/), []]);
  await cy.press(en("button-sheet"));
  await done(bo.run("wildpath act"));
  await table.advance(31_000);
  await table.rest();
  expect(table.transcript()).toContain("The attempt succeeds");
  expect(table.messages().flatMap(({ faces }) => faces)).toEqual([]);
});

/** The colour of one pixel of a picture, by its strongest channel. */
async function colourAt(bytes, left, top) {
  const pixel = [...(await sharp(bytes).extract({ left, top, width: 1, height: 1 }).removeAlpha().raw().toBuffer())];
  return ["red", "green", "blue"][pixel.indexOf(Math.max(...pixel))];
}

test("whatever a browser shows is taken: a phone's flawed JPEG, one cut short, an AVIF, and 64 megapixels", async () => {
  const { table, bo } = await startTable();
  await inPlay(table);
  const red = (width, height) => sharp({ create: { width, height, channels: 3, background: "red" } });
  const flawed = await red(320, 240).jpeg().toBuffer();
  // Some phones write a 0 where a scan's header should say that it ends at coefficient 63.
  flawed[flawed.indexOf(Buffer.from([0xff, 0xda])) + 12] = 0;
  await expect(sharp(flawed).toBuffer()).rejects.toThrow("Invalid SOS");
  const cutShort = (await red(320, 240).jpeg().toBuffer()).subarray(0, -20);
  const [avif, huge] = await Promise.all([red(320, 240).avif().toBuffer(), red(9248, 6936).jpeg().toBuffer()]);
  for (const data of [flawed, cutShort, avif, huge]) {
    await portrait(bo, { data }, /face of Brak/);
    expect(await colourAt((await faceOf(bo)).bytes, 80, 80)).toBe("red");
  }
});

test.each([0, 700])("the face of a standing figure is its head, under a margin of %d pixels", async (margin) => {
  const { table, bo } = await startTable();
  await inPlay(table);
  const figure = `<svg xmlns="http://www.w3.org/2000/svg" width="400" height="${1400 + margin}">
    <rect width="100%" height="100%" fill="#ccd"/>
    <g transform="translate(0 ${margin})">
      <circle cx="200" cy="130" r="90" fill="#6a6"/>
      <rect x="80" y="230" width="240" height="700" fill="#336"/>
      <path d="M100 930v440h70v-440h60v440h70v-440" fill="#e95" stroke="red" stroke-width="12" stroke-dasharray="20"/>
    </g></svg>`;
  await portrait(bo, { data: await sharp(Buffer.from(figure)).png().toBuffer() }, /face of Brak/);
  expect(await colourAt((await faceOf(bo)).bytes, 80, 50)).toBe("green");
});

test.each([
  ["its name", { name: "SPOILER_body.jpg" }],
  ["its flag", { spoiler: true }],
])("a picture that is a spoiler by %s is hidden until opened, wherever it is shown", async (_, marked) => {
  const { table, ana, bo } = await startTable();
  await inPlay(table);
  const narrate = async (text, description, file = {}) => {
    await ana.run("director narrate", { text, description, picture: { name: "a.jpg", data: photo, ...file } });
    return until(() => table.messages().find((message) => message.text.includes(text)));
  };
  expect((await narrate("A door.", "The door")).pictures[0].spoiler).toBeFalsy();
  expect((await narrate("Behind it…", "The body", marked)).pictures[0].spoiler).toBe(true);
  await portrait(bo, marked, /face of Brak/);
  expect((await faceOf(bo)).spoiler).toBe(true);

  const [markdown, html] = (await ana.run("game recap")).files.map(({ text }) => text);
  const inSight = (file) => file.replace(/<details>.*?<\/details>/gs, "");
  for (const file of [markdown, html]) {
    expect([file, inSight(file)].map((one) => one.match(/The (door|body)/g))).toEqual([
      ["The door", "The body"],
      ["The door"],
    ]);
  }
  expect([html, inSight(html)].map((one) => one.includes('<use href="#face-picture'))).toEqual([true, false]);
  const pages = [await ana.press(en("button-read")), await ana.press(en("button-page-last"))];
  expect(pages.flatMap(({ pictures }) => pictures).map(({ alt, spoiler }) => [alt, Boolean(spoiler)])).toEqual([
    ["The door", false],
    ["The body", true],
  ]);

  table.denyBot(["AttachFiles"]);
  expect((await narrate("And again.", "The body", marked)).markdown).toContain("🖼️ ||The body||");
});

test("a broken picture library is the bot's own fault, and the log says what is wrong", async () => {
  const folder = scratchCopy(["dist", "locales", "migrations"]);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const library = join(folder, "dist/discord/node_modules/sharp");
  mkdirSync(library, { recursive: true });
  writeFileSync(join(library, "index.js"), 'throw new Error("No binary for this platform");');
  const { table, bo } = await startTable({ entry: join(folder, "dist/main.js") });
  table.expectProblem(/shrinks pictures/);
  await inPlay(table);
  await portrait(bo, { name: "Quokka.jpg" }, /went wrong on my side/);
  const logged = await until(() => table.bot.output.find((line) => line.includes("shrinks pictures")));
  expect(logged).toContain("No binary for this platform");
  expect(logged).not.toContain("Quokka");
});
