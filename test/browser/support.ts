import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchPractice } from "./practice-process.ts";
import { chromiumPath, launchChromium, TablePage } from "./table-page.ts";

/**
 * Gives a `test` for the practice table in Chromium. A file's tests share one browser and one table, and each gets a
 * window of its own. Without Chromium they are skipped, unless REQUIRE_BROWSER=1.
 */
export function browserTests(entry = undefined) {
  let browser;
  let practice;
  afterAll(() => Promise.all([browser?.close(), practice?.dispose()]));

  return (name, pageOptions, play) =>
    test(name, { timeout: 180_000 }, async ({ skip }) => {
      if (!chromiumPath && process.env.REQUIRE_BROWSER !== "1") {
        console.warn(`Skipped a browser test, as there is no chromium on PATH: ${name}`);
        skip();
      }
      browser ??= await launchChromium();
      practice ??= await launchPractice(entry);

      const table = await TablePage.open(browser, practice.url, pageOptions);
      onTestFinished(() => table.page.context().close());
      await play(table);
      expect(table.problems).toEqual([]);
      expect(practice.output).not.toMatch(/"level":[56]0/);
    });
}
