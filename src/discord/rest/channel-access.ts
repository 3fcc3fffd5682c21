import {
  type APIGuild,
  type APIGuildChannel,
  type APIOverwrite,
  ChannelFlags,
  ChannelType,
  PermissionFlagsBits,
  RESTJSONErrorCodes,
} from "discord.js";
import type { Logger } from "pino";
import type { ChannelAccess } from "../../app/request.ts";
import type { BotApi } from "./bot-api.ts";
import { hasCode, wasRefused } from "./failures.ts";
import { allows } from "./permissions.ts";

export interface Member {
  id: string;
  roles: string[];
}

const WITH_VOICE: ChannelType[] = [ChannelType.GuildVoice, ChannelType.GuildStageVoice];

/** In Discord's order: roles, then the overwrites for everyone, for the member's roles together, and for the member. */
function permissionsIn(server: APIGuild, member: Member, overwrites: APIOverwrite[]): bigint {
  const sum = (all: string[]) => all.reduce((bits, one) => bits | BigInt(one), 0n);
  const base = sum(
    server.roles
      .filter(({ id }) => id === server.id || member.roles.includes(id))
      .map(({ permissions }) => permissions),
  );
  if (member.id === server.owner_id || allows(base, PermissionFlagsBits.Administrator))
    return PermissionFlagsBits.Administrator;
  const granted = [[server.id], member.roles, [member.id]].reduce((bits, ids) => {
    const own = overwrites.filter(({ id }) => ids.includes(id));
    return (bits & ~sum(own.map(({ deny }) => deny))) | sum(own.map(({ allow }) => allow));
  }, base);
  // An overwrite cannot make anyone an administrator.
  return granted & ~PermissionFlagsBits.Administrator;
}

function noAccess(): ChannelAccess {
  return { visible: [], hidden: [], withHistory: [], ageRestricted: [] };
}

export function accessIn(server: APIGuild, channels: APIGuildChannel[], member: Member): ChannelAccess {
  const access = noAccess();
  for (const { id, type, nsfw, permission_overwrites: overwrites } of channels) {
    if (nsfw) access.ageRestricted.push(id);
    if (!overwrites) continue;
    const granted = permissionsIn(server, member, overwrites);
    const mayRead =
      allows(granted, PermissionFlagsBits.ViewChannel) &&
      (!WITH_VOICE.includes(type) || allows(granted, PermissionFlagsBits.Connect));
    if (!mayRead) access.hidden.push(id);
    else if (!nsfw) {
      access.visible.push(id);
      if (allows(granted, PermissionFlagsBits.ReadMessageHistory)) access.withHistory.push(id);
    }
  }
  const spoilers = channels
    .filter(({ flags = 0 }) => (flags & ChannelFlags.IsSpoilerChannel) !== 0)
    .map(({ id }) => id);
  return { ...access, spoilers };
}

/** A thread's members are listed apart from any permission, and the same request shows whether a channel is gone. */
function askAbout(api: BotApi, log: Logger, channelId: string, userId: string): Promise<ChannelAccess["asked"]> {
  return api.threadMember(channelId, userId).then(
    () => "member" as const,
    (err) => {
      if (!wasRefused(err)) log.warn({ channel: channelId, err }, "a thread's members could not be checked");
      return hasCode(err, RESTJSONErrorCodes.UnknownChannel) ? "deleted" : undefined;
    },
  );
}

/** Asks Discord each time, so that a lost role counts at once. If Discord will not say, no channel is known. */
export async function channelAccess(
  api: BotApi,
  log: Logger,
  guildId: string,
  member: Member | undefined,
  about?: string,
): Promise<ChannelAccess> {
  const told =
    member &&
    (await Promise.all([api.server(guildId), api.channelsOf(guildId)]).catch((err) =>
      log.warn({ err }, "a server's channels could not be listed"),
    ));
  if (!told) return noAccess();
  const isListed = !about || told[1].some(({ id }) => id === about);
  return { ...accessIn(...told, member), asked: isListed ? undefined : await askAbout(api, log, about, member.id) };
}
