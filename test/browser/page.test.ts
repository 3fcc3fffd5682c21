import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { ECHO_PRACTICE } from "./practice-process.ts";
import { browserTests } from "./support.ts";
import { PHONE } from "./table-page.ts";

const browserTest = browserTests(ECHO_PRACTICE);
const eventually = (read) => expect.poll(read, { timeout: 10_000 });
const hasFocus = (control) => control.evaluate((element) => element === document.activeElement);

browserTest("HTML stays text, in chat, in a reply and in a file", {}, async (table) => {
  const html = '<img src="x" onerror="alert(1)"><script>alert(2)</script> &amp;';
  await table.type(html);
  await table.press("Add to story");
  expect(await table.sees("Saved:")).toContain(`Saved: ${html}`);

  await table.type("/echo text:[here](javascript:alert(3))");
  await table.press("Write");
  await table.submit({ Line: "<hr>é", Ink: "Blue" });
  expect(await table.sees("line.md")).toContain("<hr>é in blue");
  expect(await table.log.locator(".body :is(img, script, hr), .markdown a").count()).toBe(0);

  const [download] = await Promise.all([table.page.waitForEvent("download"), table.log.getByRole("link").click()]);
  expect(download.suggestedFilename()).toBe("line.md");
  expect(await readFile(await download.path(), "utf8")).toBe("<hr>é in blue");
});

browserTest("Discord's markdown is drawn, and its timestamps follow a skip ahead", {}, async (table) => {
  await table.setLanguage("en-GB");
  const tomorrow = Math.round((Date.now() + table.views.at(-1).skippedMs) / 1000) + 24 * 3600 - 60;
  await table.type(`**bold** \\*plain\\* <@${table.views[0].seats[1].id}> ||hush|| <t:${tomorrow}:R>`);
  expect(await table.sees("bold")).toMatch(/bold \*plain\* @Bo\s+in 24 hours/);
  expect(await table.log.locator("strong").innerText()).toBe("bold");
  await table.button("Spoiler").click();
  await table.skipAhead("6 h");
  await eventually(() => table.sees("in 18 hours")).toContain("hush");
  expect(await table.log.innerText()).toMatch(/hush.*Skipped ahead 6 h, to \d/s);

  const stamps = [..."tTdDfFsS"].map((style) => `<t:1618935630:${style}>`).join(" ");
  await table.type(`/echo text:~~gone~~ __under__ <a:grin:123456789012345678> ¯\\_(ツ)_/¯ ||a corpse|| ${stamps}`);
  expect(await table.sees("gone")).toContain("gone under :grin: ¯\\_(ツ)_/¯");
  expect(await table.log.locator("s, u").allInnerTexts()).toEqual(["gone", "under"]);
  expect((await table.log.locator(".timestamp").allInnerTexts()).slice(1)).toEqual([
    "16:20",
    "16:20:30",
    "20/04/2021",
    "20 April 2021",
    "20 April 2021 at 16:20",
    expect.stringMatching(/^Tuesday,? 20 April 2021 at 16:20$/),
    "20/04/2021, 16:20",
    "20/04/2021, 16:20:30",
  ]);
  expect(await table.sees("gone")).not.toContain("a corpse");
  await table.button("Spoiler").press("Space");
  await eventually(() => table.sees("gone")).toContain("a corpse");

  await table.type("/time");
  const [botsTime] = (await table.sees("/time")).match(/\d{13}/);
  expect(Number(botsTime)).toBeGreaterThan(Date.now() + 5 * 3600_000);
});

browserTest("commands, menus, forms and seats work by keyboard alone", {}, async (table) => {
  const { keyboard } = table.page;
  const keys = async (...all) => {
    for (const key of all) await keyboard.press(key);
  };
  async function tabTo(control, key = "Tab") {
    await control.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      if (await hasFocus(control)) return;
      await keys(key);
    }
    throw new Error(`Tab never reached ${control}`);
  }

  await tabTo(table.composer);
  await keyboard.type("/ec\n");
  await table.page.getByRole("combobox", { name: "text" }).waitFor();
  await keyboard.type("hey");
  await table.page.getByRole("option", { name: "hey!" }).waitFor();
  await keys("ArrowDown", "Enter", "Enter");
  expect(await table.sees("loud")).toContain("/echo");
  await table.composer.waitFor();

  await tabTo(table.button("Pick"), "Shift+Tab");
  await keys("Enter", "ArrowDown", "Enter");
  expect(await table.sees("Not blue")).toContain("⚠️");

  await keys("Shift+Tab", "Enter");
  await table.dialog.waitFor();
  await keys(..."Oak", "Tab", ..."Red");
  await tabTo(table.dialog.getByRole("button", { name: "Submit" }));
  await keys("Enter");
  expect(await table.sees("Oak in red")).toContain("line.md");

  await table.dialog.waitFor({ state: "detached" });
  expect(await hasFocus(table.button("Write"))).toBe(true);

  // The edit that answers this press takes the button away.
  await keys("Shift+Tab", "Enter");
  await table.sees("Counted by");
  expect(await hasFocus(table.composer)).toBe(true);

  await keys("Alt+Shift+Digit2");
  await eventually(() => table.page.title()).toContain("Bo in #general");
  expect(await hasFocus(table.composer)).toBe(true);
});

