import { afterAll, expect, onTestFinished, test } from "vitest";
import { launchPractice } from "./practice-process.ts";
import { chromiumPath, launchChromium, newWindow, TablePage } from "./table-page.ts";

/**
 * Gives a `test` for the practice table in Chromium. A file's tests share one browser and one table, and each gets a
 * tab of its own. Without Chromium they are skipped, unless REQUIRE_BROWSER=1.
 */
export function browserTests(entry = undefined) {
  let browser;
  let practice;
  const windows = new Map();
  afterAll(() => Promise.all([browser?.close(), practice?.dispose()]));

  return (name, pageOptions, play) =>
    test(name, { timeout: 180_000 }, async ({ skip }) => {
      if (!chromiumPath && process.env.REQUIRE_BROWSER !== "1") {
        console.warn(`Skipped a browser test, as there is no chromium on PATH: ${name}`);
        skip();
      }
      browser ??= await launchChromium();
      practice ??= await launchPractice(entry);

      // Opening a window costs a second, so it stays open with a blank tab.
      const kind = JSON.stringify(pageOptions);
      if (!windows.has(kind)) windows.set(kind, await (await newWindow(browser, pageOptions)).newPage());
      const blank = windows.get(kind);
      const table = await TablePage.openIn(blank.context(), practice.url);
      onTestFinished(() =>
        Promise.all(
          blank
            .context()
            .pages()
            .map((page) => page !== blank && page.close()),
        ),
      );
      await play(table);
      expect(table.problems).toEqual([]);
      expect(practice.output).not.toMatch(/"level":[56]0/);
    });
}
