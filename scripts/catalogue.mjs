// Reads the Fluent files of one language, for the build and the checks.
import { readdirSync, readFileSync } from "node:fs";
import { basename } from "node:path";
import { parse, Visitor } from "@fluent/syntax";

class References extends Visitor {
  variables = new Set();
  messages = new Set();
  /** The terms and functions that it uses. */
  helpers = new Set();

  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }

  visitMessageReference({ id, attribute }) {
    this.messages.add(attribute ? `${id.name}.${attribute.name}` : id.name);
  }

  visitTermReference(term) {
    this.helpers.add(`-${term.id.name}`);
    this.genericVisit(term);
  }

  visitFunctionReference(call) {
    this.helpers.add(call.id.name);
    if (call.id.name === "BOARD") this.messages.add(call.arguments.positional[0].value);
    this.genericVisit(call);
  }
}

/**
 * Each message and attribute by id, with its pattern, the variables that it needs and the messages that it refers to.
 * A translation may refer to one of the `originals` that it lacks.
 */
export function readCatalogue(folder, originals = new Map()) {
  const messages = new Map();
  const problems = [];
  const abilities = new Map();
  const helpers = new Set(["BOARD", "NUMBER", "DATETIME"]);
  for (const name of readdirSync(folder)
    .filter((one) => /^\w.*\.ftl$/.test(one))
    .sort()) {
    const file = `${folder}/${name}`;
    for (const entry of parse(readFileSync(file, "utf8"), {}).body) {
      if (entry.type === "Junk")
        problems.push(`${file}: ${entry.annotations[0].message}: ${entry.content.split("\n")[0]}`);
      if (entry.type === "Term") helpers.add(`-${entry.id.name}`);
      if (entry.type !== "Message") continue;
      const attributes = entry.attributes.map(({ id, value }) => [`${entry.id.name}.${id.name}`, value]);
      const isFigure = attributes.some(([id]) => id.endsWith(".acts-1"));
      for (const [id, pattern] of entry.value ? [[entry.id.name, entry.value], ...attributes] : attributes) {
        // These are keys of the rules, which no player reads and nobody translates.
        if (isFigure && id.endsWith(".abilities")) {
          abilities.set(entry.id.name, pattern.elements[0].value.split(/,\s*/));
          continue;
        }
        if (messages.has(id)) problems.push(`${file}: ${id} is defined twice`);
        const references = new References();
        references.visit(pattern);
        messages.set(id, {
          file,
          pattern,
          variables: references.variables,
          refersTo: references.messages,
          uses: references.helpers,
        });
      }
    }
  }
  // A message that is referred to reads the variables of the one that refers to it.
  const inherit = ({ file, variables, refersTo }, into) => {
    for (const name of variables) into.add(name);
    for (const id of refersTo) {
      const referred = messages.get(id) ?? originals.get(id);
      if (referred) inherit(referred, into);
      else problems.push(`${file}: there is no message ${id}`);
    }
  };
  for (const message of messages.values()) inherit(message, message.variables);
  for (const { file, uses } of messages.values())
    for (const name of uses) if (!helpers.has(name)) problems.push(`${file}: there is no term or function ${name}`);
  return { messages, abilities, problems };
}

/** The kinds of line that a figure's entry may have, each as numbered attributes: `.acts-1`, `.acts-2`. */
const LINE_KINDS = ["acts", "steals", "reacts", "grudge", "talks", "pleads", "boasts", "last"];

/** A figure is a message with an `.acts-1`. Each has its file, its abilities and the ids of its lines by kind. */
export function figuresIn({ messages, abilities }) {
  const ids = [...messages.keys()];
  return ids
    .filter((id) => id.endsWith(".acts-1"))
    .map((first) => {
      const [key] = first.split(".");
      const own = ids.filter((id) => id.startsWith(`${key}.`));
      const linesOf = (kind) => own.filter((id) => id.replace(/-\d+$/, "") === `${key}.${kind}`);
      return {
        key,
        file: basename(messages.get(first).file, ".ftl"),
        abilities: abilities.get(key) ?? [],
        lines: Object.fromEntries(LINE_KINDS.map((kind) => [kind, linesOf(kind)])),
      };
    });
}
