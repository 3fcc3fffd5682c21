import { spawnSync } from "node:child_process";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { SAMPLE } from "../adventures/reading.ts";
import { scratchFolder } from "../store/folder.ts";

function byways(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ["dist/main.js", ...args], { encoding: "utf8" });
  return [status, ...(stdout + stderr).trimEnd().split("\n")];
}

test("byways check sums up a good adventure, and exits with 1 for a bad or missing one", () => {
  const path = join(scratchFolder(), "tale.txt");
  expect(byways("check", path)).toEqual([
    1,
    expect.stringMatching(/^byways: .*tale.txt cannot be read: .*no such file/),
  ]);

  writeFileSync(path, SAMPLE);
  expect(byways("check", path)).toEqual([
    0,
    '"The Ninth Step" is ready to play: 2 scenes, 3 in the cast, 2 secrets, 1 character, 1 question, 2 omens, 2 endings.',
    "  The hall: The Joiner's Cat -> The attic",
    "  The hall: The Door -> Ending: Daylight",
    "  The attic: The Door -> Ending: Daylight",
    "  The last omen -> Ending: Still climbing",
  ]);

  writeFileSync(path, SAMPLE.replace("Precise", "Presise").replace("-> Still", "-> Stil"));
  expect(byways("check", path)).toEqual([
    1,
    expect.stringMatching(/^Line 19: .*“Precise”/),
    expect.stringMatching(/^Line 32: .*“Still climbing”/),
  ]);
});
