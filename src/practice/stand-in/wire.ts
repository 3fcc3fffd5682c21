// The stand-in's records, written out as the JSON that Discord sends.
import { contentTypeOf } from "./cdn.ts";
import { attachmentSizeLimitIn } from "./messages.ts";
import {
  botHasAccess,
  botPermissionsIn,
  type Channel,
  type Guild,
  type Interaction,
  type Message,
  permissionsIn,
  type User,
} from "./model.ts";
import { permissionBits } from "./permissions.ts";
import { roleIdsOf, wireOverwrites, wireRoles } from "./roles.ts";
import { flatten, picturesIn } from "./shapes/components.ts";
import { type Attachment, attachmentAt } from "./shapes/message.ts";

const LONG_AGO = "2020-01-01T00:00:00.000Z";
const MessageType = { Plain: 0, ThreadCreated: 18, Reply: 19, CommandReply: 20 } as const;
const SPOILER_ATTACHMENT = 1 << 3;
const SPOILER_CHANNEL = 1 << 21;
const DM_PERMISSIONS = permissionBits(["AttachFiles", "EmbedLinks", "MentionEveryone"]);

export function wireUser({ id, name, username, bot }: User) {
  return { id, username, global_name: bot ? null : name, discriminator: "0", avatar: null, bot };
}

export function wireMembership(guild: Guild, user: User) {
  const nick = guild.nicknames.get(user) ?? null;
  return { roles: roleIdsOf(guild, user), nick, joined_at: LONG_AGO, deaf: false, mute: false, flags: 0 };
}

/** Only an interaction tells of a member's permissions, which are those in its channel. */
function wireMembershipIn(channel: Channel, user: User) {
  const { guild } = channel;
  if (!guild?.members.has(user)) return undefined;
  return { ...wireMembership(guild, user), permissions: String(permissionsIn(channel, user)) };
}

export function wireThreadMember(thread: Channel, user: User) {
  return { id: thread.id, user_id: user.id, join_timestamp: LONG_AGO, flags: 0 };
}

export function wireMember(guild: Guild, user: User) {
  return { user: wireUser(user), ...wireMembership(guild, user) };
}

/** Someone who has left the server is resolved as a user but not as a member. */
export function wireResolvedUsers(channel: Channel, users: readonly User[]) {
  return {
    users: Object.fromEntries(users.map((user) => [user.id, wireUser(user)])),
    members: Object.fromEntries(users.map((user) => [user.id, wireMembershipIn(channel, user)])),
  };
}

/** The channels that a person chose, each with their permissions and the bot's there. */
export function wireResolvedChannels(channels: readonly Channel[], user: User) {
  const entries = channels.map((it) => [
    it.id,
    {
      ...wireChannel(it),
      permission_overwrites: undefined,
      permissions: String(permissionsIn(it, user)),
      app_permissions: String(botPermissionsIn(it)),
    },
  ]);
  return { channels: Object.fromEntries(entries) };
}

export function wireChannel(channel: Channel) {
  const { id, type, name, guild, parent, recipient, owner, archived, locked } = channel;
  if (recipient) return { id, type, recipients: [wireUser(recipient)] };
  const flags = channel.spoiler ? SPOILER_CHANNEL : 0;
  const place = { id, type, name, guild_id: guild?.id, parent_id: parent?.id ?? null, flags };
  return parent
    ? {
        ...place,
        owner_id: owner?.id,
        thread_metadata: { archived, locked, auto_archive_duration: 1440, archive_timestamp: LONG_AGO },
      }
    : { ...place, position: 0, topic: null, nsfw: false, permission_overwrites: wireOverwrites(channel) };
}

export function wireGuild(guild: Guild, bot: User) {
  return {
    id: guild.id,
    name: guild.name,
    unavailable: false,
    owner_id: guild.ownerId,
    preferred_locale: guild.locale,
    joined_at: LONG_AGO,
    member_count: guild.members.size,
    roles: wireRoles(guild),
    channels: guild.channels.filter(({ parent }) => !parent).map(wireChannel),
    threads: guild.channels.filter((it) => it.parent && !it.archived && botHasAccess(it, bot)).map(wireChannel),
    members: [wireMember(guild, bot)],
  };
}

