// Lists the translations that are missing or stale. With --accept, it first records that they are up to date.
// Any other arguments are languages, message ids and paths such as adventures/lot-forty-one.md, and narrow both to those.
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { sep } from "node:path";
import { Identifier, Message, Resource, serialize } from "@fluent/syntax";
import { readCatalogue } from "./catalogue.mjs";

function fail(problems) {
  console.error(problems.join("\n"));
  process.exit(2);
}

function messagesOf(language, originals) {
  const { messages, problems } = readCatalogue(`locales/${language}`, originals);
  return problems.length > 0 ? fail(problems) : new Map([...messages, ...documentsOf(language)]);
}

/** The adventures and the template. Each is translated whole, and its id is its path in the language's folder. */
function documentsOf(language) {
  const paths = readdirSync(`locales/${language}`, { recursive: true }).map((path) => path.replaceAll(sep, "/"));
  return paths
    .filter((path) => /(^|\/)\w[^/]*\.md$/.test(path))
    .sort()
    .map((path) => [path, { file: `locales/${language}` }]);
}

function englishOf(id, { pattern }) {
  if (!pattern) return readFileSync(`locales/en/${id}`, "utf8");
  return serialize(new Resource([new Message(new Identifier("id"), pattern)]), {});
}

/** The line that records a translation of this English. A message's comments, indentation and line breaks do not change it. */
function lineFor(id, original) {
  const text = englishOf(id, original).replace(/\s+/g, " ");
  return `${id} ${createHash("sha256").update(text).digest("hex").slice(0, 8)}`;
}

const recordOf = (language) => `locales/${language}/translated-from.txt`;
const idIn = (line) => line.split(" ")[0];

function readRecord(language) {
  return new Set(existsSync(recordOf(language)) ? readFileSync(recordOf(language), "utf8").split(/\r?\n/) : []);
}

const originals = messagesOf("en");
const current = new Map([...originals].map(([id, message]) => [id, lineFor(id, message)]));
const languages = readdirSync("locales", { withFileTypes: true })
  .filter((entry) => entry.isDirectory() && /^[a-z]/.test(entry.name) && entry.name !== "en")
  .map(({ name }) => name)
  .sort();

const accepting = process.argv.includes("--accept");
const names = process.argv.slice(2).filter((name) => name !== "--accept");
// A message's name covers its attributes.
const covers = (name, id) => id === name || id.startsWith(`${name}.`);
const unknown = names.filter(
  (name) => !languages.includes(name) && ![...originals.keys()].some((id) => covers(name, id)),
);
if (unknown.length > 0)
  fail(unknown.map((name) => `${name} is not --accept, a translation's folder, a message id or an adventure's path`));
const isNamed = (one) => names.some((name) => covers(name, one));
const namedOrAll = (all) => (all.some(isNamed) ? all.filter(isNamed) : all);
const ids = namedOrAll([...originals.keys()]);

function accept(language, messages) {
  const record = readRecord(language);
  const added = ids.filter((id) => messages.has(id) && !record.has(current.get(id)));
  for (const id of added) record.add(current.get(id));
  // A stale translation needs no line, since it is stale without one.
  const lines = [...record].filter((line) => messages.has(idIn(line)) && line === current.get(idIn(line))).sort();
  writeFileSync(recordOf(language), lines.map((line) => `${line}\n`).join(""));
  console.log(`${language}: accepted ${added.length}`);
}

const owed = namedOrAll(languages).flatMap((language) => {
  const messages = messagesOf(language, originals);
  if (accepting) accept(language, messages);
  const record = readRecord(language);
  return ids.flatMap((id) => {
    if (!messages.has(id)) return `locales/${language}: ${id} is missing`;
    return record.has(current.get(id)) ? [] : `${messages.get(id).file}: ${id} is stale`;
  });
});
for (const line of owed) console.log(line);
if (owed.length === 0) console.log("Nothing is missing or stale.");
else {
  console.error("Translate these, and then run: npm run translations -- --accept [languages] [message ids or paths]");
  process.exitCode = 1;
}
