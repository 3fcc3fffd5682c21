import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import type { MessageId } from "../engine/message-ids.ts";
import type { Choice } from "../ui/screen.ts";
import { type Words, wordsFrom } from "../ui/words.ts";

const FOLDER = new URL("../../locales/", import.meta.url);
export const DEFAULT_LANGUAGE = "en";

// Systems and editors leave files of their own, such as .DS_Store, ._table.ftl and table.ftl~.
const LANGUAGE_FOLDER = /^[a-z]{2,3}(-[A-Za-z\d]+)*$/;
const CATALOGUE_FILE = /^\w.*\.ftl$/;

/** One for each folder in `locales/`. */
export const LANGUAGES = readdirSync(FOLDER)
  .filter((name) => LANGUAGE_FOLDER.test(name) && statSync(new URL(name, FOLDER)).isDirectory())
  .sort();

const catalogues = new Map<string, FluentResource[]>();
const words = new Map<string, Words>();

function catalogueOf(language: string): FluentResource[] {
  // A table keeps its language even if that folder has since been taken away.
  const folder = new URL(`${LANGUAGES.includes(language) ? language : DEFAULT_LANGUAGE}/`, FOLDER);
  const read = (file: string) => new FluentResource(readFileSync(new URL(file, folder), "utf8"));
  const catalogue =
    catalogues.get(language) ??
    readdirSync(folder)
      .filter((name) => CATALOGUE_FILE.test(name))
      .map(read);
  catalogues.set(language, catalogue);
  return catalogue;
}

/** A file or folder of this language, or else the English one. */
export function localFile(language: string, path: string): URL {
  const own = new URL(`${language}/${path}`, FOLDER);
  return existsSync(own) ? own : new URL(`${DEFAULT_LANGUAGE}/${path}`, FOLDER);
}

function load(language: string, tableLanguage: string): Words {
  // Our English is British, which writes "Ana, Bo and Cy" and "1 May".
  const bundle = new FluentBundle(language === DEFAULT_LANGUAGE ? "en-GB" : language, {
    // Isolation marks would get into the fixed wording. Right-to-left names are isolated as they are escaped.
    useIsolating: false,
    // A sentence names a button on the board by the label that the table shows.
    functions: { BOARD: ([id]) => wordsIn(tableLanguage).plainOf({ id: id as MessageId }) },
  });
  for (const resource of catalogueOf(language)) bundle.addResource(resource);
  const english = language === DEFAULT_LANGUAGE ? undefined : wordsIn(DEFAULT_LANGUAGE, tableLanguage);
  return wordsFrom(bundle, language, english);
}

/** The words for someone who reads `language`, at a table that plays in `tableLanguage`. */
export function wordsIn(language: string, tableLanguage = language): Words {
  const key = `${language} ${tableLanguage}`;
  const found = words.get(key) ?? load(language, tableLanguage);
  words.set(key, found);
  return found;
}

/** As its own readers write it, or as those of another language do. */
export function languageName(language: string, readIn = language): string {
  return new Intl.DisplayNames(readIn, { type: "language" }).of(language) ?? language;
}

/** Its own name, for a list of choices. */
export function languageLabel(language: string): string {
  return languageName(language).replace(/^./u, (first) => first.toLocaleUpperCase(language));
}

export function languageChoices(): Choice[] {
  return LANGUAGES.map((value) => ({ value, label: languageLabel(value) }));
}

/** Ours for one of Discord's locales, such as `es` for `es-419`, if we have one. */
export function languageFor(locale: string | undefined): string | undefined {
  return LANGUAGES.find((one) => one === locale) ?? LANGUAGES.find((one) => one === locale?.split("-")[0]);
}

export function spellings(id: MessageId, tableLanguage: string): string[] {
  return [...new Set([tableLanguage, ...LANGUAGES])].map((language) => wordsIn(language).plainOf({ id }));
}
