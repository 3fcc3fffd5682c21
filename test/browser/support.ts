import { expect, onTestFinished, test } from "vitest";
import { launchPractice } from "./practice-process.ts";
import { chromiumPath, launchChromium, TablePage } from "./table-page.ts";

/** A test with a fresh practice table open in Chromium. Without Chromium it is skipped, unless REQUIRE_BROWSER=1. */
export function browserTest(name, { entry = undefined, ...pageOptions }, play) {
  test(name, { timeout: 120_000 }, async ({ skip }) => {
    if (!chromiumPath && process.env.REQUIRE_BROWSER !== "1") {
      console.warn(`Skipped a browser test, as there is no chromium on PATH: ${name}`);
      skip();
    }
    const browser = await launchChromium();
    onTestFinished(() => browser.close());
    const practice = await launchPractice(entry);
    onTestFinished(() => practice.dispose());

    const table = await TablePage.open(browser, practice.url, pageOptions);
    await play(table);
    expect(table.problems).toEqual([]);
    expect(practice.output).not.toMatch(/"level":[56]0/);
  });
}
