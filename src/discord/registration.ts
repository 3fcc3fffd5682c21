import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { messageOf, Problem } from "../problem.ts";
import { catalogue, SAVE_LINE_COMMAND } from "../table/catalogue.ts";
import type { Game, Option } from "../ui/game.ts";
import { askedPause, hasCode, rateLimitInWords, wasRefused } from "./failures.ts";
import { inviteLink } from "./permissions.ts";

const PAUSES_MS = [0, 500, 5000, 60_000];

function optionOf(option: Option<never>): APIApplicationCommandBasicOption {
  const common = { name: option.name, description: option.description, required: option.required ?? false };
  switch (option.type) {
    case "text": {
      const choices = option.choices?.map((value) => ({ name: value, value }));
      return { type: ApplicationCommandOptionType.String, ...common, ...(choices && { choices }) };
    }
    case "name":
      return { type: ApplicationCommandOptionType.String, ...common, autocomplete: true };
    case "integer":
      return { type: ApplicationCommandOptionType.Integer, ...common };
    case "person":
      return { type: ApplicationCommandOptionType.User, ...common };
  }
}

export function commandDefinitions(games: readonly Game[], guildId?: string): RESTPostAPIApplicationCommandsJSONBody[] {
  const serversOnly = guildId
    ? {}
    : { contexts: [InteractionContextType.Guild], integration_types: [ApplicationIntegrationType.GuildInstall] };
  const slashCommands = catalogue(games).map(({ name, description, subcommands }) => ({
    type: ApplicationCommandType.ChatInput as const,
    name,
    description,
    ...serversOnly,
    options: subcommands.map((subcommand) => ({
      type: ApplicationCommandOptionType.Subcommand as const,
      ...subcommand,
      options: subcommand.options.map(optionOf),
    })),
  }));
  return [...slashCommands, { type: ApplicationCommandType.Message, name: SAVE_LINE_COMMAND, ...serversOnly }];
}

export function commandsRoute(applicationId: string, guildId?: string): `/${string}` {
  return guildId ? Routes.applicationGuildCommands(applicationId, guildId) : Routes.applicationCommands(applicationId);
}

interface Registration {
  applicationId: string;
  guildId: string | undefined;
  games: readonly Game[];
  log: Logger;
}

/** An outage is no reason to stop: the games go on by their buttons, and by the commands of the last start. */
export async function register(rest: REST, { applicationId, guildId, games, log }: Registration): Promise<void> {
  let asked = 0;
  for (const pause of PAUSES_MS) {
    await sleep(Math.max(pause, asked));
    try {
      await rest.put(commandsRoute(applicationId, guildId), { body: commandDefinitions(games, guildId) });
      return;
    } catch (error) {
      if (guildId && hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild)) {
        throw new Problem(notInServer(applicationId, guildId));
      }
      if (wasRefused(error)) throw new Problem(`Discord refused the bot's commands: ${messageOf(error)}`);
      asked = askedPause(error);
      const why = error instanceof RateLimitError ? `. ${rateLimitInWords(error)}` : "";
      log.warn({ err: error }, `the commands could not be registered${why}`);
    }
  }
}

export function notInServer(applicationId: string, guildId: string): string {
  return `The bot is not in the server ${guildId} that DISCORD_GUILD_ID names. Invite it with ${inviteLink(applicationId)} and start again.`;
}
