import {
  type APIApplication,
  type APIApplicationCommand,
  ApplicationIntegrationType,
  OAuth2Scopes,
  REST,
  RESTJSONErrorCodes,
  Routes,
} from "discord.js";
import { explainFailure } from "../discord/gateway/gateway.ts";
import { hasMessageContent } from "../discord/interactions/chat-reader.ts";
import { isTooLongToWait } from "../discord/rest/bot-api.ts";
import { hasCode } from "../discord/rest/failures.ts";
import { restOptions } from "../discord/rest/http.ts";
import { inviteLink } from "../discord/rest/permissions.ts";
import { commandDefinitions, commandsRoute, notInServer } from "../discord/rest/registration.ts";
import { Problem } from "../problem.ts";
import type { Game } from "../ui/game.ts";
import { checkChannel } from "./check-channel.ts";
import { checkDatabase } from "./check-database.ts";
import { Report } from "./report.ts";
import { explainNoToken, readSettings, type Settings } from "./settings.ts";
import { VERSION } from "./version.ts";

/** Settings in the developer portal under which the bot logs in, and still nothing works. */
function portalProblems(application: APIApplication): string[] {
  const forServers = application.integration_types_config?.[ApplicationIntegrationType.GuildInstall];
  // With Install Link set to None there are no default settings, and no Add App button to use them.
  const defaults = forServers?.oauth2_install_params ?? application.install_params;
  return [
    application.interactions_endpoint_url &&
      "It has an Interactions Endpoint URL, so Discord sends every command there and not to the bot. In the developer portal, under General Information, clear it.",
    application.bot_require_code_grant &&
      "Requires OAuth2 Code Grant is on, so the invite link adds no bot. In the developer portal, under Bot, turn it off.",
    defaults &&
      !application.custom_install_url &&
      !defaults.scopes.includes(OAuth2Scopes.Bot) &&
      "Its Default Install Settings lack the bot scope, so Add App installs the commands without the bot. In the developer portal, under Installation, add bot to Guild Install, or set Install Link to None.",
  ].flatMap((problem) => problem || []);
}

interface Shaped {
  name: string;
  options?: Shaped[];
  choices?: Shaped[];
}

/** Names only, since Discord adds fields of its own to what it is sent. */
function shapeOf({ name, options, choices }: Shaped): string {
  return `${name}(${(options ?? choices ?? []).map(shapeOf).join()})`;
}

async function checkCommands(rest: REST, applicationId: string, settings: Settings, games: readonly Game[]) {
  const guildId = settings.DISCORD_GUILD_ID;
  const registered = (await rest.get(commandsRoute(applicationId, guildId)).catch((error) => {
    const isAbsent = hasCode(error, RESTJSONErrorCodes.MissingAccess, RESTJSONErrorCodes.UnknownGuild);
    throw guildId && isAbsent ? new Problem(notInServer(applicationId, guildId)) : explainFailure(error, rest);
  })) as APIApplicationCommand[];
  const shapes = registered.map(shapeOf);
  const wrong = commandDefinitions(games, guildId).filter((command) => !shapes.includes(shapeOf(command)));
  if (wrong.length > 0) {
    const names = wrong.map(({ name }) => name).join(", ");
    throw new Problem(`Missing or out of date: ${names}. Start the bot, which registers them.`);
  }
  return `all registered ${guildId ? `in server ${guildId}` : "for every server"}`;
}

/** The channel that `--channel` names, by its id, its mention or a link to it or to one of its messages. */
function channelIn(args: string[]): string | undefined {
  if (args.length === 0) return undefined;
  const id = /^--channel[ =]\s*(?:<#|\S+\/channels\/\d+\/)?(\d{17,20})(?:>|\/\d*)?\s*$/.exec(args.join(" "))?.[1];
  if (id) return id;
  throw new Problem(
    "doctor takes only --channel, with a channel's id or link. Right-click the channel and choose Copy Link.",
  );
}

/** Prints a line for each check, and resolves to whether all of them passed. */
export async function doctor(games: readonly Game[], print: (line: string) => void, args: string[]): Promise<boolean> {
  const channelId = channelIn(args);
  const report = new Report(print);
  report.say(
    "note",
    "versions",
    `Byways ${VERSION}, Node ${process.versions.node}, ${process.platform} ${process.arch}`,
  );
  const settings = await report.check(
    "settings",
    () => readSettings(process.env),
    () => "all valid",
  );
  if (!settings) return false;
  await report.check("database", () => checkDatabase(settings.DATABASE_PATH, games), String);

  const { DISCORD_TOKEN: token, DISCORD_API_URL: api } = settings;
  const rest = new REST({ ...restOptions(api), rejectOnRateLimit: isTooLongToWait });
  const application = await report.check(
    "token",
    async () => {
      if (!token) {
        const mend = explainNoToken() ?? "Put your bot's token in .env.";
        throw new Problem(`DISCORD_TOKEN is not set, so only the practice table can run. ${mend}`);
      }
      try {
        return (await rest.setToken(token).get(Routes.currentApplication())) as APIApplication;
      } catch (error) {
        throw explainFailure(error, rest);
      }
    },
    ({ name, id }) => `it belongs to ${name}. Invite link: ${inviteLink(id)}`,
  );
  if (!token || !application) {
    report.say("skip", "the rest", "it can be checked once the token works");
    return false;
  }
  const problems = portalProblems(application);
  for (const problem of problems) report.say("FAIL", "application", problem);
  if (problems.length === 0) report.say("ok", "application", "its settings in the developer portal suit Byways");
  report.say(
    "ok",
    "chat",
    hasMessageContent(application.flags)
      ? "Message Content is on, so recaps can include what players say in chat"
      : "Message Content is off. With it, recaps would also include what players say in chat, read when asked for and never stored. To have that, in the developer portal, under Bot, turn on Message Content Intent.",
  );
  await report.check("commands", () => checkCommands(rest, application.id, settings, games), String);
  if (channelId) await checkChannel(token, api, channelId, report);
  else report.say("skip", "channel", "to try every kind of message in one, add --channel and its id or link");
  return report.healthy;
}
