import { z } from "zod";
import { ApiError, requireForm } from "../errors.ts";
import { editMessage, postMessage, removeMessage } from "../messages.ts";
import { ApplicationFlag, botPermissionsIn, type Channel, type Message, permissionToSend } from "../model.ts";
import { allows, Permission } from "../permissions.ts";
import { parseForm, snowflake } from "../shapes/basics.ts";
import { type MessageBody, messageBody } from "../shapes/message.ts";
import type { DiscordState } from "../state.ts";
import { wireChannel, wireMessage } from "../wire.ts";
import { knownMessage, publicMessage, requirePermission, visibleChannel } from "./access.ts";
import type { OldEditLimit } from "./old-edit-limit.ts";
import { type Route, route } from "./route.ts";

// Discord says only "a few minutes", so this is the least that a bot may count on.
const NONCE_WINDOW_MS = 2 * 60_000;
const dmBody = z.strictObject({ recipient_id: snowflake });
const position = z.string().regex(/^\d+$/).transform(BigInt).optional();
const historyQuery = z
  .strictObject({
    before: position,
    after: position,
    around: position,
    limit: z.coerce.number().int().min(1).max(100).default(50),
  })
  .refine(
    (it) => [it.before, it.after, it.around].filter((id) => id !== undefined).length <= 1,
    "Only one of before, after and around",
  );

export function channelRoutes(discord: DiscordState, oldEdits: OldEditLimit): Route[] {
  function requireReachable({ recipient }: Channel): void {
    if (!recipient) return;
    discord.restrictions.requireMayDm();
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

  /** Without Message Content, a bot reads only its own messages, its DMs and those that mention it. */
  function asReadable(message: Message) {
    const { bot, portal } = discord;
    const switchedOn = portal.flags & (ApplicationFlag.MessageContent | ApplicationFlag.MessageContentLimited);
    const readable = switchedOn || message.author === bot || !message.channel.guild || message.mentions.includes(bot);
    if (readable) return wireMessage(message);
    const blanked = { content: "", embeds: [], attachments: [], components: [] };
    const forwarded = message.forwarded && { ...message.forwarded, ...blanked, forwarded: undefined };
    return wireMessage({ ...message, ...blanked, poll: undefined, forwarded });
  }

  return [
    route("GET", "/channels/*/messages", ({ query }, channelId) => {
      const channel = visibleChannel(discord, channelId);
      const page = parseForm(historyQuery, Object.fromEntries(query));
      if (!allows(botPermissionsIn(channel), Permission.ReadMessageHistory)) return [];
      return historyPage(channel, page).reverse().map(asReadable);
    }),
    route("POST", "/channels/*/messages", ({ body, uploads }, channelId) => {
      const channel = visibleChannel(discord, channelId);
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
      const message = knownMessage(discord, channelId, id);
      oldEdits.count(message);
      if (uploads.length) requirePermission(message.channel, Permission.AttachFiles);
      return wireMessage(editMessage(discord, message, parseForm(messageBody, body), uploads));
    }),
    route("GET", "/channels/*/messages/*", (_, channelId, id) => {
      const message = knownMessage(discord, channelId, id);
      if (!allows(botPermissionsIn(message.channel), Permission.ReadMessageHistory)) {
        throw new ApiError("missingAccess");
      }
      return asReadable(message);
    }),
    route("DELETE", "/channels/*/messages/*", (_, channelId, id) => {
      const message = knownMessage(discord, channelId, id);
      if (message.author !== discord.bot) requirePermission(message.channel, Permission.ManageMessages);
      removeMessage(discord, message);
    }),
    route("GET", "/channels/*", (_, channelId) => wireChannel(visibleChannel(discord, channelId))),
    route("POST", "/users/@me/channels", ({ body }) => {
      const user = discord.users.get(parseForm(dmBody, body).recipient_id);
      discord.restrictions.requireMayDm();
      if (!user) throw new ApiError("unknownUser");
      if (user.bot) throw new ApiError("badRecipient");
      return wireChannel(discord.dmWith(user));
    }),
  ];
}

/** Oldest first. */
function historyPage(channel: Channel, { before, after, around, limit }: z.output<typeof historyQuery>): Message[] {
  const all = channel.messages.filter(({ onlyFor }) => !onlyFor);
  const countBefore = (id: bigint) => all.findLastIndex((message) => BigInt(message.id) < id) + 1;
  if (after !== undefined) return all.slice(countBefore(after + 1n)).slice(0, limit);
  if (around !== undefined) {
    const start = countBefore(around) - Math.floor(limit / 2);
    return all.slice(Math.max(0, start), start + limit);
  }
  return (before === undefined ? all : all.slice(0, countBefore(before))).slice(-limit);
}

function requireReplyTarget(channel: Channel, { message_reference: reference }: MessageBody): void {
  if (!reference) return;
  if (!allows(botPermissionsIn(channel), Permission.ReadMessageHistory)) throw new ApiError("noHistory");
  requireForm(
    reference.fail_if_not_exists === false || publicMessage(channel, reference.message_id),
    "message_reference: Unknown message",
  );
}