export function wireAttachment({ id, filename, bytes, url, spoiler }: Attachment) {
  const flags = spoiler ? SPOILER_ATTACHMENT : undefined;
  return { id, filename, size: bytes.length, url, proxy_url: url, content_type: contentTypeOf(filename), flags };
}

/** Discord returns a picture's address in place of `attachment://name`. */
function wireComponents({ components, attachments }: Message) {
  if (!attachments.length) return components;
  const copy = structuredClone(components);
  for (const item of picturesIn(flatten(copy))) {
    const file = attachmentAt(item.media.url, attachments);
    if (!file) continue;
    const { id, url, proxy_url, content_type } = wireAttachment(file);
    item.media = { url, proxy_url, content_type, attachment_id: id };
  }
  return copy;
}

/** A file that a component shows is not listed again. */
function listedAttachments({ components, attachments }: Message): Attachment[] {
  if (!attachments.length) return attachments;
  const shown = picturesIn(flatten(components)).map(({ media }) => attachmentAt(media.url, attachments));
  return attachments.filter((file) => !shown.includes(file));
}

function wireKind({ channel, origin, announces }: Message) {
  const guild_id = channel.guild?.id;
  if (announces) return { type: MessageType.ThreadCreated, message_reference: { channel_id: announces, guild_id } };
  if (!origin?.sourceId) return { type: origin?.command ? MessageType.CommandReply : MessageType.Plain };
  return {
    type: MessageType.Reply,
    message_reference: { message_id: origin.sourceId, channel_id: channel.id, guild_id },
  };
}

/** A snapshot has no author, and a forward of a forward shows the first message. */
function wireForward({ id, channel, ...copied }: Message) {
  const { content, embeds, attachments, mentions, sticker, createdAt } = copied.forwarded ?? copied;
  const message = {
    type: MessageType.Plain,
    content,
    embeds,
    attachments: attachments.map(wireAttachment),
    sticker_items: wireStickers(id, sticker),
    mentions: mentions.map(wireUser),
    mention_roles: [],
    timestamp: new Date(createdAt).toISOString(),
    edited_timestamp: null,
  };
  return {
    message_reference: { type: 1, message_id: id, channel_id: channel.id, guild_id: channel.guild?.id },
    message_snapshots: [{ message }],
  };
}

function wireStickers(id: string, name: string | undefined) {
  return name ? [{ id, name, format_type: 1 }] : undefined;
}

function wirePoll({ question, answers }: NonNullable<Message["poll"]>) {
  return {
    question: { text: question },
    answers: answers.map((text, at) => ({ answer_id: at + 1, poll_media: { text } })),
    expiry: null,
    allow_multiselect: false,
    layout_type: 1,
  };
}

export function wireMessage(message: Message) {
  const { id, channel, author, origin, proxy, forwarded, poll } = message;
  return {
    id,
    channel_id: channel.id,
    ...wireKind(message),
    author: proxy ? { ...wireUser(author), discriminator: "0000" } : wireUser(author),
    content: message.content,
    embeds: message.embeds,
    components: wireComponents(message),
    attachments: listedAttachments(message).map(wireAttachment),
    sticker_items: wireStickers(id, message.sticker),
    poll: poll && wirePoll(poll),
    ...(forwarded && wireForward(forwarded)),
    flags: message.flags,
    timestamp: new Date(message.createdAt).toISOString(),
    edited_timestamp: message.editedAt ? new Date(message.editedAt).toISOString() : null,
    mentions: message.mentions.map(wireUser),
    mention_roles: [],
    mention_everyone: message.pinged.includes("everyone"),
    pinned: false,
    tts: false,
    nonce: message.nonce,
    webhook_id: (origin ?? proxy) && author.id,
    application_id: origin ? author.id : proxy?.applicationId,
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
    guild: guild && { id: guild.id, locale: guild.locale, features: [] },
    guild_locale: guild?.locale,
    channel_id: channel.id,
    channel: wireChannel(channel),
    member: guild && { user: wireUser(user), ...wireMembershipIn(channel, user) },
    user: guild ? undefined : wireUser(user),
    message: source && wireMessage(source),
    app_permissions: String(guild ? botPermissionsIn(channel) : DM_PERMISSIONS),
    attachment_size_limit: attachmentSizeLimitIn(channel),
    locale: user.locale,
    entitlements: [],
    authorizing_integration_owners: { 0: guild?.id ?? "0" },
  };
}
