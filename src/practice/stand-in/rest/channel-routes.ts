import { z } from "zod";
import { ApiError, requireForm } from "../errors.ts";
import { editMessage, postMessage, removeMessage } from "../messages.ts";
import { botHasAccess, botPermissionsIn, type Channel, type Message, permissionToSend } from "../model.ts";
import { allows, Permission } from "../permissions.ts";
import { parseForm, snowflake } from "../shapes/basics.ts";
import { type MessageBody, messageBody } from "../shapes/message.ts";
import type { DiscordState } from "../state.ts";
import { wireChannel, wireMessage, wireThreadMember } from "../wire.ts";
import { type Route, route } from "./route.ts";

// Discord says only "a few minutes", so this is the least that a bot may count on.
const NONCE_WINDOW_MS = 2 * 60_000;
const dmBody = z.strictObject({ recipient_id: snowflake });

export function channelRoutes(discord: DiscordState): Route[] {
  function visibleChannel(id: string): Channel {
    const channel = discord.channels.get(id);
    if (!channel) throw new ApiError("unknownChannel");
    if (!botHasAccess(channel, discord.bot)) throw new ApiError("missingAccess");
    return channel;
  }

  function visibleThread(id: string): Channel {
    const thread = visibleChannel(id);
    if (!thread.parent) throw new ApiError("wrongChannelType");
    return thread;
  }

  function knownMessage(channelId: string, id: string): Message {
    const message = publicMessage(visibleChannel(channelId), id);
    if (!message) throw new ApiError("unknownMessage");
    return message;
  }

  function requireReachable({ recipient }: Channel): void {
    if (!recipient) return;
    if (!recipient.dmsOpen) throw new ApiError("dmsClosed");
    for (const guild of discord.guilds.values())
      if (guild.members.has(recipient) && guild.members.has(discord.bot)) return;
    throw new ApiError("noMutualGuilds");
  }

  function alreadyPosted(channel: Channel, { nonce, enforce_nonce }: MessageBody): Message | undefined {
    if (!enforce_nonce || nonce === undefined) return undefined;
    const earlier = channel.messages.findLast((message) => message.nonce === nonce);
    return earlier && discord.now() - earlier.createdAt <= NONCE_WINDOW_MS ? earlier : undefined;
  }

  return [
    route("POST", "/channels/*/messages", ({ body, uploads }, channelId) => {
      const channel = visibleChannel(channelId);
      const contents = parseForm(messageBody, body);
      requirePermission(channel, permissionToSend(channel));
      if (uploads.length) requirePermission(channel, Permission.AttachFiles);
      if (contents.embeds?.length) requirePermission(channel, Permission.EmbedLinks);
      requireReachable(channel);
      requireReplyTarget(channel, contents);
      const message = alreadyPosted(channel, contents) ?? postMessage(discord, channel, contents, uploads);
      if (channel.parent) channel.joined.add(discord.bot);
      return wireMessage(message);
    }),
    route("PATCH", "/channels/*/messages/*", ({ body, uploads }, channelId, id) => {
      const message = knownMessage(channelId, id);
      if (uploads.length) requirePermission(message.channel, Permission.AttachFiles);
      return wireMessage(editMessage(discord, message, parseForm(messageBody, body), uploads));
    }),
    route("GET", "/channels/*/messages/*", (_, channelId, id) => {
      const message = knownMessage(channelId, id);
      if (!allows(botPermissionsIn(message.channel), Permission.ReadMessageHistory)) {
        throw new ApiError("missingAccess");
      }
      return { ...wireMessage(message), content: message.author === discord.bot ? message.content : "" };
    }),
    route("DELETE", "/channels/*/messages/*", (_, channelId, id) => {
      const message = knownMessage(channelId, id);
      if (message.author !== discord.bot) requirePermission(message.channel, Permission.ManageMessages);
      removeMessage(discord, message);
    }),
    route("GET", "/channels/*", (_, channelId) => wireChannel(visibleChannel(channelId))),
    route("GET", "/channels/*/thread-members/*", (_, channelId, userId) => {
      const thread = visibleThread(channelId);
      const user = discord.users.get(userId);
      if (!user || !thread.joined.has(user)) throw new ApiError("unknownMember");
      return wireThreadMember(thread, user);
    }),
    route("POST", "/users/@me/channels", ({ body }) => {
      const user = discord.users.get(parseForm(dmBody, body).recipient_id);
      if (!user) throw new ApiError("unknownUser");
      if (user.bot) throw new ApiError("badRecipient");
      return wireChannel(discord.dmWith(user));
    }),
  ];
}

function publicMessage(channel: Channel, id: string): Message | undefined {
  return channel.messages.findLast((message) => message.id === id && !message.onlyFor);
}

function requirePermission(channel: Channel, permission: bigint): void {
  if (!allows(botPermissionsIn(channel), permission)) throw new ApiError("missingPermissions");
}

function requireReplyTarget(channel: Channel, { message_reference: reference }: MessageBody): void {
  if (!reference) return;
  if (!allows(botPermissionsIn(channel), Permission.ReadMessageHistory)) throw new ApiError("noHistory");
  requireForm(
    reference.fail_if_not_exists === false || publicMessage(channel, reference.message_id),
    "message_reference: Unknown message",
  );
}
