import { existsSync, readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { LANGUAGES } from "../../src/app/languages.ts";
import { TARGET_MARK } from "../../src/engine/adventure.ts";
import { mapAuthored } from "../../src/engine/text.ts";
import { adventureIn } from "./reading.ts";

const files = LANGUAGES.flatMap((language) => {
  const folder = `locales/${language}/adventures`;
  const names = existsSync(folder) ? readdirSync(folder).filter((name) => /^\w.*\.md$/.test(name)) : [];
  return [...names.map((name) => `adventures/${name}`), "adventure-template.md"]
    .map((path) => [language, path])
    .filter(([, path]) => existsSync(`locales/${language}/${path}`));
});

/** All but its words: faces, abilities, arrows, how many of each line, and which of them name a character. */
function structureOf(language, path) {
  const adventure = adventureIn(readFileSync(`locales/${language}/${path}`, "utf8"));
  return mapAuthored(adventure, ({ by, text }) => ({ by, text: text.includes(TARGET_MARK) ? TARGET_MARK : "" }));
}

test.each(files)("%s/%s has no problems, and the structure of its English", (language, path) => {
  expect(structureOf(language, path)).toEqual(structureOf("en", path));
});

test("the example in the guide has no problems", () => {
  const [, example = ""] = /```markdown\n(.*?)```/s.exec(readFileSync("docs/adventures.md", "utf8")) ?? [];
  expect(adventureIn(example).endings).toHaveLength(2);
});
