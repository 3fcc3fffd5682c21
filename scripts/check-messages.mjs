// Checks what the compiler cannot: unused messages, the descriptions of commands, and the arguments of translations.
// Run it with tsx.

import { DEFAULT_LANGUAGE, LANGUAGES, wordsIn } from "../src/app/languages.ts";
import { choiceMessage, commandList } from "../src/app/requests/command-list.ts";
import { games } from "../src/games/index.ts";
import { figuresIn, readCatalogue } from "./catalogue.mjs";
import { idsInSource } from "./used-messages.mjs";

const LONGEST_DESCRIPTION = 100;
const LONGEST_COMMAND_NAME = 32;

const descriptions = commandList(games)
  .flatMap((command) => [command, ...command.subcommands.flatMap((one) => [one, ...one.options])])
  .map(({ description }) => [description, LONGEST_DESCRIPTION]);
const choices = commandList(games)
  .flatMap(({ subcommands }) => subcommands.flatMap(({ options }) => options))
  .flatMap((option) => (option.choices ?? []).flatMap((value) => choiceMessage(option, value) ?? []))
  .map((id) => [id, LONGEST_DESCRIPTION]);
/** Every message that is registered with Discord, and the most characters that it may have. */
const registered = new Map([...descriptions, ...choices, ["command-add-to-story", LONGEST_COMMAND_NAME]]);

function* commandProblems(language, messages) {
  for (const [id, longest] of registered) {
    const message = messages.get(id);
    if (!message) {
      if (language === DEFAULT_LANGUAGE) yield `locales/${language}: a command needs ${id}`;
    } else if (message.variables.size > 0) yield `${message.file}: ${id} can take no arguments`;
    else {
      const { length } = wordsIn(language).plainOf({ id });
      if (length < 1 || length > longest)
        yield `${message.file}: ${id} has ${length} characters, and Discord allows 1 to ${longest}`;
    }
  }
}

function* unusedMessages({ messages, abilities }) {
  const inSource = [...idsInSource(new Set(messages.keys()))].filter((id) => !id.startsWith("command-"));
  const ofFigures = figuresIn({ messages, abilities }).flatMap(({ key, lines }) => [
    key,
    `${key}.text`,
    ...Object.values(lines).flat(),
  ]);
  // Only stored games use these.
  const retired = [...messages].filter(([, { file }]) => file.endsWith("-retired.ftl")).map(([id]) => id);
  const used = new Set([...registered.keys(), ...inSource, ...ofFigures, ...retired]);
  for (const id of used) for (const referred of messages.get(id)?.refersTo ?? []) used.add(referred);
  for (const [id, { file }] of messages) if (!used.has(id)) yield `${file}: ${id} is not used`;
}

function* translationProblems(messages, originals) {
  const argumentsOf = ({ variables }) => [...variables].sort().join(", ");
  for (const [id, message] of messages) {
    const original = originals.get(id);
    if (!original) yield `${message.file}: ${id} is not in locales/${DEFAULT_LANGUAGE}`;
    else if (argumentsOf(message) !== argumentsOf(original)) {
      yield `${message.file}: ${id} takes (${argumentsOf(message)}) and should take (${argumentsOf(original)}): update it or delete it`;
    }
  }
}

const originals = readCatalogue(`locales/${DEFAULT_LANGUAGE}`).messages;
const problems = LANGUAGES.flatMap((language) => {
  const catalogue = readCatalogue(`locales/${language}`, originals);
  const { messages, problems: unreadable } = catalogue;
  // The other checks format messages, which a broken reference would stop.
  if (unreadable.length > 0) return unreadable;
  const own = language === DEFAULT_LANGUAGE ? unusedMessages(catalogue) : translationProblems(messages, originals);
  return [...commandProblems(language, messages), ...own];
});
for (const problem of problems) console.error(problem);
if (problems.length > 0) process.exitCode = 1;
