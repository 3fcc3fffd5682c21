import { expect, test } from "vitest";
import { parseEntries } from "../../src/table/commands/lists.ts";

test.each([
  "Rope\nOld Map",
  "\r\n  Rope  \r\n\r\n\tOld   Map\r\n",
  "- Rope\n* Old Map",
  "•Rope\n◦ Old Map\n-",
  "-Rope\n– Old Map",
  "1. Rope\n2) Old Map",
  "1.Rope\n(2) Old Map",
  "#1 Rope\n2 - Old Map",
  "1\tRope\n2: Old Map",
  "- [ ] Rope\n- 2. Old Map\nrope",
])("a list typed as %j has the same two entries", (typed) => {
  expect(parseEntries(typed)).toEqual(["Rope", "Old Map"]);
});

test("an entry that only begins like a list mark is kept whole", () => {
  const entries = ["10 geese", "-40 degrees all year", "3.5 inch disk", "*Very* quiet", "12:30 for ever"];
  expect(parseEntries(entries.join("\n"))).toEqual(entries);
});
