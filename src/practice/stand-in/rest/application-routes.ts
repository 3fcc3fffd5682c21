import { ApiError } from "../errors.ts";
import type { Gateway } from "../gateway.ts";
import type { Guild } from "../model.ts";
import { type Command, parseCommands } from "../shapes/commands.ts";
import type { DiscordState } from "../state.ts";
import { wireUser } from "../wire.ts";
import { type ApiRequest, type Route, route } from "./route.ts";

export function applicationRoutes(discord: DiscordState, gateway: Gateway): Route[] {
  const { bot } = discord;

  function application() {
    return {
      id: bot.id,
      name: bot.name,
      description: "",
      icon: null,
      bot: wireUser(bot),
      approximate_guild_count: discord.botGuilds().length,
      ...discord.portal,
    };
  }

  /** The server that the route names, or nothing for the global scope. */
  function scope(applicationId: string, guildId: string | undefined): Guild | undefined {
    if (applicationId !== bot.id) throw new ApiError("unknownApplication");
    if (guildId && !discord.guilds.get(guildId)?.members.has(bot)) throw new ApiError("missingAccess");
    return guildId ? discord.guilds.get(guildId) : undefined;
  }

  function list(_: ApiRequest, applicationId: string, guildId?: string) {
    const commands = scope(applicationId, guildId)?.commands ?? discord.globalCommands;
    return commands.map((command) => ({ ...command, application_id: bot.id, guild_id: guildId, version: command.id }));
  }

  function overwrite(request: ApiRequest, applicationId: string, guildId?: string) {
    const guild = scope(applicationId, guildId);
    const before = guild?.commands ?? discord.globalCommands;
    const commands = parseCommands(request.body).map((definition): Command => {
      const same = before.find(({ name, type }) => name === definition.name && type === definition.type);
      return { ...definition, id: same?.id ?? discord.newId() };
    });
    if (guild) guild.commands = commands;
    else discord.globalCommands = commands;
    discord.emit("commandsRegistered");
    return list(request, applicationId, guildId);
  }

  /** Localisations are left out unless they are asked for. */
  function read(request: ApiRequest, applicationId: string, guildId?: string) {
    const commands = list(request, applicationId, guildId);
    if (request.query.get("with_localizations") === "true") return commands;
    return JSON.parse(JSON.stringify(commands, (key, value) => (key.endsWith("_localizations") ? undefined : value)));
  }

  return [
    route("GET", "/gateway/bot", () => gateway.describe()),
    route("GET", "/users/@me", () => wireUser(bot)),
    route("GET", "/applications/@me", application),
    route("GET", "/oauth2/applications/@me", application),
    route("GET", "/applications/*/commands", read),
    route("PUT", "/applications/*/commands", overwrite),
    route("GET", "/applications/*/guilds/*/commands", read),
    route("PUT", "/applications/*/guilds/*/commands", overwrite),
  ];
}
