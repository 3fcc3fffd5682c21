import { execFileSync, spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { scratchCopy } from "./scratch-copy.ts";

const ENGLISH = "a = Apple\n\nb = Bread\n\nc = Cheese\n    .hint = Smells\n";
const UP_TO_DATE = [0, "Nothing is missing or stale."];

/** A package whose few messages are all translated and accepted. */
function smallPackage(parts = []) {
  const folder = scratchCopy(["scripts", ".gitattributes", ...parts]);
  onTestFinished(() => rmSync(folder, { recursive: true }));
  function write(language, text, name = "a.ftl") {
    const path = join(folder, "locales", language, name);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, text);
  }
  const reword = (from, to) => write("en", readFileSync(join(folder, "locales/en/a.ftl"), "utf8").replace(from, to));
  const options = { cwd: folder, encoding: "utf8" };
  function translations(...args) {
    const { status, stdout, stderr } = spawnSync(process.execPath, ["scripts/translations.mjs", ...args], options);
    return [status, ...(stdout || stderr).trim().split("\n")];
  }
  for (const language of ["en", "de", "fr"]) write(language, ENGLISH);
  translations("--accept");
  return { options, write, reword, translations };
}

test("new English is missing and changed English is stale, until each translation is accepted", () => {
  const { write, reword, translations } = smallPackage();
  reword("b = Bread", "# A comment\nb =\n    Bread");
  expect(translations()).toEqual(UP_TO_DATE);

  reword("Smells", "Reeks\nd = Dates");
  const stale = (language) => `locales/${language}/a.ftl: c.hint is stale`;
  const missing = (language) => `locales/${language}: d is missing`;
  expect(translations()).toEqual([1, stale("de"), missing("de"), stale("fr"), missing("fr")]);

  write("fr", `${ENGLISH}d = Dattes`);
  translations("--accept", "fr", "d");
  expect(translations("fr")).toEqual([1, stale("fr")]);
  translations("--accept", "fr");
  expect(translations("fr")).toEqual(UP_TO_DATE);
  expect(translations()).toEqual([1, stale("de"), missing("de")]);
  expect(translations("--accept", "de")).toEqual([1, "de: accepted 1", missing("de")]);
});

test("an adventure is missing or stale as a whole file", () => {
  const { write, translations } = smallPackage();
  const path = "adventures/tale.md";
  write("en", "# A Tale\nIt rains.\n", path);
  write("fr", "# Un conte\nIl pleut.\n", path);
  expect(translations()).toEqual([1, `locales/de: ${path} is missing`, `locales/fr: ${path} is stale`]);
  translations("--accept", "fr", path);
  write("en", "# A Tale\r\n\r\nIt rains.\r\n", path);
  expect(translations("fr")).toEqual(UP_TO_DATE);
  write("en", "# A Tale\nIt snows.\n", path);
  expect(translations("fr")).toEqual([1, `locales/fr: ${path} is stale`]);
});

test("a mistyped name accepts nothing", () => {
  const { reword, translations } = smallPackage();
  reword("Apple", "Apricot");
  expect(translations("--accept", "french")).toEqual([2, expect.stringContaining("french is not")]);
  expect(translations("fr")).toEqual([1, "locales/fr/a.ftl: a is stale"]);
});

test("a reference to nothing is reported, since the bot would show English without a word", () => {
  const { write, translations } = smallPackage();
  write("fr", '-fruit = Pomme\na = { -fruit } { -frut } { BORD("b") } { b } { z }');
  const faults = ["message z", "term or function -frut", "term or function BORD"];
  expect(translations("fr")).toEqual([2, ...faults.map((fault) => `locales/fr/a.ftl: there is no ${fault}`)]);
});

test("two branches that accept neighbouring messages merge with no conflict", () => {
  const { options, reword, translations } = smallPackage();
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], options);
  git("init", "-qb", "base");
  git("add", "locales", ".gitattributes");
  git("commit", "-m", "Start");
  for (const word of ["Apple", "Bread"]) {
    git("switch", "-qc", word, "base");
    reword(word, `Fresh ${word}`);
    translations("--accept");
    git("commit", "-am", word);
  }
  git("merge", "--no-edit", "Apple");
  expect(translations()).toEqual(UP_TO_DATE);
});

test("the bot uses English for a missing message or attribute, and for a message that refers to one", () => {
  const { options, write } = smallPackage(["src"]);
  const plural = "{ $n ->\n [one] One loaf\n *[other] { $n } loaves\n}";
  write(
    "en",
    `a = Apple\nb = ${plural}\nc = Cheese\n .hint = Smells\nd = Eat { a }\ne = Press { BOARD("c") }, { $who }`,
  );
  write("fr", "c = Fromage\nd = Mange { a }");
  const program = `import { wordsIn } from "./src/app/languages.ts";
    const t = wordsIn("fr");
    const labels = ["a", "b", "c", "c.hint", "d"].map((id) => t.plain(id, { n: 0 }));
    console.log(JSON.stringify([...labels, t("e", { who: "*Bo*" }).source]));`;
  writeFileSync(join(options.cwd, "read.ts"), program);
  const read = JSON.parse(execFileSync(resolve("node_modules/.bin/tsx"), ["read.ts"], options));
  expect(read).toEqual(["Apple", "0 loaves", "Fromage", "Smells", "Eat Apple", "Press Fromage, \\*Bo\\*"]);
});
