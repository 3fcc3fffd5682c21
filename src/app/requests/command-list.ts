import type { MessageId } from "../../engine/message-ids.ts";
import type { Model } from "../../engine/world.ts";
import type { Game, Option, Subcommand } from "../../ui/game.ts";
import { TABLE_CONTROL_HANDLERS } from "../controls/index.ts";
import { START_OPTIONS } from "../controls/start.ts";

export const TABLE_COMMAND = "game";
export const HOME_COMMAND = "byways";

/** Descriptions are found by name, which `npm run check` verifies. */
interface Described {
  name: string;
  description: MessageId;
}

export type ListedOption = Option<never> & Described;

export interface ListedCommand extends Described {
  subcommands: (Described & { options: ListedOption[] })[];
}

function optionsOf(subcommand: Subcommand<Model> | { options?: Option<never>[] }, id: string): ListedOption[] {
  const described = (options: Option<never>[], under: string) =>
    options.map((option) => ({ ...option, description: `${under}.${option.name}` as MessageId }));
  const own = described("options" in subcommand ? (subcommand.options ?? []) : [], id);
  if (!("setup" in subcommand)) return own;
  const at = own.findIndex(({ name }) => name === subcommand.afterPace);
  return own.toSpliced(at < 0 ? own.length : at, 0, ...described(START_OPTIONS, "command-start"));
}

/** The message that names a choice in each language. A language is always shown by its own name. */
export function choiceMessage({ name }: Pick<ListedOption, "name">, value: string): MessageId | null {
  return name === "language" ? null : (`choice-${value}` as MessageId);
}

/** Every slash command, to be registered. */
export function commandList(games: readonly Game[]): ListedCommand[] {
  const merged: Record<string, Record<string, Parameters<typeof optionsOf>[0]>> = {};
  for (const [name, subcommands] of games.flatMap(({ controls }) => Object.entries(controls.commands))) {
    merged[name] = { ...merged[name], ...subcommands };
  }
  merged[TABLE_COMMAND] = TABLE_CONTROL_HANDLERS.subcommands;
  merged[HOME_COMMAND] = {};
  return Object.entries(merged).map(([command, subcommands]) => ({
    name: command,
    description: `command-${command}` as MessageId,
    subcommands: Object.entries(subcommands).map(([name, subcommand]) => {
      const id = `command-${command}-${name}`;
      return { name, description: id as MessageId, options: optionsOf(subcommand, id) };
    }),
  }));
}
