import sharp from "sharp";
import { expect } from "vitest";
import { ECHO_PRACTICE } from "../browser/practice-process.ts";
import { browserTests } from "../browser/support.ts";
import { PHONE } from "../browser/table-page.ts";

const browserTest = browserTests(ECHO_PRACTICE);

browserTest(
  "pictures are uploaded by command and by form, a spoiler is hidden, and a book opens in a sandbox",
  PHONE,
  async (table) => {
    const { page, log } = table;
    const buffer = await sharp({ create: { width: 900, height: 300, channels: 3, background: "teal" } })
      .png()
      .toBuffer();
    const file = { name: "me.png", mimeType: "image/png", buffer };
    const widths = (name) => log.getByRole("img", { name }).evaluateAll((all) => all.map((it) => it.naturalWidth));
    const send = page.getByRole("button", { name: "Send" });
    async function startCommand() {
      await table.composer.fill("/show");
      await table.composer.press("Enter");
    }

    await startCommand();
    await page.getByLabel("picture").setInputFiles({ ...file, buffer: Buffer.alloc(10 * 2 ** 20 + 1) });
    await send.click();
    expect(await page.getByRole("alert").innerText()).toBe("me.png is larger than the 10 MB that Discord allows.");
    await page.getByLabel("picture").setInputFiles(file);
    await send.click();
    await expect.poll(() => widths("A face"), { timeout: 10_000 }).toEqual([900]);
    await startCommand();
    await send.click();
    await table.dialog.getByLabel("Picture").setInputFiles(file);
    await table.submit();
    await expect.poll(() => widths("A scene"), { timeout: 10_000 }).toEqual([900, 900]);
    expect(await log.evaluate((it) => it.scrollWidth <= it.clientWidth)).toBe(true);

    await startCommand();
    await page.getByLabel("picture").setInputFiles({ ...file, name: "SPOILER_me.png" });
    await send.click();
    await table.button("Spoiler").waitFor();
    expect(await log.locator(".picture:visible").count()).toBe(2);
    await table.button("Spoiler").click();
    await expect.poll(() => log.locator(".picture:visible").count()).toBe(3);

    const [book] = await Promise.all([
      page.context().waitForEvent("page"),
      log.getByRole("link", { name: "Open book.html" }).last().click(),
    ]);
    await book.getByRole("heading", { name: "Book" }).waitFor();
    await book.waitForLoadState();
    expect(await book.evaluate(() => [document.title, origin, document.images[0].naturalWidth])).toEqual([
      "",
      "null",
      900,
    ]);
  },
);

browserTest(
  "a seat speaks as a character, follows a link to a thread, and uses its language in a DM",
  {},
  async (table) => {
    const { page } = table;
    await page.getByRole("button", { name: "Use a character's name" }).click();
    await page.getByLabel("Speak as").fill("Old Tom");
    await table.composer.fill("Who goes there?");
    await table.composer.press("Enter");
    expect(await table.sees("Who goes there?")).toMatch(/Old Tom\s+APP/);
    await page.getByRole("button", { name: "Use a character's name" }).click();

    await table.type("/thread");
    await table.button("Go there ↗").click();
    await table.sidebar.locator("[aria-current=true]", { hasText: "aside" }).waitFor();

    await page.getByLabel("Ana's language").selectOption("de");
    await table.visit("Byways");
    await table.type("/whisper");
    expect(await table.sees("Psst")).toContain("Psst, in de");
    await table.composer.fill("/show");
    await page.getByRole("option", { name: "Zeigt ein Bild" }).waitFor();
  },
);
