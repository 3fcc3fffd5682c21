import { expect, test } from "vitest";
import { en } from "../../support/english.ts";
import { startTable } from "../../support/index.ts";

test("the recap's own screen gives a title, which names the files, and the full record", async () => {
  const { ana, bo } = await startTable();
  await ana.run("wildpath start");
  expect((await bo.run("game recap")).buttons).not.toContain(en("button-titles"));
  await ana.run("game recap");
  await ana.press(en("button-titles"));
  await ana.press(en("button-title-story"));
  expect((await ana.submit({ title: "The Last Train" })).text).toContain("The Last Train");

  const namesIn = ({ files }) => files.map(({ name }) => name);
  expect(namesIn(await ana.press(en("button-book")))).toEqual(["the-last-train.md", "the-last-train.html"]);
  expect(namesIn(await ana.press(en("choice-record")))[0]).toBe("the-last-train-record.md");
  expect((await ana.press(en("button-read"))).text).toMatch(/The Last Train[\s\S]*Full record/);
});
