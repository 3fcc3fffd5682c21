import sharp from "sharp";
import { expect, test } from "vitest";
import { done, inPlay } from "../../games/wildpath/playing.ts";
import { everyByteIn } from "../../store/folder.ts";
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
  const token = await faceOf(bo);
  await portrait(bo, {}, /face of Brak/);
  await table.bot.restart();
  const face = await faceOf(bo);
  expect(face.name).not.toBe(token.name);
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
  await bo.press("Erase");
  await table.rest();
  expect(everyByteIn(table.folder)).not.toContain("WEBPVP8");
  expect((await book()).at(-1).text).not.toContain("data:image/webp");
});

test("what is no picture, is past a limit or is not on Discord is refused by its cause, and nothing is stored", async () => {
  const { table, bo, cy } = await startTable();
  await inPlay(table);
  const { cdn } = table.standIn.discord;
  const svg = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>';
  for (const data of [Buffer.from("my shopping list"), Buffer.from(svg), photo.subarray(0, 600)])
    await portrait(bo, { data }, /can't read that file as a picture/);
  await portrait(bo, { data: await plain(6500, 6500).png({ effort: 1 }).toBuffer() }, /10 MB and 40 megapixels/);

  const downloads = cdn.downloads;
  await portrait(bo, { size: 11 * 1024 * 1024 }, /10 MB and 40 megapixels/);
  await portrait(bo, { url: "data:image/jpeg;base64,AAAA" }, /couldn't fetch that picture/);
  cy.deny(["AttachFiles"]);
  await portrait(cy, {}, /Attach Files/);
  expect(cdn.downloads).toBe(downloads);
  expect(everyByteIn(table.folder)).not.toContain("WEBPVP8");
});

test("without Attach Files the bot plays on with no faces", async () => {
  const { table, bo, cy } = await startTable();
  table.denyBot(["AttachFiles"]);
  await inPlay(table);
  const line = await done(bo.run("wildpath say", { text: "Who turned out the lights?" }));
  expect([line.text, line.faces]).toEqual([expect.stringMatching(/^Brak\nWho turned out/), []]);
  await cy.press("My sheet");
  await done(bo.run("wildpath act"));
  await table.advance(31_000);
  await table.rest();
  expect(table.transcript()).toContain("Brak succeeds");
  expect(table.messages().flatMap(({ faces }) => faces)).toEqual([]);
});
