import { readFile } from "node:fs/promises";
import { expect } from "vitest";
import { ECHO_PRACTICE as entry } from "./practice-process.ts";
import { browserTest } from "./support.ts";
import { PHONE } from "./table-page.ts";

browserTest("HTML stays text, in chat, in a reply and in a file", { entry }, async (table) => {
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

browserTest("Discord's markdown is drawn, and its timestamps follow a skip ahead", { entry }, async (table) => {
  const tomorrow = Math.round(Date.now() / 1000) + 24 * 3600 - 60;
  await table.type(`**bold** \\*plain\\* <@${table.views[0].seats[1].id}> ||hush|| <t:${tomorrow}:R>`);
  expect(await table.sees("bold")).toMatch(/bold \*plain\* @Bo\s+in 24 hours/);
  expect(await table.log.locator("strong").innerText()).toBe("bold");
  await table.log.getByRole("button", { name: "Spoiler" }).click();
  await table.page.getByRole("button", { name: "12 h" }).click();
  expect(await table.sees("in 12 hours")).toContain("hush");

  await table.type("/time");
  const [botsTime] = (await table.sees("Only you")).match(/\d{13}/);
  expect(Number(botsTime)).toBeGreaterThan(Date.now() + 11 * 3600_000);
});

browserTest("commands, menus, forms and seats work by keyboard alone", { entry }, async (table) => {
  const { keyboard } = table.page;
  const keys = async (...all) => {
    for (const key of all) await keyboard.press(key);
  };
  async function tabTo(control, key = "Tab") {
    await control.waitFor();
    for (let presses = 0; presses < 30; presses++) {
      if (await control.evaluate((element) => element === document.activeElement)) return;
      await keys(key);
    }
    throw new Error(`Tab never reached ${control}`);
  }

  await tabTo(table.composer);
  await keyboard.type("/ec\n");
  await keyboard.type("hey");
  await table.page.getByRole("option", { name: "hey!" }).waitFor();
  await keys("ArrowDown", "Enter", "Enter");
  expect(await table.sees("/echo")).toContain("loud");

  await tabTo(table.log.getByRole("button", { name: "Pick" }), "Shift+Tab");
  await keys("Enter", "ArrowDown", "Enter");
  expect(await table.sees("⚠️")).toContain("Not blue");

  await keys("Shift+Tab", "Enter");
  await table.dialog.waitFor();
  await keys(..."Oak", "Tab", ..."Red");
  await tabTo(table.dialog.getByRole("button", { name: "Submit" }));
  await keys("Enter");
  expect(await table.sees("line.md")).toContain("Oak in red");

  await table.dialog.waitFor({ state: "detached" });
  await keys("Alt+Shift+Digit2");
  await expect.poll(() => table.page.getByRole("banner").innerText(), { timeout: 10_000 }).toContain("You are Bo");
});

browserTest("a command that Discord's app would not send stays open, with the reason", { entry }, async (table) => {
  await table.composer.fill("/echo");
  await table.composer.press("Enter");
  await table.page.getByRole("button", { name: "Send" }).click();
  expect(await table.page.getByRole("alert").innerText()).toBe("/echo needs its option text.");
  await table.page.getByRole("combobox", { name: "text" }).fill("At last");
  await table.page.getByRole("button", { name: "Send" }).click();
  expect(await table.sees("/echo")).toContain("At last");
});

browserTest(
  "on a phone, one seat's private replies and DMs never reach another",
  { entry, viewport: PHONE },
  async (table) => {
    await table.type(`/echo text:${"wide".repeat(100)}`);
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
  },
);
