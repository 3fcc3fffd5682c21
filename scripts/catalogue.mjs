// Reads the Fluent files of one language, for the build and the checks.
import { readdirSync, readFileSync } from "node:fs";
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
      for (const [id, pattern] of entry.value ? [[entry.id.name, entry.value], ...attributes] : attributes) {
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
  return { messages, problems };
}
