import type { CommandView, View } from "../protocol.ts";
import type { CommandOption } from "../stand-in/shapes/commands.ts";

type Value = string | number | boolean;

/** What an option's box shows and, if a suggestion was picked, the value behind it. */
export interface Entry {
  text: string;
  picked?: Value;
}

/** A slash command being filled in. */
export interface Draft {
  command: CommandView;
  entries: Record<string, Entry>;
}

const INTEGER = 4;
const BOOLEAN = 5;
const USER = 6;
const CHANNEL = 7;
export const ATTACHMENT = 11;

/** Reads a command typed or pasted whole, such as `/game pace window:10s`. */
export function draftFrom(line: string, commands: CommandView[]): Draft | undefined {
  const opening = ({ path }: CommandView) => new RegExp(`^/${path.replaceAll(" ", "\\s+")}(?=\\s|$)`, "i");
  const command = commands.find((it) => opening(it).test(line));
  if (!command) return undefined;
  const names = command.options.map(({ name }) => name);
  const rest = line.replace(opening(command), "");
  const [unnamed = "", ...pairs] = names.length ? rest.split(new RegExp(`\\s(${names.join("|")}):`, "i")) : [];
  const entries: Draft["entries"] = {};
  if (names[0] && unnamed.trim()) entries[names[0]] = { text: unnamed.trim() };
  for (let at = 0; at < pairs.length; at += 2)
    entries[pairs[at]?.toLowerCase() ?? ""] = { text: pairs[at + 1]?.trim() ?? "" };
  return { command, entries };
}

/** The values that an option takes, if it does not take just any. */
export function fixedChoices(option: CommandOption, { seats, channels }: View): { name: string; value: Value }[] {
  if (option.type === USER) return seats.map(({ id, name }) => ({ name: `@${name}`, value: id }));
  if (option.type === CHANNEL) return channels.map(({ id, name }) => ({ name: `#${name}`, value: id }));
  if (option.type === BOOLEAN) return [true, false].map((value) => ({ name: String(value), value }));
  return option.choices ?? [];
}

export function valuesOf({ command, entries }: Draft, view: View): Record<string, Value> {
  const filled = command.options.flatMap((option) => {
    const { text, picked } = entries[option.name] ?? { text: "" };
    const typed = text.trim().toLowerCase();
    if (!typed || option.type === ATTACHMENT) return [];
    const named = fixedChoices(option, view).find(
      ({ name, value }) => [typed, `@${typed}`, `#${typed}`].includes(name.toLowerCase()) || String(value) === typed,
    );
    const number = option.type === INTEGER && Number.isInteger(Number(typed)) ? Number(typed) : undefined;
    return [[option.name, picked ?? named?.value ?? number ?? text] as const];
  });
  return Object.fromEntries(filled);
}
