import type { Model } from "../engine/world.ts";
import type { Game, Option, Subcommand } from "../ui/game.ts";
import { TABLE } from "./commands/index.ts";
import { PACE_OPTION } from "./commands/start.ts";

export const TABLE_COMMAND = "game";
export const SAVE_LINE_COMMAND = "Add to story";

export interface Listing {
  name: string;
  description: string;
  subcommands: { name: string; description: string; options: Option<never>[] }[];
}

function optionsOf(subcommand: Subcommand<Model>): Option<never>[] {
  if ("editsLists" in subcommand) return [];
  if (!("setup" in subcommand)) return subcommand.options ?? [];
  const { options, afterPace } = subcommand;
  const at = options.findIndex(({ name }) => name === afterPace);
  return options.toSpliced(at < 0 ? options.length : at, 0, PACE_OPTION);
}

/** Every slash command, to be registered. */
export function catalogue(games: readonly Game[]): Listing[] {
  const ofGames = games
    .flatMap((game) => Object.entries(game.commands))
    .map(([name, { description, subcommands }]) => ({
      name,
      description,
      subcommands: Object.entries(subcommands).map(([name, one]) => ({
        name,
        description: one.description,
        options: optionsOf(one),
      })),
    }));
  const subcommands = Object.entries(TABLE.subcommands).map(([name, { description, options = [] }]) => ({
    name,
    description,
    options,
  }));
  return [...ofGames, { name: TABLE_COMMAND, description: "For whichever game is being played here", subcommands }];
}
