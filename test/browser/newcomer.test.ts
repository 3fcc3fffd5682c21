import { expect } from "vitest";
import { en } from "../support/english.ts";
import { browserTests } from "./support.ts";
import { PHONE } from "./table-page.ts";

const browserTest = browserTests();
const eventually = (read) => expect.poll(read, { timeout: 10_000 });
const SMALL_PHONE = { width: 320, height: 568 };

/** Whether all of it shows, with nothing over its corners. */
const isInSight = (control) =>
  control.evaluate((it) => {
    const { left, top, right, bottom } = it.getBoundingClientRect();
    const corners = [document.elementFromPoint(left + 8, top + 8), document.elementFromPoint(right - 8, bottom - 8)];
    return corners.every((found) => it.contains(found));
  });

browserTest("the first page shows all three games at every width", PHONE, async ({ page }) => {
  for (const size of [SMALL_PHONE, ...[390, 768, 1024].map((width) => ({ width, height: 700 }))]) {
    await page.setViewportSize(size);
    await page.reload();
    for (const name of ["Wrongturn", "Wildpath", "Asylum"]) {
      const card = page.getByRole("main").getByRole("button", { name });
      expect(await isInSight(card), `${name} at ${size.width}`).toBe(true);
    }
    expect(await page.locator(".scroller").evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
});

browserTest("Enter picks the best match, among commands and among an option's choices", {}, async (table) => {
  const highlighted = () => table.page.getByRole("option", { selected: true }).locator("b").first().innerText();
  for (const [typed, command] of [
    ["/end", "/game end"],
    ["/table", "/game table"],
    ["/me", "/game me"],
    ["/Game  pa", "/game pace"],
  ]) {
    await table.composer.fill(typed);
    expect(await highlighted()).toBe(command);
  }
  await table.composer.fill("/game computer");
  await table.composer.press("Enter");
  await table.page.getByRole("combobox", { name: "player" }).fill("e");
  expect(await highlighted()).toBe("@Ed");
  await table.page.getByRole("combobox", { name: "player" }).fill("d");
  expect(await highlighted()).toBe("@Di");
});

browserTest("on a small phone, labels are whole and a long form's buttons are in sight", PHONE, async (table) => {
  await table.page.setViewportSize(SMALL_PHONE);
  await table.type("/byways");
  await table.button(en("button-alone", { game: "Wrongturn" })).waitFor();
  const clipped = (all) => all.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.textContent);
  expect(await table.log.getByRole("button").evaluateAll(clipped)).toEqual([]);

  await table.seatTable("Wrongturn");
  await table.press(en("wrongturn-button-begin"));
  await table.press(en("wrongturn-button-words"));
  expect(await isInSight(table.dialog.getByRole("button", { name: "Submit" }))).toBe(true);
});

browserTest("a recap has chat that is too old for the page to show", {}, async (table) => {
  await table.seatTable("Wrongturn");
  await table.type("The very first line");
  const { page, url } = table;
  const { seat, channel } = table.views.at(-1);
  await page.goto("about:blank");
  for (let line = 0; line < 300; line++) await table.fromAnotherWindow("Bo", { kind: "say", text: "(( chatter" });
  await page.goto(`${url}/#seat=${seat}&channel=${channel}`);
  await table.type("/game recap game:1");
  await eventually(() => table.log.getByRole("figure").first().innerText()).toContain("The very first line");
});

browserTest(
  "with the server's threads on, a table is seated in its thread, and links lead there",
  {},
  async (table) => {
    const inView = () => table.views.at(-1).channels.find(({ id }) => id === table.views.at(-1).channel);
    await table.playAs("Mo");
    await table.type("/byways");
    await table.press(en("button-server"));
    await table.press(en("button-threads", { threads: false }));

    await table.seatTable("Wrongturn, with computer players");
    await eventually(() => table.awaited()).toEqual(["Mo"]);
    const thread = inView();
    expect(thread.thread).toBe(true);
    expect(table.sentTo("Mo")).not.toContain("⚠️");

    const { channels } = table.views.at(-1);
    await table.type(`https://discord.com/channels/1/${channels[channels.indexOf(thread) - 1].id}`);
    await table.log.getByRole("button", { name: /^#/ }).click();
    // One link is in the bot's reply, and one is Discord's announcement of the thread.
    await eventually(() => table.log.getByRole("button", { name: `#${thread.name}` }).count()).toBe(2);
    await table.button(`#${thread.name}`).click();
    await eventually(() => inView().id).toBe(thread.id);
  },
);
