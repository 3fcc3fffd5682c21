// The stand-in's records, written out as the JSON that Discord sends.
import {
  botPermissionsIn,
  type Channel,
  ChannelType,
  type Guild,
  type Interaction,
  type Message,
  type User,
} from "./model.ts";
import { EVERYDAY_PERMISSIONS } from "./permissions.ts";
import { MAX_FILE_BYTES } from "./shapes/message.ts";

const LONG_AGO = "2020-01-01T00:00:00.000Z";
const MessageType = { Plain: 0, CommandReply: 20 } as const;

export function wireUser({ id, name, bot }: User) {
  return { id, username: name.toLowerCase(), global_name: name, discriminator: "0", avatar: null, bot };
}

function wireMembership(guild: Guild, user: User) {
  const permissions = String(guild.members.get(user) ?? 0n);
  return { roles: [], nick: null, joined_at: LONG_AGO, deaf: false, mute: false, flags: 0, permissions };
}

export function wireMember(guild: Guild, user: User) {
  return { user: wireUser(user), ...wireMembership(guild, user) };
}

/** Someone who has left the server is resolved as a user but not as a member. */
export function wireResolvedUsers(guild: Guild | undefined, users: readonly User[]) {
  const members = users.flatMap((user) => (guild?.members.has(user) ? [[user.id, wireMembership(guild, user)]] : []));
  return {
    users: Object.fromEntries(users.map((user) => [user.id, wireUser(user)])),
    members: Object.fromEntries(members),
  };
}

export function wireChannel({ id, type, name, guild, parent, recipient, archived, locked }: Channel) {
  if (recipient) return { id, type, recipients: [wireUser(recipient)] };
  const place = { id, type, name, guild_id: guild?.id, parent_id: parent?.id ?? null, flags: 0 };
  return type === ChannelType.Thread
    ? { ...place, thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO } }
    : { ...place, position: 0, topic: null, nsfw: false, permission_overwrites: [] };
}

export function wireGuild(guild: Guild, bot: User) {
  const roles = [guild.id, ...guild.roleIds].map((id, position) => ({
    id,
    position,
    name: position === 0 ? "@everyone" : `role-${position}`,
    permissions: String(EVERYDAY_PERMISSIONS),
    color: 0,
    colors: { primary_color: 0, secondary_color: null, tertiary_color: null },
    flags: 0,
  }));
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    owner_id: bot.id,
    joined_at: LONG_AGO,
    member_count: guild.members.size,
    roles,
    channels: guild.channels.filter(({ parent }) => !parent).map(wireChannel),
    threads: guild.channels.filter(({ parent, archived }) => parent && !archived).map(wireChannel),
    members: [wireMember(guild, bot)],
  };
}

export function wireMessage(message: Message) {
  const { id, channel, author, origin } = message;
  return {
    id,
    channel_id: channel.id,
    type: origin?.command ? MessageType.CommandReply : MessageType.Plain,
    author: wireUser(author),
    content: message.content,
    embeds: message.embeds,
    components: message.components,
    attachments: message.attachments.map(({ id, filename, bytes }) => ({ id, filename, size: bytes.length })),
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    mentions: [],
    mention_roles: [],
    mention_everyone: message.pinged.includes("everyone"),
    pinned: false,
    tts: false,
    nonce: message.nonce,
    webhook_id: origin && author.id,
    application_id: origin && author.id,
    interaction_metadata: origin && {
      id: origin.id,
      type: origin.type,
      name: origin.command,
      user: wireUser(origin.user),
      authorizing_integration_owners: { 0: channel.guild?.id ?? "0" },
    },
  };
}

export function wireInteraction({ id, type, token, data, user, channel, source }: Interaction, bot: User) {
  const { guild } = channel;
  return {
    id,
    application_id: bot.id,
    type,
    token,
    version: 1,
    data,
    context: guild ? 0 : 1,
    guild_id: guild?.id,
    guild: guild && { id: guild.id, locale: "en-US", features: [] },
    channel_id: channel.id,
    channel: wireChannel(channel),
    member: guild && wireMember(guild, user),
    user: guild ? undefined : wireUser(user),
    message: source && wireMessage(source),
    app_permissions: String(botPermissionsIn(channel)),
    attachment_size_limit: MAX_FILE_BYTES,
    locale: "en-US",
    entitlements: [],
    authorizing_integration_owners: { 0: guild?.id ?? "0" },
  };
}
