import { ApiError } from "../errors.ts";
import type { Gateway } from "../gateway.ts";
import type { Guild } from "../model.ts";
import { type Command, parseCommands } from "../shapes/commands.ts";
import { wireUser } from "../wire.ts";
import type { World } from "../world.ts";
import { type ApiRequest, type Route, route } from "./route.ts";

export function applicationRoutes(world: World, gateway: Gateway): Route[] {
  const { bot } = world;

  function application() {
    return {
      id: bot.id,
      name: bot.name,
      description: "",
      icon: null,
      flags: 0,
      bot: wireUser(bot),
      approximate_guild_count: world.botGuilds().length,
      ...world.portal,
    };
  }

  /** The server that the route names, or nothing for the global scope. */
  function scope(applicationId: string, guildId: string | undefined): Guild | undefined {
    if (applicationId !== bot.id) throw new ApiError("unknownApplication");
    if (guildId && !world.guilds.get(guildId)?.members.has(bot)) throw new ApiError("missingAccess");
    return guildId ? world.guilds.get(guildId) : undefined;
  }

  function list(_: ApiRequest, applicationId: string, guildId?: string) {
    const commands = scope(applicationId, guildId)?.commands ?? world.globalCommands;
    return commands.map((command) => ({ ...command, application_id: bot.id, guild_id: guildId, version: command.id }));
  }

  function overwrite(request: ApiRequest, applicationId: string, guildId?: string) {
    const guild = scope(applicationId, guildId);
    const before = guild?.commands ?? world.globalCommands;
    const commands = parseCommands(request.body).map((definition): Command => {
      const same = before.find(({ name, type }) => name === definition.name && type === definition.type);
      return { ...definition, id: same?.id ?? world.newId() };
    });
    if (guild) guild.commands = commands;
    else world.globalCommands = commands;
    world.emit("commandsRegistered");
    return list(request, applicationId, guildId);
  }

  return [
    route("GET", "/gateway/bot", () => gateway.describe()),
    route("GET", "/users/@me", () => wireUser(bot)),
    route("GET", "/applications/@me", application),
    route("GET", "/oauth2/applications/@me", application),
    route("GET", "/applications/*/commands", list),
    route("PUT", "/applications/*/commands", overwrite),
    route("GET", "/applications/*/guilds/*/commands", list),
    route("PUT", "/applications/*/guilds/*/commands", overwrite),
  ];
}
