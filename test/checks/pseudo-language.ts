// Our English in Armenian letters, so that any Latin word that a player is sent must have come from the code.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parse, serialize, Visitor } from "@fluent/syntax";

export function pseudo(text) {
  const armenian = (letter) => letter.charCodeAt(0) + (letter < "a" ? 0x531 - 65 : 0x561 - 97);
  return text.normalize("NFD").replace(/[A-Za-z]/g, (letter) => String.fromCharCode(armenian(letter)));
}

class Translator extends Visitor {
  visitTextElement(element) {
    element.value = pseudo(element.value);
  }
}

function pseudoCatalogue(source) {
  const resource = parse(source, {});
  new Translator().visit(resource);
  return serialize(resource, {});
}

const TEXT_INPUT = 4;
const READ = ["content", "label", "placeholder", "title", "description", "name", "source", "alt"];
// Discord draws timestamps and mentions itself. Slash commands, addresses and UTC are the same in every language.
const NO_LANGUAGE = /<t:\d+(:\w)?>|`\/[^`]*`|https?:\/\/[^\s)>]+|\bUTC\b/g;

/** Every text that a person reads, in any part of what Discord is sent. */
function textsIn(sent) {
  if (typeof sent !== "object" || sent === null) return [];
  return Object.entries(sent).flatMap(([key, value]) => {
    const isRead = READ.includes(key) || (key === "value" && sent.type === TEXT_INPUT);
    return typeof value === "string" && isRead ? value : textsIn(value);
  });
}

/** The lines that hold a Latin letter, apart from what matches `typed`. */
export function latinLines(sent, typed = /$^/g) {
  const lines = textsIn(sent).flatMap((text) => text.split("\n"));
  return [...new Set(lines)].filter((line) =>
    /\p{Script=Latin}/u.test(line.replace(NO_LANGUAGE, "").replace(typed, "")),
  );
}

/** Writes the English catalogue into this folder, in the pseudo-language. */
export function writePseudoCatalogue(folder) {
  for (const name of readdirSync("locales/en").filter((one) => one.endsWith(".ftl")))
    writeFileSync(join(folder, name), pseudoCatalogue(readFileSync(join("locales/en", name), "utf8")));
}
