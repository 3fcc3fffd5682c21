import {
  type APIApplicationCommandBasicOption,
  ApplicationCommandOptionType,
  ApplicationCommandType,
  ApplicationIntegrationType,
  InteractionContextType,
  Locale,
  RateLimitError,
  type REST,
  RESTJSONErrorCodes,
  type RESTPostAPIApplicationCommandsJSONBody,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { type RetryPolicy, retrying } from "../../app/clocks/retry.ts";
import { DEFAULT_LANGUAGE, languageFor, languageLabel, wordsIn } from "../../app/languages.ts";
import { choiceMessage, commandList, HOME_COMMAND, type ListedOption } from "../../app/requests/command-list.ts";
import type { MessageId } from "../../engine/message-ids.ts";
import { messageOf, Problem } from "../../problem.ts";
import type { Game } from "../../ui/game.ts";
import { askedPause, hasCode, rateLimitInWords, wasRefused } from "./failures.ts";
import { inviteLink } from "./permissions.ts";

const RETRIES: RetryPolicy = { firstMs: 500, growth: 1, longestMs: 10 * 60_000 };

/** Each of Discord's locales whose language we have, apart from English. */
const TRANSLATED = Object.values(Locale).flatMap((locale) => {
  const language = languageFor(locale);
  return language && language !== DEFAULT_LANGUAGE ? { locale, language } : [];
});

function translations(id: MessageId): Partial<Record<Locale, string>> {
  return Object.fromEntries(TRANSLATED.map(({ locale, language }) => [locale, wordsIn(language).plainOf({ id })]));
}

/** Names stay as they are in every language, so that the guides and friends' advice hold everywhere. */
function described({ name, description: id }: { name: string; description: MessageId }) {
  return { name, description: wordsIn(DEFAULT_LANGUAGE).plainOf({ id }), description_localizations: translations(id) };
}

function choiceOf(option: ListedOption, value: string) {
  const id = choiceMessage(option, value);
  return id
    ? { name: wordsIn(DEFAULT_LANGUAGE).plainOf({ id }), value, name_localizations: translations(id) }
    : { name: languageLabel(value), value };
}

function optionOf(option: ListedOption): APIApplicationCommandBasicOption {
  const common = { ...described(option), required: option.required ?? false };
  switch (option.type) {
    case "text": {
      const choices = option.choices?.map((value) => choiceOf(option, value));
      return { type: ApplicationCommandOptionType.String, ...common, ...(choices && { choices }) };
    }
    case "name":
    case "adventure":
      return { type: ApplicationCommandOptionType.String, ...common, autocomplete: true };
    case "integer":
      return { type: ApplicationCommandOptionType.Integer, ...common };
    case "picture":
    case "file":
      return { type: ApplicationCommandOptionType.Attachment, ...common };
    case "person":
      return { type: ApplicationCommandOptionType.User, ...common };
  }
}

export function commandDefinitions(games: readonly Game[], guildId?: string): RESTPostAPIApplicationCommandsJSONBody[] {
  const serversOnly = guildId
    ? {}
    : { contexts: [InteractionContextType.Guild], integration_types: [ApplicationIntegrationType.GuildInstall] };
  const slashCommands = commandList(games).map((command) => ({
    type: ApplicationCommandType.ChatInput as const,
    ...described(command),
    ...serversOnly,
    ...(command.name === HOME_COMMAND &&
      !guildId && { contexts: [InteractionContextType.Guild, InteractionContextType.BotDM] }),
    options: command.subcommands.map((subcommand) => ({
      type: ApplicationCommandOptionType.Subcommand as const,
      ...described(subcommand),
      options: subcommand.options.map(optionOf),
    })),
  }));
  return [
    ...slashCommands,
    {
      type: ApplicationCommandType.Message,
      name: wordsIn(DEFAULT_LANGUAGE).plain("command-add-to-story"),
      ...serversOnly,
    },
  ];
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

/** It tries for as long as an outage lasts. The games go on by their buttons, and by the commands of the last start. */
export async function register(rest: REST, { applicationId, guildId, games, log }: Registration): Promise<void> {
  const body = commandDefinitions(games, guildId);
  const put = () => rest.put(commandsRoute(applicationId, guildId), { body });
  await retrying(RETRIES, put, (error) => {
    if (wasRefused(error)) return null;
    const why = error instanceof RateLimitError ? `. ${rateLimitInWords(error)}` : "";
    log.warn({ err: error }, `the commands could not be registered${why}`);
    return askedPause(error);
  }).catch((error) => {
    if (guildId && hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild)) {
      throw new Problem(notInServer(applicationId, guildId));
    }
    throw new Problem(`Discord refused the bot's commands: ${messageOf(error)}`);
  });
}

export function notInServer(applicationId: string, guildId: string): string {
  return `The bot is not in the server ${guildId} that DISCORD_GUILD_ID names. Invite it with ${inviteLink(applicationId)} and start again.`;
}
