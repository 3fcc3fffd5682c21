// What the bot may reach with its own token.
import { ApiError } from "../errors.ts";
import { botHasAccess, botPermissionsIn, type Channel, type Message } from "../model.ts";
import { allows } from "../permissions.ts";
import type { DiscordState } from "../state.ts";

export function visibleChannel(discord: DiscordState, id: string): Channel {
  const channel = discord.channels.get(id);
  if (!channel) throw new ApiError("unknownChannel");
  if (!botHasAccess(channel, discord.bot)) throw new ApiError("missingAccess");
  return channel;
}

export function publicMessage(channel: Channel, id: string): Message | undefined {
  return channel.messages.findLast((message) => message.id === id && !message.onlyFor);
}

export function knownMessage(discord: DiscordState, channelId: string, id: string): Message {
  const message = publicMessage(visibleChannel(discord, channelId), id);
  if (!message) throw new ApiError("unknownMessage");
  return message;
}

export function requirePermission(channel: Channel, permission: bigint): void {
  if (!allows(botPermissionsIn(channel), permission)) throw new ApiError("missingPermissions");
}
