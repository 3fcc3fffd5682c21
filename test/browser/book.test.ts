import sharp from "sharp";
import { expect } from "vitest";
import { bookFiles } from "../../src/app/books/book-files.ts";
import { imagesIn } from "../../src/app/images.ts";
import { wordsIn } from "../../src/app/languages.ts";
import { narration, picture } from "../../src/ui/screen.ts";
import { ECHO_PRACTICE } from "./practice-process.ts";
import { browserTests } from "./support.ts";

const browserTest = browserTests(ECHO_PRACTICE);

browserTest("a book's spoilers are hidden on a screen until opened, and can be read in print", {}, async (table) => {
  const t = wordsIn("en");
  const data = await sharp({ create: { width: 64, height: 64, channels: 3, background: "pink" } })
    .webp()
    .toBuffer();
  const story = [narration(t, { by: "s1", text: "It was ||the butler||." }), picture(t, { id: 1, spoiler: true })];
  const book = { t, title: { by: "s1", text: "A test" }, fileName: "test", opening: [], story: [() => story] };
  const page = await table.page.context().newPage();
  for await (const file of bookFiles(book, imagesIn({ pictures: { get: () => data } }), Infinity))
    if (file.format === "html") await page.setContent(String(file.data));
  const inSight = async () => [
    (await page.locator("body").innerText()).includes("the butler"),
    await page.locator("img").evaluate((image) => image.checkVisibility()),
  ];
  expect(await inSight()).toEqual([false, false]);
  await page.emulateMedia({ media: "print" });
  expect(await inSight()).toEqual([true, true]);
  await page.emulateMedia({ media: "screen" });
  await page.locator("figure summary").click();
  expect(await inSight()).toEqual([false, true]);
});