browserTest("tabs do not hinder one another, and each can send a form for the same seat", {}, async (table) => {
  await table.type("/echo text:Many tabs");
  await table.sees("Many tabs");
  const tabs = await Promise.all(Array.from({ length: 6 }, () => table.newTab()));
  for (const tab of [table, tabs[5]]) await tab.press("Write");
  await table.submit({ Line: "First", Ink: "Red" });
  await tabs[5].submit({ Line: "Second", Ink: "Red" });
  await eventually(() => tabs[0].log.innerText()).toMatch(/First in red.*Second in red/s);

  // A press that crosses with the edit that takes its button away still reaches the bot.
  const held = new Promise((resolve) => table.page.route("**/act", resolve, { times: 1 }));
  await table.button("Write").click();
  await tabs[0].press("Count");
  await (await held).continue();
  await table.dialog.waitFor();
});

browserTest("the address is the seat and channel, and a reload or Back loses nothing", {}, async (table) => {
  const { page } = table;
  const isAt = (place) => eventually(() => page.title()).toContain(place);
  await table.playAs("Cy");
  const cysAddress = page.url();
  await table.type("/deal");
  await eventually(() => table.sidebar.innerText()).toContain("1 new");
  await table.composer.fill("Half a thou");
  await table.visit("Byways");
  await table.playAs("Di");
  expect(await table.composer.inputValue()).toBe("");
  await page.goBack();
  await isAt("Cy in @Byways");
  await page.goto(cysAddress);
  await isAt("Cy in #general");
  await page.reload();
  expect(await table.composer.inputValue()).toBe("Half a thou");
  expect(await table.sidebar.innerText()).not.toContain("new");

  await table.type("/echo text:Unfinished");
  await table.sees("Unfinished");
  await table.press("Write");
  await table.dialog.getByLabel("Line").fill("Kept");
  await table.dialog.getByLabel("Ink").selectOption("blue");
  await page.goBack();
  await table.dialog.waitFor({ state: "detached" });
  await page.goForward();
  await page.reload();
  await table.submit();
  expect(await table.sees("Kept in blue")).toContain("line.md");
});

browserTest("a line stays in the box until it is sent, and an unknown command is never sent", {}, async (table) => {
  await table.type("/ecko moon cheese");
  expect(await table.page.getByRole("alert").innerText()).toContain("no such command");
  expect(await table.composer.inputValue()).toBe("/ecko moon cheese");

  const held = new Promise((resolve) => table.page.route("**/act", resolve, { times: 1 }));
  await table.composer.fill("Slow to go.");
  await table.composer.press("Enter");
  await table.composer.press("Enter");
  await table.composer.pressSequentially("Next");
  expect(await table.composer.inputValue()).toBe("Slow to go.Next");
  await (await held).continue();
  await eventually(() => table.composer.inputValue()).toBe("Next");

  await table.type("/Echo  Text:As a phone types it");
  expect(await table.sees("As a phone")).toMatch(/used\s+\/echo/);
  expect((await table.log.innerText()).match(/Slow to go|moon/g)).toEqual(["Slow to go"]);
});

browserTest("a line that starts with two slashes is said", {}, async (table) => {
  await table.type("// brb");
  await eventually(() => table.log.innerText()).toContain("// brb");
});

