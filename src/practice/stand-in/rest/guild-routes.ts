import { z } from "zod";
import { ApiError } from "../errors.ts";
import { botHasAccess, type Guild } from "../model.ts";
import { parseForm, snowflake } from "../shapes/basics.ts";
import type { DiscordState } from "../state.ts";
import { wireChannel, wireGuild, wireMember } from "../wire.ts";
import { type Route, route } from "./route.ts";

const pageQuery = z.object({
  before: snowflake.optional(),
  after: z.string().regex(/^\d+$/).default("0"),
  limit: z.coerce.number().int().min(1).max(200).default(200),
});

export function guildRoutes(discord: DiscordState): Route[] {
  function joinedGuild(id: string): Guild {
    const guild = discord.guilds.get(id);
    if (!guild?.members.has(discord.bot)) throw new ApiError("unknownGuild");
    return guild;
  }

  return [
    route("GET", "/users/@me/guilds", ({ query }) => {
      const { before, after, limit } = parseForm(pageQuery, Object.fromEntries(query));
      const inRange = discord
        .botGuilds()
        .filter(({ id }) => BigInt(id) > BigInt(after) && (!before || BigInt(id) < BigInt(before)));
      return (before ? inRange.slice(-limit) : inRange.slice(0, limit)).map(({ id, name, members }) => {
        return { id, name, icon: null, owner: false, permissions: String(members.get(discord.bot)), features: [] };
      });
    }),
    route("GET", "/guilds/*", (_, guildId) => {
      const { id, name, owner_id, roles, preferred_locale } = wireGuild(joinedGuild(guildId), discord.bot);
      return { id, name, owner_id, roles, preferred_locale };
    }),
    route("GET", "/guilds/*/roles", (_, guildId) => wireGuild(joinedGuild(guildId), discord.bot).roles),
    // It lists no threads, and no channel that the bot may not view.
    route("GET", "/guilds/*/channels", (_, guildId) =>
      joinedGuild(guildId)
        .channels.filter((it) => !it.parent && botHasAccess(it, discord.bot))
        .map(wireChannel),
    ),
    route("GET", "/guilds/*/members/*", (_, guildId, userId) => {
      const guild = joinedGuild(guildId);
      const user = discord.users.get(userId);
      if (!user || !guild.members.has(user)) throw new ApiError("unknownMember");
      return wireMember(guild, user);
    }),
  ];
}