browserTest("a reader who scrolls up keeps their place, until they ask for the newest or act", PHONE, async (table) => {
  const { log, page } = table;
  const boSays = async (text) => {
    await table.fromAnotherWindow("Bo", { kind: "say", text });
    await table.sees(text);
  };
  const topOf = async (text) => (await log.getByText(text, { exact: true }).boundingBox()).y;
  const isInSight = async (text) => (await topOf(text)) < (await table.composer.boundingBox()).y;
  const jump = page.getByRole("button", { name: "Jump to present" });
  async function scrollUp() {
    await page.locator(".scroller").evaluate((it) => it.scrollBy(0, -300));
    // The page hears of a scroll at its next frame.
    await page.evaluate(() => new Promise(requestAnimationFrame));
  }

  await boSays("Tall\n".repeat(60).trim());
  await boSays("Marker");
  expect(await isInSight("Marker")).toBe(true);
  await scrollUp();
  const place = await topOf("Marker");
  await boSays("Meanwhile");
  expect(await topOf("Marker")).toBe(place);

  await jump.click();
  await boSays("Followed");
  expect(await isInSight("Followed")).toBe(true);
  await scrollUp();
  await table.type("My own");
  await eventually(() => isInSight("My own")).toBe(true);
});

browserTest(
  "on a phone, controls fit a finger, the drawer closes, and a double click acts once",
  PHONE,
  async (table) => {
    const tooSmall = () =>
      table.page
        .locator("button:visible, input:visible, select:visible")
        .evaluateAll((all) =>
          all.filter((it) => Math.min(it.offsetWidth, it.offsetHeight) < 44).map((it) => it.outerHTML),
        );
    await table.type("/echo text:Thumbs");
    await table.sees("Thumbs");
    await table.openDrawer();
    expect(await tooSmall()).toEqual([]);
    await table.sidebar.getByRole("button", { name: "general" }).press("Escape");
    await table.sidebar.waitFor({ state: "hidden" });
    expect(await hasFocus(table.drawerToggle)).toBe(true);

    await table.drawerToggle.dblclick();
    expect(await table.sidebar.isVisible()).toBe(true);
    await table.skipAhead("2 min");
    await table.log.getByText("Skipped ahead 2 min").waitFor();
    expect(await table.sidebar.isVisible()).toBe(false);

    await table.press("Write");
    await table.dialog.waitFor();
    expect(await tooSmall()).toEqual([]);
  },
);

browserTest("a command that Discord's app would not send stays open, with the reason", {}, async (table) => {
  await table.composer.fill("/echo");
  await table.composer.press("Enter");
  await table.page.getByRole("button", { name: "Send" }).click();
  expect(await table.page.getByRole("alert").innerText()).toBe("/echo needs its option text.");
  await table.page.getByRole("combobox", { name: "text" }).fill("At last");
  await table.page.getByRole("button", { name: "Send" }).click();
  expect(await table.sees("At last")).toContain("/echo");
});

browserTest("on a phone, one seat's private replies and DMs never reach another", PHONE, async (table) => {
  await table.type(`/echo text:${"wide".repeat(100)}`);
  await table.sees("widewide");
  await table.choose("Pick", "Red");
  expect(await table.sees("Not red")).toContain("Only you can see this");
  const overflow = await table.page.locator(".scroller").evaluate((it) => it.scrollWidth - window.innerWidth);
  expect(overflow).toBeLessThanOrEqual(0);
  await table.type("/deal");
  await table.visit("Byways");
  expect(await table.sees("Card")).toMatch(/Card \d+/);

  await table.playAs("Bo");
  await table.visit("general");
  await table.sees("Dealt");
  expect(table.sentTo("Ana")).toMatch(/Not red.*Card \d/);
  expect(table.sentTo("Bo")).toContain("Dealt");
  expect(table.sentTo("Bo")).not.toMatch(/Not red|Card \d/);
});

browserTest("what Discord would translate is in the seat's language", {}, async (table) => {
  const { dialog } = table;
  await table.playAs("Ed");
  await table.setLanguage("de");
  const soon = Math.round((Date.now() + table.views.at(-1).skippedMs) / 1000) + 12 * 3600;
  await table.type(`/echo text:Frist <t:${soon}:R> <t:1618935630:F>`);
  expect(await table.sees("Frist")).toMatch(/verwendete.*\d\d:\d\d\s+Frist in 12 Stunden Dienstag, 20\. April 2021/s);
  await table.choose("Pick", "Red");
  expect(await table.sees("Not red")).toContain("Nur du kannst das sehen · Nachricht verwerfen");
  expect(await table.composer.getAttribute("placeholder")).toContain("Nachricht an #general");

  await table.press("Write");
  expect(await dialog.innerText()).toMatch(/Abbrechen\s+Absenden/s);
  await dialog.getByRole("button", { name: "Absenden" }).click();
  expect(await dialog.getByLabel("Line").evaluate((it) => it.validationMessage)).toContain("Pflichtfeld");
  await dialog.getByLabel("Line").fill("Zeile");
  await dialog.getByLabel("Ink").selectOption("blue");
  await dialog.getByRole("button", { name: "Absenden" }).click();
  await table.sees("Zeile in blue");
});
